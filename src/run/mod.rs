//! What any game needs to be played in bulk: numbered games on threads, ranges, rates, merging and files.

#[cfg(feature = "files")]
pub mod file;
mod mean;
mod ranges;
mod runner;
mod scope;
mod source;
pub(crate) mod stored;
mod workers;

pub use crate::rate::Rate;
pub(crate) use mean::Moments;
pub use runner::Receipt;
pub(crate) use runner::{Ending, Runner};
pub use scope::MergeError;
pub(crate) use scope::{Scope, scope_methods};
pub(crate) use source::{Given, Source, Task};
pub(crate) use workers::NoThreads;
