//! A player that weighs what each move can win against what it can lose. docs/expert.md explains it.

mod chances;
mod danger;
mod dora;
mod link;
mod model;
mod moves;
mod network;
mod ranks;
mod routes;
mod shape;
mod stakes;
#[cfg(test)]
mod tests;
mod threats;
mod weigh;

pub use weigh::Appraisal;

/// What the program that fits the weights needs. It changes with the policy.
pub mod fitting {
    pub use super::danger::Opponent;
    pub use super::link::Link;
    pub use super::model::{Model, Weights};
    pub use super::network::*;
    pub use super::stakes::place_inputs;
    pub use super::weigh::Weighed;
}

use super::{Policy, PolicyError};
use crate::chances::Solver;
use crate::riichi::game::{Action, Choices, View};
use model::Weights;
use std::sync::Arc;
use weigh::{Appraiser, Weighed};

/// The strongest built-in policy, which can say why it chose a move.
///
/// It decides from its seat's view alone, and alike on every platform. It keeps only its solver's memory.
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
pub struct Expert {
    solver: Solver,
    weights: Arc<Weights>,
}

impl Expert {
    /// An expert.
    pub fn new() -> Self {
        Self::with_weights(Weights::fitted())
    }

    /// With weights that are being fitted.
    pub fn with_weights(weights: Arc<Weights>) -> Self {
        Self { solver: Solver::new(), weights }
    }

    /// Each move that the choices allow, best first. A riichi or a call comes once for each discard that may
    /// follow it. A win always comes first.
    pub fn appraise(&mut self, view: &View<'_>, choices: &Choices) -> Vec<Appraisal> {
        Appraiser::new(view, &self.weights).appraise(choices, &mut self.solver)
    }

    /// The moves that self-play chooses among, unordered; none where it would only pass. To be `brief`, it leaves out
    /// the discards that lengthen the hand while nobody threatens.
    pub fn weigh(&mut self, view: &View<'_>, choices: &Choices, brief: bool) -> Vec<Weighed> {
        if only_passes(view, choices) {
            return Vec::new();
        }
        let appraiser = Appraiser::new(view, &self.weights);
        let mut moves = moves::moves(view, choices);
        moves.retain(|play| !moves::is_pointless_call(view, play.action));
        if brief && appraiser.threats.pressure() < 0.4 {
            let nearest = moves.iter().map(|play| play.hand.distance()).min();
            moves.retain(|play| play.discard.is_none() || Some(play.hand.distance()) == nearest);
        }
        moves.iter().map(|play| appraiser.weigh(play, &mut self.solver)).collect()
    }
}

fn only_passes(view: &View<'_>, choices: &Choices) -> bool {
    choices.iter().all(|action| action == Action::Pass || moves::is_pointless_call(view, action))
}

impl Policy for Expert {
    fn choose(&mut self, view: &View<'_>, choices: &Choices) -> Result<Action, PolicyError> {
        Ok(match choices.win() {
            Some(win) => win,
            None if choices.len() == 1 || only_passes(view, choices) => choices.plainest(),
            None => self.appraise(view, choices)[0].action,
        })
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

impl Clone for Expert {
    fn clone(&self) -> Self {
        Self::with_weights(self.weights.clone())
    }
}

impl std::fmt::Debug for Expert {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Expert").finish_non_exhaustive()
    }
}
