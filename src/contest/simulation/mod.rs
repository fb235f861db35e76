//! Batches of games on every core: simulations, arenas, and summaries that merge exactly.

mod arena;
mod arena_summary;
mod error;
mod played;
mod rate;
mod runner;
mod scope;
mod simulate;
#[cfg(feature = "serde")]
mod stored;
mod summary;

pub use arena::Arena;
pub use arena_summary::ArenaSummary;
pub use error::{MergeError, SimulationError};
pub use played::Played;
pub use rate::Rate;
pub use simulate::Simulation;
pub use summary::Summary;
