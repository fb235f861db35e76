//! The balance: what a move risks now, against what the hand that it leaves can still bring.

use super::defence::Defence;
use super::forecast::{End, Forecast, Payoffs};
use super::moves::{self, Move, Retreats};
use super::ready::{self, Ready, Wins};
use super::scene::Scene;
use super::stakes::{KnownStakes, Situation, Stakes};
use super::threats::{Threats, held_pieces};
use super::weights::Weights;
use super::{routes, shape, sizes};
use crate::distance::{Distance, Evaluation};
use crate::neural::{Inputs, dot, flag};
use crate::riichi::game::{Action, Choices, View};
use crate::tile::Piece;
use arrayvec::ArrayVec;
use std::sync::Arc;

/// How often a player who has melded a yakuman's last set goes on to win. It is too rare to learn, and is chosen.
const LIABILITY_COMES_DUE: f32 = 0.5;
/// A discard is safer than another if it is expected to lose this much less, in thousands of points.
const SAFER: f32 = 0.03;

/// Which moves to weigh.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Scope {
    All,
    /// All but the pointless ones.
    Playable,
}

/// The parts of a move's value that a reason can name, in points, beside a round that passes the seat by.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Parts {
    /// What it is expected to gain by winning, and by being ready when the wall runs out.
    pub(crate) winning: f32,
    pub(crate) ready_at_draw: f32,
    /// What it is expected to lose by dealing in now, by becoming liable, and by dealing in later.
    pub(crate) risked: f32,
    pub(crate) liable: f32,
    pub(crate) risked_later: f32,
}

/// One move, weighed.
#[derive(Clone, Debug)]
pub(super) struct Weighed {
    pub(super) action: Action,
    pub(super) discard: Option<Piece>,
    pub(super) evaluation: Evaluation,
    pub(super) parts: Parts,
    /// Whether it is a call or a retreat that the policy never makes.
    pub(super) pointless: bool,
    pub(super) risk: f32,
    /// The points expected from winning, if nobody wins on the move.
    pub(super) points: f32,
    /// With the risk of the move itself.
    pub(super) forecast: Forecast,
    /// None for a move that ends the round.
    pub(super) sequel: Option<Sequel>,
}

/// What the network was told of the hand that a move leaves, and what it made of it.
#[derive(Clone, Debug)]
pub(super) struct Sequel {
    pub(super) inputs: Inputs,
    pub(super) payoffs: Payoffs,
    pub(super) forecast: Forecast,
}

/// Weighs the moves of one decision.
pub(super) struct Appraiser<'a> {
    pub(super) scene: Scene<'a>,
    weights: &'a Weights,
    choices: Choices,
    pieces: ArrayVec<Piece, 14>,
    pub(super) stakes: Arc<Stakes>,
    payoffs: Payoffs,
    /// The same two with the seat's stick on the table, if it may go there now.
    after_riichi: Option<(Arc<Stakes>, Payoffs)>,
    pub(super) threats: Threats,
    defence: Defence,
    /// The inputs that all moves share, and the network's sums for them.
    pub(super) shared: Inputs,
    begun: [f32; 128],
}

impl<'a> Appraiser<'a> {
    pub(super) fn new(
        view: &View<'a>,
        choices: &Choices,
        weights: &'a Weights,
        known: &mut KnownStakes,
    ) -> Self {
        let (scene, situation) = (Scene::of(view), Situation::of(view));
        let (stakes, pieces) = (known.of(weights, situation), held_pieces(&scene));
        let threats = Threats::new(&scene, weights, &stakes, &pieces);
        let payoffs = |stakes: &Stakes| Payoffs::new(stakes, &threats, scene.table);
        let after_riichi = (choices.contains(Action::Riichi) || view.is_declaring_riichi()).then(|| {
            let poorer = known.of(weights, situation.with_own_stick());
            let payoffs = Payoffs::new(&poorer, &threats, scene.table);
            (poorer, payoffs)
        });
        let payoffs = payoffs(&stakes);
        let shared = describe_table(&scene, &stakes, &payoffs, &threats);
        let (defence, begun) =
            (Defence::new(&scene, &threats, &stakes, &pieces), weights.hand.begin(&shared));
        Self {
            scene,
            weights,
            choices: *choices,
            pieces,
            stakes,
            payoffs,
            after_riichi,
            threats,
            defence,
            shared,
            begun,
        }
    }

