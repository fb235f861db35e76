//! Batches of riichi games on every core: simulations, arenas, and summaries that merge exactly.
//!
//! ```
//! use suitwise::riichi::simulation::Simulation;
//! use suitwise::riichi::{Rules, Seat};
//!
//! let summary = Simulation::new(Rules::DEFAULT).run(1, 0..10)?;
//! assert_eq!(summary.seat(Seat::ALL[0]).places().iter().sum::<u64>(), 10);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod arena;
mod error;
#[cfg(feature = "files")]
mod files;
#[cfg(feature = "files")]
mod folder;
pub(super) mod illegal;
mod performance;
mod played;
mod player;
mod settings;
mod simulate;
mod stored;
mod summary;

pub use crate::run::{MergeError, Rate, Receipt};
pub use arena::Arena;
pub use error::{SimulationError, Unfinished};
#[cfg(feature = "files")]
pub use files::write_log;
#[cfg(feature = "files")]
pub use folder::LogFolder;
pub use illegal::OnIllegal;
pub use performance::Performance;
pub use played::{Played, SeatResult};
pub use player::Player;
pub use simulate::Simulation;
pub use summary::{ArenaSummary, Summary};
