//! One seat's decisions in a log beside those of [`Expert`](super::policy::Expert), a player's leaks over many, and the advice on any position.

mod advice;
mod choice;
mod decision;
mod game;
mod gaps;
mod habit;
pub(crate) mod language;
mod leaks;
mod line;
mod reason;
mod report;
mod verdict;

pub use advice::{Advice, Advised, Threat};
pub use choice::{Choice, MoveKind};
pub use decision::Reviewed;
pub use game::{RatedRound, Review};
pub use habit::{DecisionKind, Habit};
pub use leaks::{Leaks, Whose};
pub use reason::{Cover, Fact, Reason, Sign};
pub use report::{Example, Leak, LeakReport, Leaning, Source, Stretch};
pub use verdict::{Grade, Verdict};
