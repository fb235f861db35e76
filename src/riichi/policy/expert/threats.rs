//! What the opponents threaten: who is ready, on which tiles, and for how much.

use super::opponent::Opponent;
use super::ranks::HONOURS;
use super::scene::Scene;
use super::sizes::{self, BySize};
use super::stakes::Stakes;
use super::weights::Weights;
use crate::neural::{Inputs, dot, flag, logistic, softmax, softmax_slopes};
use crate::riichi::game::Round;
use crate::tile::{Piece, Tile};
use crate::tile_set::TileSet;
use arrayvec::ArrayVec;

// The outputs of the opponent's network. The first four are the distances from 1 to 4 and more.
/// If they are ready, they can win on the discard.
pub(super) const WINS: usize = 4;
/// They hold a pair of the discard.
const PAIR: usize = 5;
const SIZE: usize = 8;

/// Against an opponent who is less likely than this to be ready, no tile's risk is worth asking the network for.
const HARDLY_READY: f32 = 0.03;

/// One opponent's threat.
pub(super) struct Threat {
    /// The chances that they are ready, and one tile short of it.
    pub(super) ready: f32,
    nearly_ready: f32,
    riichi: bool,
    calls: usize,
    /// The size of their win.
    pub(super) size: BySize,
    /// The tiles that they cannot win on, and those that they threw early.
    pub(super) safe: TileSet,
    pub(super) early: TileSet,
}

/// What the discard of one piece risks.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Danger {
    /// The chance of dealing in, and that chance times the value that follows.
    pub(super) risk: f32,
    pub(super) value: f32,
    /// The chance of dealing in, summed over the opponents by how soon they may be ready.
    pub(super) later: f32,
    /// The han that the others are expected to gain by a pong of it.
    pub(super) feeds: f32,
    /// The chance of a pong that makes the seat liable, and that chance times the value of paying for it.
    pub(super) liability: (f32, f32),
}

impl Danger {
    /// Adds an opponent, by the chances that they are ready and that they then win on it. Of two winners, the first counts.
    fn add(&mut self, ready: f32, wins: f32, value: f32) {
        let risk = (1.0 - self.risk) * ready * wins;
        self.risk += risk;
        self.value += risk * value;
        self.later += (0.3 + 0.7 * ready) * wins;
    }
}

pub(super) struct Threats {
    pub(super) threats: ArrayVec<Threat, 3>,
    /// For each kind in hand, and then for the red fives.
    dangers: [Danger; Tile::KINDS],
}

fn place_of(piece: Piece) -> usize {
    if piece.red { Tile::ORDINARY + piece.tile.index() / 9 } else { piece.tile.index() }
}

/// Each different piece in the seat's hand.
pub(super) fn held_pieces(scene: &Scene<'_>) -> ArrayVec<Piece, 14> {
    let mut last = None;
    scene.view.hand().pieces().filter(|&piece| last.replace(piece) != Some(piece)).collect()
}

impl Threats {
    /// With the danger of each of these pieces.
    pub(super) fn new(scene: &Scene<'_>, weights: &Weights, stakes: &Stakes, pieces: &[Piece]) -> Self {
        let mut dangers = [Danger::default(); Tile::KINDS];
        let threats = scene.others().into_iter().enumerate().map(|(place, other)| {
            let opponent = Opponent::new(scene, other);
            let begun = weights.opponent.begin(&opponent.inputs);
            let ask = |discard| weights.opponent.finish(&begun, &opponent.question(discard)).outputs;
            let size = |outputs: &[f32], discard| softmax(&outputs[SIZE..], opponent.possible_sizes(discard));
            let whole = ask(None);
            let [ready, nearly_ready, ..] = softmax(&whole, possible_distances(&opponent));
            let usual_size = size(&whole, None);
            let usual_value = dot(&usual_size, &stakes.deal_ins[place]);
            for &piece in pieces.iter().filter(|piece| !opponent.safe.contains(piece.tile)) {
                let (danger, asks_pair) =
                    (&mut dangers[place_of(piece)], is_asked_for_a_pair(scene, &opponent, piece));
                if has_a_plain_chance(scene, &opponent, ready, piece) {
                    danger.add(ready, opponent.plain_chance(piece.tile), usual_value);
                    continue;
                }
                let outputs = ask(Some(piece));
                danger.add(
                    ready,
                    logistic(outputs[WINS]),
                    dot(&size(&outputs, Some(piece)), &stakes.deal_ins[place]),
                );
                if asks_pair {
                    let pong = logistic(outputs[PAIR]);
                    let han = flag(opponent.valued.contains(piece.tile)) + scene.dora_of(piece) as f32;
                    danger.feeds +=
                        pong * han * if scene.table.start().dealer() == other { 1.5 } else { 1.0 };
                    if opponent.completes_yakuman(piece.tile) {
                        danger.liability = (pong, pong * stakes.situation.liability(weights, other));
                    }
                }
            }
            let Opponent { riichi, calls, safe, thrown: [early, ..], .. } = opponent;
            Threat { ready, nearly_ready, riichi, calls, size: usual_size, safe, early }
        });
        Self { threats: threats.collect(), dangers }
    }