    /// In the order of the choices, but for a win or an abortive draw, which come last.
    pub(super) fn weigh_all(&self, scope: Scope) -> Vec<Weighed> {
        let moves = moves::moves(&self.scene, &self.choices, &self.pieces, scope == Scope::All);
        let retreats = Retreats::among(&self.scene, &moves);
        let loss = |play: &Move| play.discard.map_or(0.0, |piece| self.defence.loss(piece.tile));
        let least_loss =
            moves.iter().filter(|play| !retreats.include(play)).map(loss).fold(f32::MAX, f32::min);
        let mut all = Vec::with_capacity(moves.len() + 1);
        for play in &moves {
            let is_safer = loss(play) < least_loss - SAFER;
            let pointless = retreats.include(play) && !is_safer && !retreats.have_a_reason(&self.scene, play)
                || scope == Scope::All && moves::is_pointless_call(&self.scene.view, play.action);
            if scope == Scope::All || !pointless {
                all.push(self.weigh(play, pointless));
            }
        }
        all.extend(self.win());
        if self.choices.contains(Action::NineTerminals) {
            let situation = &self.stakes.situation;
            let value = situation.value(self.weights, &situation.board.after_abort());
            let forecast = Forecast::certain(End::UnreadyAtDraw, Default::default(), value);
            all.push(ending(Action::NineTerminals, self.scene.view.hand().evaluate(), 0.0, forecast));
        }
        all
    }

    fn win(&self) -> Option<Weighed> {
        let (action, Scene { view, table, .. }) = (self.choices.win()?, &self.scene);
        let (score, piece) = (view.score_at_once()?, view.drawn().or(table.offered())?);
        let mut hand = view.hand();
        view.drawn().map(|piece| hand.take(piece));
        let ura = ready::ura_chances(
            &self.scene,
            &hand,
            piece.tile,
            table.in_riichi(view.seat()),
            table.norths(view.seat()),
        );
        let (mut wins, situation) = (Wins::default(), &self.stakes.situation);
        wins.add(&self.scene, 1.0, &score, ura, |base| {
            situation.win(self.weights, view.seat(), table.turn(), base)
        });
        let end = if action == Action::Tsumo { End::Tsumo } else { End::Ron };
        Some(ending(
            action,
            Evaluation::default(),
            wins.points,
            Forecast::certain(end, wins.size, wins.value),
        ))
    }

