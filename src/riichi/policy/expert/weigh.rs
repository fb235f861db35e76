//! The balance: what a move risks now, against what the hand that it leaves can still bring.

use super::model::{Weights, flag, log};
use super::moves::{self, Move};
use super::network::{Forecast, Inputs};
use super::routes::Routes;
use super::stakes::Stakes;
use super::threats::Threats;
use super::{chances, dora, shape};
use crate::chances::Solver;
use crate::distance::{Distance, Evaluation};
use crate::riichi::game::{Action, Choices, View};
use crate::tile::Piece;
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

/// An appraisal with its working. Points are in thousands.
#[derive(Clone, Debug)]
#[allow(missing_docs, reason = "public only for the fitting program")]
pub struct Weighed {
    pub appraisal: Appraisal,
    pub inputs: Inputs,
    pub forecast: Forecast,
    /// The expected number of ready opponents, and the points that the discard is expected to pay them.
    pub pressure: f32,
    pub loss: f32,
    /// The honba and the sticks that a win would collect, and the stick that the move puts down.
    pub pot: f32,
    pub stick: f32,
}

/// Weighs the moves of one decision.
pub(super) struct Appraiser<'a> {
    view: &'a View<'a>,
    weights: &'a Weights,
    unseen: TileCounts,
    pub(super) threats: Threats<'a>,
    stakes: Stakes<'a>,
}

impl<'a> Appraiser<'a> {
    pub(super) fn new(view: &'a View<'a>, weights: &'a Weights) -> Self {
        let stakes = Stakes::new(view.table(), weights, view.seat());
        Self { view, weights, unseen: view.unseen(), threats: Threats::new(view, weights), stakes }
    }

    /// Every choice, best first.
    pub(super) fn appraise(&self, choices: &Choices, solver: &mut Solver) -> Vec<Appraisal> {
        let moves = moves::moves(self.view, choices);
        let mut all: Vec<Appraisal> = moves.iter().map(|play| self.weigh(play, solver).appraisal).collect();
        let first = all[0];
        for call in all.iter_mut().filter(|play| moves::is_pointless_call(self.view, play.action)) {
            call.value = call.value.min(first.value);
        }
        let at_once = |action, win, score, value| Appraisal {
            action,
            discard: None,
            risk: 0.0,
            win,
            score,
            value,
            ..first
        };
        if choices.contains(Action::NineTerminals) {
            all.push(at_once(Action::NineTerminals, 0.0, 0.0, 0.0));
        }
        all.sort_by(|a, b| b.value.total_cmp(&a.value));
        if let Some((action, gain)) = choices.win().zip(self.view.gain_of_win()) {
            let value = 1000.0 * self.stakes.gain(gain as f32 / 1000.0 + self.pot());
            let won = at_once(action, 1.0, gain as f32, value);
            all.insert(0, Appraisal { distance: Distance::WIN, useful: TileSet::EMPTY, unseen: 0, ..won });
        }
        all
    }

    pub(super) fn weigh(&self, play: &Move, solver: &mut Solver) -> Weighed {
        let now = play.hand.evaluate();
        let stick = flag(play.action == Action::Riichi || self.view.is_declaring_riichi());
        let (inputs, pot) = (self.inputs(play, &now, stick, solver), self.pot() + stick);
        let forecast @ Forecast { win, points, rest } = self.weights.network.run(&inputs).forecast;
        let later = win * self.stakes.gain(points + pot) + self.stakes.usual_rate() * (rest - stick);

        let (mut safe, mut loss, mut stake) = (1.0, 0.0, 0.0);
        for (seat, risk, cost) in play.discard.into_iter().flat_map(|piece| self.threats.of_discard(piece)) {
            safe *= 1.0 - risk;
            loss += risk * cost;
            stake += risk * self.stakes.loss(cost, seat);
        }
        let appraisal = Appraisal {
            action: play.action,
            discard: play.discard,
            distance: now.distance,
            useful: now.useful,
            unseen: self.unseen.total(now.useful),
            risk: 1.0 - safe,
            win,
            score: 1000.0 * win * points,
            value: 1000.0 * (safe * later - stake),
        };
        Weighed { appraisal, inputs, forecast, pressure: self.threats.pressure(), loss, pot, stick }
    }

    fn pot(&self) -> f32 {
        f32::from(self.view.table().sticks()) + 0.3 * f32::from(self.view.table().start().honba())
    }

    fn inputs(&self, play: &Move, now: &Evaluation, stick: f32, solver: &mut Solver) -> Inputs {
        let Self { view, unseen, .. } = self;
        let (draws, own_draws) = (view.table().draws_left() as f32, play.own_draws(view));
        let mut inputs = Inputs::new();
        inputs.write([
            1.0,
            draws / 20.0 - 2.0,
            log(own_draws as f32) - 2.0,
            2.0 / (1.0 + draws / 8.0),
            (4 - play.next_draw) as f32 / 3.0,
            flag(own_draws == 0),
            flag(view.table().start().dealer() == view.seat()),
            flag(play.riichi),
            stick,
            flag(play.discard.is_none() && play.action != Action::Pass),
        ]);
        shape::describe(&mut inputs, &play.hand, now, unseen);
        chances::describe(&mut inputs, view, play, now, unseen, solver);
        Routes::of(view, &play.hand).describe(&mut inputs, view, &play.hand, unseen);
        dora::describe(&mut inputs, view, &play.hand, now.useful, unseen);
        self.threats.describe(&mut inputs, play, now);
        inputs
    }
}
