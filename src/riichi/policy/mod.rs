//! Players: the trait, the built-in policies, and the loop that lets them play a game.

mod efficiency;
mod expert;
mod play;
mod simple;

pub use efficiency::Efficiency;
pub(crate) use expert::Belief;
pub use expert::{Appraisal, Expert, Tally, Trainer, Weights, WeightsError};
pub use play::{PlayError, play};
pub use simple::{Random, Tsumogiri};

use super::game::{Action, Choices, Event, Seat, View};

/// Why a policy could not go on. Any error converts to it with `?`.
pub type PolicyError = Box<dyn std::error::Error + Send + Sync>;

/// A player. It sees only its seat's view and the events, and it may fail.
pub trait Policy {
    /// One of the `choices`.
    fn choose(&mut self, view: &View<'_>, choices: &Choices) -> Result<Action, PolicyError>;

    /// Is shown each event as `seat` sees it, from `StartGame` to `EndGame`, before any choice that follows it.
    fn observe(&mut self, seat: Seat, event: &Event) -> Result<(), PolicyError> {
        let _ = (seat, event);
        Ok(())
    }

    /// Whether [`observe`](Self::observe) is to be called. A policy that needs only the view is faster without.
    fn observes(&self) -> bool {
        true
    }
}

/// The names of the built-in policies.
pub const NAMES: &[&str] = &["tsumogiri", "random", "efficiency", "expert"];

/// The edition of a built-in policy, which rises whenever its play changes. Summaries of two editions do not merge.
pub fn version(name: &str) -> Option<u32> {
    NAMES.contains(&name).then_some(if name == "expert" { 2 } else { 1 })
}

/// The built-in policy with this name, in either letter case.
pub fn named(name: &str) -> Result<Box<dyn Policy + Send + Sync>, UnknownPolicy> {
    Ok(match name.trim().to_ascii_lowercase().as_str() {
        "tsumogiri" => Box::new(Tsumogiri),
        "random" => Box::new(Random),
        "efficiency" => Box::new(Efficiency),
        "expert" => Box::new(Expert::new()),
        _ => return Err(UnknownPolicy(name.into())),
    })
}

/// A name that is none of [`NAMES`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("no riichi policy is called {0:?}; expected one of {names}", names = NAMES.join(", "))]
pub struct UnknownPolicy(String);
