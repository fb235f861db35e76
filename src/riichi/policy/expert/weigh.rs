//! The balance: what a move risks now, against what the hand that it leaves can still bring.

use super::super::super::game::{Action, Choices, Seat, View};
use super::attack::Attack;
use super::danger::Opponent;
use super::model::{Model, Weights, flag};
use super::moves::{self, Move};
use super::routes::is_open;
use super::stakes::Stakes;
use crate::chances::Solver;
use crate::distance::Distance;
use crate::tile::{Piece, Tile};
use crate::tile_set::{TileCounts, TileSet};

/// One move, as [`Expert`](super::Expert) sees it.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Appraisal {
    /// The action.
    pub action: Action,
    /// The discard that is the action, or follows it.
    pub discard: Option<Piece>,
    /// The hand's distance afterwards.
    pub distance: Distance,
    /// Its useful tiles.
    pub useful: TileSet,
    /// Their unseen copies.
    pub unseen: u32,
    /// The chance that the discard deals in.
    pub risk: f32,
    /// The chance of winning the round, if it does not.
    pub win: f32,
    /// The points expected from winning: `win` times the mean worth of a win.
    pub score: f32,
    /// All things weighed, in points among level scores. Only differences between moves mean anything.
    pub value: f32,
}

/// What the models were given for one move.
#[derive(Clone, Debug)]
#[allow(missing_docs, reason = "public only for the fitting program")]
pub struct Inputs {
    pub attack: Attack,
    pub own_draws: u8,
    pub situation: Situation,
    /// The honba and the sticks that a win would collect, and the stick that the move puts down, in thousands.
    pub pot: f32,
    pub stick: f32,
}

/// What else may happen to a hand that does not win, apart from its chance of winning.
#[derive(Clone, Copy, Debug)]
pub struct Situation {
    riichi: bool,
    open: bool,
    dealer: bool,
    distance: Distance,
    ready_chance: f32,
    draws: f32,
    /// The opponents' chances of being ready, times what they would win.
    threat: f32,
    /// The expected loss of discarding an unseen tile, and of the three safest tiles in hand.
    blind: f32,
    safest: [f32; 3],
    /// The chance of dealing in with the safest tile, against the mean opponent once they are ready.
    reserve: f32,
}

impl Inputs {
    /// The chance of winning, and the thousands of points that a win is paid.
    pub fn win_and_points(&self, weights: &Weights) -> (f32, f32) {
        let [win, points] = self.attack.models();
        (weights.predict(win, &self.attack.win), weights.predict(points, &self.attack.points))
    }

    /// The inputs of [`Model::Rest`].
    pub fn rest(&self, win: f32) -> [f32; 24] {
        let Situation { distance, threat, blind, safest, reserve, ready_chance, .. } = self.situation;
        let Situation { riichi, open, dealer, draws, .. } = self.situation;
        let (lose, long, late) = (1.0 - win, draws / 70.0, libm::expf(-draws / 16.0));
        let (free, ready) = (flag(!riichi), distance == Distance::READY);
        let pushes = blind * f32::from(self.own_draws.min(6));
        let folds = |turn: u8| free * flag(self.own_draws > turn) * safest[usize::from(turn)];
        [
            lose,
            win,
            lose * flag(dealer),
            lose * long,
            lose * flag(open) * long,
            lose * threat * (1.0 - late),
            win * threat,
            pushes,
            pushes * flag(riichi),
            pushes * free * flag(ready),
            pushes * flag(distance.0 == 2),
            pushes * win,
            folds(0),
            folds(0) + folds(1) + folds(2),
            free * reserve * lose * (1.0 - late) * (1.0 - long),
            late,
            late * flag(ready),
            late * ready_chance,
            late * threat,
            lose * flag(ready),
            lose * ready_chance,
            free * flag(!open) * win,
            flag(riichi) * long,
            flag(riichi) * lose,
        ]
    }
}

/// One opponent's threat, in chances and thousands of points.
struct Threat<'a> {
    seat: Seat,
    opponent: Opponent<'a>,
    ready: f32,
    /// If they are ready, by tile.
    hit: [f32; Tile::ORDINARY],
    /// On a tile that is no dora.
    cost: f32,
}

impl<'a> Threat<'a> {
    fn new(view: &View<'a>, seat: Seat, weights: &Weights) -> Self {
        let opponent = Opponent::new(view, seat);
        let ready =
            if opponent.in_riichi() { 1.0 } else { weights.predict(Model::Ready, &opponent.ready_inputs()) };
        let hit = std::array::from_fn(|index| {
            opponent.hit_inputs(Tile(index as u8)).map_or(0.0, |inputs| weights.predict(Model::Hit, &inputs))
        });
        Self { seat, ready, hit, cost: weights.predict(Model::Cost, &opponent.cost_inputs(0)), opponent }
    }
}

struct Scales<'a> {
    view: &'a View<'a>,
    weights: &'a Weights,
    unseen: TileCounts,
    threats: [Threat<'a>; 3],
    /// The expected loss of discarding each tile now.
    losses: [f32; Tile::ORDINARY],
    stakes: Stakes<'a>,
}

/// A loss of about this many thousands stands for all that [`Model::Rest`] predicts, when it is weighed for a place.
const USUAL_LOSS: f32 = 4.0;