    /// Only for a piece that was asked about.
    pub(super) fn danger(&self, piece: Piece) -> &Danger {
        &self.dangers[place_of(piece)]
    }

    /// The expected number of ready opponents.
    pub(super) fn pressure(&self) -> f32 {
        self.threats.iter().map(|threat| threat.ready).sum()
    }

    /// The tiles that are safe against some opponent in riichi, and so likely to come out.
    pub(super) fn safe_against_riichi(&self) -> TileSet {
        self.threats.iter().filter(|threat| threat.riichi).fold(TileSet::EMPTY, |safe, it| safe | it.safe)
    }

    pub(super) fn describe(&self, inputs: &mut Inputs, stakes: &Stakes) {
        inputs.spread((0, 1), 4.0 * self.pressure().sqrt(), 8);
        inputs.one([(self.threats.iter().filter(|threat| threat.riichi).count(), 4)]);
        self.threats.iter().for_each(|threat| inputs.numbers([threat.ready]));
        let mut places: ArrayVec<usize, 3> = (0..self.threats.len()).collect();
        places.sort_by(|&a, &b| self.threats[b].ready.total_cmp(&self.threats[a].ready));
        for place in places {
            let threat = &self.threats[place];
            let [dealt_in, tsumo] = [&stakes.deal_ins, &stakes.their_tsumos]
                .map(|values| stakes.as_points(dot(&threat.size, &values[place])).max(-24.0));
            let ron = stakes.as_points(stakes.their_rons[place]);
            let soon = threat.ready + 0.5 * threat.nearly_ready;
            inputs.numbers([threat.ready, threat.nearly_ready, dealt_in / 6.0 + 1.0]);
            inputs.numbers([threat.ready * dealt_in / 6.0, soon * tsumo / 3.0, soon * ron / 2.0]);
            inputs.one([(if threat.riichi { 4 } else { threat.calls.min(3) }, 5)]);
        }
    }
}

pub(super) fn possible_distances(opponent: &Opponent<'_>) -> [f32; 4] {
    if opponent.riichi { [1.0, 0.0, 0.0, 0.0] } else { [1.0; 4] }
}

/// Whether [`Opponent::plain_chance`] stands in for the network.
pub(super) fn has_a_plain_chance(
    scene: &Scene<'_>,
    opponent: &Opponent<'_>,
    ready: f32,
    piece: Piece,
) -> bool {
    ready < HARDLY_READY && !HONOURS.contains(piece.tile) && !is_asked_for_a_pair(scene, opponent, piece)
}

/// Only the pongs that add han matter.
fn is_asked_for_a_pair(scene: &Scene<'_>, opponent: &Opponent<'_>, piece: Piece) -> bool {
    (HONOURS | scene.dora).contains(piece.tile) && scene.unseen[piece.tile] >= 2 && !opponent.riichi
}

/// Draws what the seat whose turn it is believes toward the others' hidden hands.
pub(super) fn learn(weights: &Weights, gradient: &mut Weights, round: &Round) {
    let scene = Scene::of(&round.view(round.table().turn()));
    for other in scene.others() {
        let (opponent, theirs) = (Opponent::new(&scene, other), round.view(other));
        let (begun, hand) = (weights.opponent.begin(&opponent.inputs), theirs.hand());
        let ready = !theirs.waits().is_empty();
        let mut teach = |discard: Option<Piece>, won_on: Option<Piece>| {
            let question = opponent.question(discard);
            let (pass, mut slopes) = (weights.opponent.finish(&begun, &question), [0.0; _]);
            let score = won_on.and_then(|piece| round.score_of_ron(other, piece));
            if let Some(score) = score {
                let size = softmax(&pass.outputs[SIZE..], opponent.possible_sizes(discard));
                slopes[SIZE..].copy_from_slice(&softmax_slopes(size, sizes::shares(score.base())));
            }
            if let Some(piece) = discard {
                let holds_a_pair = flag(hand.concealed()[piece.tile] >= 2);
                let asked = flag(is_asked_for_a_pair(&scene, &opponent, piece));
                slopes[WINS] = flag(ready) * (logistic(pass.outputs[WINS]) - flag(score.is_some()));
                slopes[PAIR] = asked * (logistic(pass.outputs[PAIR]) - holds_a_pair);
            } else {
                let truth = [1, 2, 3, 4].map(|distance| flag(hand.distance().0.min(4) == distance));
                let distances = softmax(&pass.outputs, possible_distances(&opponent));
                slopes[..4].copy_from_slice(&softmax_slopes(distances, truth));
            }
            weights.opponent.learn(&mut gradient.opponent, &[&opponent.inputs, &question], &pass, &slopes);
        };
        teach(None, (theirs.waits() & scene.live).iter().next().map(Piece::from));
        for piece in held_pieces(&scene).into_iter().filter(|piece| !opponent.safe.contains(piece.tile)) {
            if ready || is_asked_for_a_pair(&scene, &opponent, piece) {
                teach(Some(piece), Some(piece));
            }
        }
    }
}
