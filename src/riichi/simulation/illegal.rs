//! What becomes of an illegal answer.

use crate::names::named;
use crate::riichi::policy::{Policy, PolicyError};
use crate::riichi::{Action, Choices, Event, Seat, View};

named! {
    /// What a run does when a policy gives an illegal answer.
    #[non_exhaustive]
    pub enum OnIllegal {
        /// It fails.
        Stop = "stop",
        /// It plays [`Choices::plainest`] instead, and counts that in the summary.
        Replace = "replace",
    }
}

/// The error of a policy whose answer is illegal and may not even be an [`Action`], but which can play on.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct IllegalAnswer(pub(crate) String);

/// A policy whose illegal answers are replaced.
pub(super) struct Corrected<'a> {
    pub(super) policy: &'a mut dyn Policy,
    pub(super) replaced: u32,
}

impl Policy for Corrected<'_> {
    fn choose(&mut self, view: &View<'_>, choices: &Choices) -> Result<Action, PolicyError> {
        match self.policy.choose(view, choices) {
            Ok(action) if choices.contains(action) => Ok(action),
            Err(error) if !error.is::<IllegalAnswer>() => Err(error),
            _ => {
                self.replaced += 1;
                Ok(choices.plainest())
            }
        }
    }

    fn observe(&mut self, seat: Seat, event: &Event) -> Result<(), PolicyError> {
        self.policy.observe(seat, event)
    }

    fn observes(&self) -> bool {
        self.policy.observes()
    }
}
