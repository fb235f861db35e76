//! Batches of games on every core: simulations, arenas, and summaries that merge exactly.

mod arena;
mod arena_summary;
mod error;
mod played;
mod settings;
mod simulate;
mod stepped;
mod stored;
mod summary;

pub use crate::run::{MergeError, Rate, Receipt};
pub use arena::Arena;
pub use arena_summary::ArenaSummary;
pub use error::SimulationError;
pub use played::Played;
pub use simulate::Simulation;
pub use summary::Summary;