pub(super) fn weigh(
    view: &View<'_>,
    choices: &Choices,
    weights: &Weights,
    solver: &mut Solver,
) -> Vec<(Appraisal, Inputs)> {
    let threats = view.seat().others().map(|seat| Threat::new(view, seat, weights));
    let losses = std::array::from_fn(|tile| {
        threats.iter().map(|threat| threat.ready * threat.hit[tile] * threat.cost).sum()
    });
    let scales = Scales {
        view,
        weights,
        unseen: view.unseen(),
        threats,
        losses,
        stakes: Stakes::new(view.table(), weights, view.seat()),
    };
    let mut weighed: Vec<_> =
        moves::moves(view, choices, solver).iter().map(|play| scales.weigh(play)).collect();
    if choices.contains(Action::NineTerminals) {
        // The round is void: nothing is won or lost.
        let (kept, inputs) = weighed[0].clone();
        weighed.push((
            Appraisal {
                action: Action::NineTerminals,
                discard: None,
                risk: 0.0,
                win: 0.0,
                score: 0.0,
                value: 0.0,
                ..kept
            },
            inputs,
        ));
    }
    let is_pointless = |action| {
        !matches!(action, Action::Pass)
            && view.table().offered().is_some()
            && !moves::is_worth_weighing(view, action)
    };
    let pass = weighed[0].0.value;
    for (call, _) in weighed.iter_mut().filter(|(call, _)| is_pointless(call.action)) {
        call.value = call.value.min(pass);
    }
    weighed.sort_by(|(a, _), (b, _)| b.value.total_cmp(&a.value));
    if let Some((action, gain)) = choices.win().zip(view.gain_of_win()) {
        let (_, inputs) = weighed[0].clone();
        let value = 1000.0 * scales.stakes.gain(gain as f32 / 1000.0 + inputs.pot - inputs.stick);
        let (distance, useful, score) = (Distance::WIN, TileSet::EMPTY, gain as f32);
        weighed.insert(
            0,
            (
                Appraisal {
                    action,
                    discard: None,
                    distance,
                    useful,
                    unseen: 0,
                    risk: 0.0,
                    win: 1.0,
                    score,
                    value,
                },
                inputs,
            ),
        );
    }
    weighed
}

impl Scales<'_> {
    fn weigh(&self, play: &Move) -> (Appraisal, Inputs) {
        let now = play.hand.evaluate();
        let table = self.view.table();
        let stick = flag(play.action == Action::Riichi || play.riichi && self.view.is_declaring_riichi());
        let pressure = self.threats.iter().map(|threat| threat.ready).sum();
        let inputs = Inputs {
            attack: Attack::of(self.view, play, &self.unseen, pressure, self.weights),
            own_draws: play.draws,
            situation: self.situation(play, now.distance),
            pot: f32::from(table.sticks()) + 0.3 * f32::from(table.start().honba()) + stick,
            stick,
        };
        let (win, points) = inputs.win_and_points(self.weights);
        let rest = self.weights.predict(Model::Rest, &inputs.rest(win)) - stick;
        let usual_loss: f32 =
            self.threats.iter().map(|threat| self.stakes.loss(USUAL_LOSS, threat.seat)).sum::<f32>() / 3.0;
        let later = win * self.stakes.gain(points + inputs.pot) + rest * usual_loss / USUAL_LOSS;

        let (risk, loss) = play.discard.map_or((0.0, 0.0), |piece| self.risk_and_loss(piece));
        let appraisal = Appraisal {
            action: play.action,
            discard: play.discard,
            distance: now.distance,
            useful: now.useful,
            unseen: self.unseen.total(now.useful),
            risk,
            win,
            score: 1000.0 * win * points,
            value: 1000.0 * ((1.0 - risk) * later - loss),
        };
        (appraisal, inputs)
    }

    fn risk_and_loss(&self, piece: Piece) -> (f32, f32) {
        let table = self.view.table();
        let (mut safe, mut loss) = (1.0, 0.0);
        for threat in &self.threats {
            let risk = threat.ready * threat.hit[piece.tile.index()];
            let cost = self.weights.predict(Model::Cost, &threat.opponent.cost_inputs(table.dora_of(piece)));
            safe *= 1.0 - risk;
            loss += risk * self.stakes.loss(cost + 0.3 * f32::from(table.start().honba()), threat.seat);
        }
        (1.0 - safe, loss)
    }

    fn situation(&self, play: &Move, distance: Distance) -> Situation {
        let (table, held) = (self.view.table(), play.hand.concealed());
        // A second copy of the discard is safe once the first has gone by.
        let loss = |tile: Tile| {
            if play.discard.is_some_and(|piece| piece.tile == tile) { 0.0 } else { self.losses[tile.index()] }
        };
        let mut losses: Vec<f32> = held.iter().map(loss).collect();
        losses.sort_by(f32::total_cmp);
        let least_hit = |threat: &Threat<'_>| {
            held.kinds().iter().map(|tile| threat.hit[tile.index()]).fold(1.0, f32::min)
        };
        let all_unseen = self.unseen.total(TileSet::ORDINARY).max(1) as f32;
        Situation {
            riichi: play.riichi,
            open: is_open(&play.hand),
            dealer: table.start().dealer() == self.view.seat(),
            distance,
            ready_chance: play.chances.ready as f32,
            draws: table.draws_left() as f32,
            threat: self.threats.iter().map(|threat| threat.ready * threat.cost).sum(),
            blind: TileSet::ORDINARY
                .iter()
                .map(|tile| f32::from(self.unseen[tile]) * self.losses[tile.index()])
                .sum::<f32>()
                / all_unseen,
            safest: [0, 1, 2].map(|place| losses[place.min(losses.len() - 1)]),
            reserve: self.threats.iter().map(least_hit).sum::<f32>() / 3.0,
        }
    }
}
