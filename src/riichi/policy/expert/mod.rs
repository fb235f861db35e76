//! A player that weighs what each move can win against what it can lose. docs/expert.md explains it.

mod attack;
mod danger;
mod model;
mod moves;
mod routes;
mod shape;
mod stakes;
mod weigh;

pub use weigh::Appraisal;

/// What the program that fits the weights needs. It is no part of the public interface.
#[doc(hidden)]
pub mod fitting {
    pub use super::attack::Attack;
    pub use super::danger::Opponent;
    pub use super::model::{Link, Model, Weights};
    pub use super::moves::question;
    pub use super::stakes::place_inputs;
    pub use super::weigh::Inputs;
}

use super::super::game::{Action, Choices, View};
use super::{Policy, PolicyError};
use crate::chances::Solver;
use model::Weights;
use std::sync::Arc;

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

    #[doc(hidden)]
    pub fn with_weights(weights: Arc<Weights>) -> Self {
        Self { solver: Solver::new(), weights }
    }

    /// Each move that the choices allow, best first. A riichi or a call comes once for each discard that may
    /// follow it. A win always comes first.
    pub fn appraise(&mut self, view: &View<'_>, choices: &Choices) -> Vec<Appraisal> {
        self.appraise_with_inputs(view, choices).into_iter().map(|(appraisal, _)| appraisal).collect()
    }

    #[doc(hidden)]
    pub fn appraise_with_inputs(
        &mut self,
        view: &View<'_>,
        choices: &Choices,
    ) -> Vec<(Appraisal, weigh::Inputs)> {
        weigh::weigh(view, choices, &self.weights, &mut self.solver)
    }
}

impl Policy for Expert {
    fn choose(&mut self, view: &View<'_>, choices: &Choices) -> Result<Action, PolicyError> {
        Ok(match choices.win() {
            Some(win) => win,
            None if choices.len() == 1 || moves::has_no_call_worth_weighing(view, choices) => {
                choices.plainest()
            }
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