    fn weigh(&self, play: &Move, pointless: bool) -> Weighed {
        let Self { scene, threats, .. } = self;
        let (stakes, mut payoffs) = match &self.after_riichi {
            Some((stakes, payoffs)) if play.riichi => (stakes, *payoffs),
            _ => (&self.stakes, self.payoffs),
        };
        let is_ready = play.evaluation.distance == Distance::READY;
        let ready = if is_ready { Ready::of(scene, self.weights, stakes, play) } else { Ready::default() };
        (payoffs.exact, payoffs.possible) = (ready.wins, possible_ends(scene, play, &ready));

        let mut inputs = self.shared.following();
        inputs.one([(play.draws_before_own(), 4)]);
        inputs.numbers([flag(play.riichi && self.after_riichi.is_some()), flag(play.own_draws(scene) == 0)]);
        shape::describe(&mut inputs, scene, play);
        routes::describe(&mut inputs, scene, play);
        inputs.block((if is_ready { play.riichi.into() } else { 2 }, 2), Ready::INPUTS, |inputs| {
            ready.describe(inputs, scene, stakes, threats, play);
        });
        let nearly = if play.evaluation.distance == Distance(2) { play.holding.open.into() } else { 2 };
        inputs.block((nearly, 2), ready::NEARLY_READY_INPUTS, |inputs| {
            ready::describe_nearly_ready(inputs, scene, stakes, play);
        });
        self.defence.describe(&mut inputs, scene, threats, play);

        let reading = payoffs.read(&self.weights.hand.finish(&self.begun, &inputs).outputs);
        let (later, dealer) = (reading.forecast, scene.table.start().dealer() == scene.view.seat());
        let usual =
            |way| dot(&reading.size, &sizes::points(dealer, way == 0 && scene.table.seats().is_three()));
        let points = dot(
            &[later.ends[0], later.ends[1]],
            &[0, 1].map(|way| if ready.wins[way].copies > 0.0 { ready.wins[way].points } else { usual(way) }),
        );

        let danger = play.offer(scene).map(|piece| *threats.danger(piece)).unwrap_or_default();
        let dealt_in = Forecast::certain(End::DealIn, Default::default(), 0.0);
        let mut forecast = Forecast::default().plus(1.0 - danger.risk, &later).plus(danger.risk, &dealt_in);
        let (pong, liable) = danger.liability;
        let due = LIABILITY_COMES_DUE * flag(play.discard.is_some() && scene.table.draws_left() > 0);
        forecast.value += danger.value + due * (liable - pong * later.value);
        let Move { action, discard, evaluation, .. } = *play;
        let gain = |end: End, beside: End| {
            1000.0 * later.ends[end as usize] * (payoffs.value(end) - payoffs.value(beside))
        };
        let parts = Parts {
            winning: 1000.0 * (reading.won() - later.win() * payoffs.value(End::TheirRon)),
            ready_at_draw: gain(End::ReadyAtDraw, End::UnreadyAtDraw),
            risked: 1000.0 * (danger.risk * payoffs.value(End::TheirRon) - danger.value),
            liable: 1000.0 * due * (pong * later.value - liable),
            risked_later: -gain(End::DealIn, End::TheirRon),
        };
        let sequel = Some(Sequel { inputs, payoffs, forecast: later });
        Weighed { action, discard, evaluation, parts, pointless, risk: danger.risk, points, forecast, sequel }
    }
}

fn ending(action: Action, evaluation: Evaluation, points: f32, forecast: Forecast) -> Weighed {
    let (parts, discard, sequel) = (Parts::default(), None, None);
    Weighed { action, discard, evaluation, parts, pointless: false, risk: 0.0, points, forecast, sequel }
}

fn describe_table(scene: &Scene<'_>, stakes: &Stakes, payoffs: &Payoffs, threats: &Threats) -> Inputs {
    let (mut inputs, table) = (Inputs::new(), scene.table);
    let points = |value: f32| stakes.as_points(value).clamp(-20.0, 20.0);
    inputs.numbers([1.0, (table.indicators().len() - 1) as f32, scene.copies(scene.dora) / 4.0]);
    inputs.spread((0, 1), (2.0 * table.draws_left() as f32).sqrt(), 13);
    inputs.one([(scene.view.wind() as usize, 4)]);
    inputs.numbers([0, 1, 2, 3, 4].map(|size| (points(stakes.wins[1][size]) - 2.5 * size as f32) / 3.0));
    let ends = [End::DealIn, End::TheirTsumo, End::ReadyAtDraw, End::UnreadyAtDraw];
    inputs.numbers(ends.map(|end| points(payoffs.value(end)) / 4.0));
    threats.describe(&mut inputs, stakes);
    inputs
}

/// 1 for each end that the rules still allow after a move.
fn possible_ends(scene: &Scene<'_>, play: &Move, ready: &Ready) -> [f32; 7] {
    let (goes_on, shanten) = (scene.table.draws_left() > 0, usize::from(play.evaluation.distance.0) - 1);
    // Each tile that comes into the hand is a draw, or a discard that follows one or a call.
    let may_win = goes_on && shanten <= scene.table.draws_left();
    let may_win_by = |way: usize| may_win && !(play.riichi && ready.wins[way].copies == 0.0);
    let is_ready = shanten == 0;
    [
        may_win_by(0),
        may_win_by(1),
        goes_on,
        goes_on,
        goes_on || play.discard.is_none(),
        goes_on || is_ready,
        if goes_on { !play.riichi } else { !is_ready },
    ]
    .map(flag)
}
