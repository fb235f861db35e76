//! A player that values each move by the final result that it can expect. docs/expert.md explains it.

mod belief;
mod blocks;
mod defence;
mod forecast;
mod holding;
mod lean;
mod moves;
mod opponent;
mod ranks;
mod ready;
mod routes;
mod scene;
mod shape;
mod sizes;
mod stakes;
mod standing;
mod threats;
mod training;
mod weigh;
mod weights;

pub(crate) use belief::Belief;
pub use training::{Tally, Trainer};
pub use weights::{Weights, WeightsError};

use super::{Policy, PolicyError};
use crate::distance::Distance;
use crate::riichi::game::{Action, Choices, Next, Rules, Seat, Seats, View};
use crate::tile::Piece;
use crate::tile_set::TileSet;
use stakes::KnownStakes;
use std::sync::Arc;
use weigh::{Appraiser, Parts, Scope, Weighed};

/// The strongest built-in policy, which can say why it chose a move.
///
/// It decides from its seat's view alone, and alike on every platform.
///
/// ```
/// use suitwise::riichi::policy::Expert;
/// use suitwise::riichi::{Game, Rules};
///
/// let game = Game::new(Rules::DEFAULT, 1, 0);
/// let decision = game.decision().unwrap();
/// let moves = Expert::new().appraise(&game.view(decision.seat), &decision.choices);
/// assert!(moves[0].value >= moves[1].value && moves[0].risk < 0.01);
/// ```
#[derive(Clone, Debug)]
pub struct Expert {
    /// Without them, it has the built-in ones.
    own: Option<Arc<Weights>>,
    known: KnownStakes,
}

/// One move, as [`Expert`] sees it.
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
    /// The chance that the discard deals in, or that the kong is robbed.
    pub risk: f32,
    /// The chance of winning the round, if it does not.
    pub win: f32,
    /// The points expected from winning: `win` times the mean worth of a win.
    pub score: f32,
    /// The final result that the seat can expect, in points, with uma and oka.
    pub value: f32,
    pub(crate) parts: Parts,
}

impl Expert {
    /// An expert with the built-in weights, for four players and for three.
    pub fn new() -> Self {
        Self { own: None, known: KnownStakes::default() }
    }

    /// An expert with weights of your own, from a [`Trainer`] or a file.
    pub fn with_weights(weights: Arc<Weights>) -> Self {
        Self { own: Some(weights), ..Self::new() }
    }

    /// Whether its weights are for so many players. If not, it refuses to play, and appraises with the built-in ones.
    pub fn check(&self, seats: Seats) -> Result<(), WeightsError> {
        self.own.as_ref().map_or(Ok(()), |own| own.check(seats))
    }

    /// The final result, in points, that a seat can expect once a round has ended so.
    pub fn expected_result(&self, rules: &Rules, next: &Next, seat: Seat) -> f32 {
        1000.0 * standing::expected_result(weights(&self.own, rules.seats()), rules, next, seat)
    }

    /// Each move that the choices allow, best first. A riichi comes once for each discard that may follow it, and
    /// a call once for each that keeps the hand nearest.
    pub fn appraise(&mut self, view: &View<'_>, choices: &Choices) -> Vec<Appraisal> {
        let appraiser =
            Appraiser::new(view, choices, weights(&self.own, view.table().seats()), &mut self.known);
        let mut all = appraiser.weigh_all(Scope::All);
        let values = lean::values(&appraiser, &all);
        // The networks are told the four-player distance, which is another beside four copies of 1m or 9m.
        for play in all.iter_mut().filter(|play| view.table().seats().is_three() && play.sequel.is_some()) {
            let mut hand = view.hand_after(play.action).unwrap_or(view.hand());
            play.discard.map(|piece| hand.take(piece));
            play.evaluation = hand.evaluate();
        }
        let playable = all.iter().zip(&values).filter(|(play, _)| !play.pointless);
        let best = playable.map(|(_, &value)| value).fold(f32::MIN, f32::max);
        let appraisal = |(play, value): (&Weighed, f32)| Appraisal {
            action: play.action,
            discard: play.discard,
            distance: play.evaluation.distance,
            useful: play.evaluation.useful,
            unseen: appraiser.scene.unseen.total(play.evaluation.useful),
            risk: play.risk,
            win: play.sequel.as_ref().map_or(&play.forecast, |sequel| &sequel.forecast).win(),
            score: play.points,
            // The policy never makes a pointless move, so none comes first.
            value: if play.pointless { value.min(best - 1.0) } else { value },
            parts: play.parts,
        };
        let mut appraisals: Vec<Appraisal> = all.iter().zip(values).map(appraisal).collect();
        appraisals.sort_by(|a, b| b.value.total_cmp(&a.value));
        appraisals
    }
}

fn weights(own: &Option<Arc<Weights>>, seats: Seats) -> &Weights {
    own.as_ref().filter(|own| own.seats() == seats).unwrap_or_else(|| Weights::shipped(seats))
}

impl Policy for Expert {
    fn choose(&mut self, view: &View<'_>, choices: &Choices) -> Result<Action, PolicyError> {
        self.check(view.table().seats())?;
        if choices.len() == 1 || moves::only_passes(view, choices) {
            return Ok(choices.plainest());
        }
        let appraiser =
            Appraiser::new(view, choices, weights(&self.own, view.table().seats()), &mut self.known);
        let all = appraiser.weigh_all(Scope::Playable);
        let best = all.iter().zip(lean::values(&appraiser, &all)).rev().max_by(|a, b| a.1.total_cmp(&b.1));
        Ok(best.expect("a decision has a choice").0.action)
    }

    fn observes(&self) -> bool {
        false
    }
}

impl Default for Expert {
    fn default() -> Self {
        Self::new()
    }
}
