//! Many games of either kind that move on together, a decision at a time. Environments and learners stand on this.
//!
//! ```
//! use suitwise::game::Game;
//! use suitwise::stepping::{Setup, Threads, Vector};
//!
//! let setup = Setup::<Game> { rules: (), rewards: (), seat: None, against: Vec::new() };
//! let mut games = Vector::new(setup, Threads::start(1)?);
//! games.deal(&(), &[true; 2], &[[1, 0, 2], [1, 1, 2]])?;
//! let (observations, reports) = games.step(&(), &games.ask(&"contest".parse()?), true)?;
//! assert_eq!((observations[0].len(), reports[1].number), (2 * 37, 1));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod arrays;
mod contest;
mod episode;
mod game;
mod host;
mod masks;
mod own;
mod prefetch;
mod rewards;
mod riichi;
mod threads;
mod vector;

pub use episode::{Episode, Saved, Setup, Start};
pub use game::{Playing, Status, Steppable};
pub use host::{Host, StepError};
pub use own::{Occupant, play};
pub use rewards::{Figures, Rewards};
pub use riichi::{BuiltIn, Seated, decode};
pub use threads::Threads;
pub use vector::{Report, Vector};
