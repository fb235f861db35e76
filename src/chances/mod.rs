//! Each discard's chance of being ready, chance of winning and expected score.
//!
//! The model is one-player mahjong: one hand draws and discards until turn 18, and wins only by self-draw.
//! The manual's page on chances defines it. The numbers are the same on every platform.
//!
//! ```
//! use suitwise::chances::{Question, Solver};
//!
//! let question = Question::new("123456789m23p99s1z".parse()?).with_turn(17).with_dora(&["2z".parse()?]);
//! let mut solver = Solver::new();
//! let best = solver.solve(&question)?.outlooks()[0];
//! assert_eq!(best.discard(), Some("1z".parse()?));
//! assert!((best.chances().win - 8.0 / 121.0).abs() < 1e-6);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod aim;
mod detour;
mod error;
mod kernels;
mod lanes;
mod numbering;
mod outlook;
mod parts;
mod passes;
mod payouts;
mod play;
mod play_out;
mod question;
mod reach;
mod setting;
mod solver;
mod sort;
mod stand_ins;
mod ura;

pub use crate::rate::Rate;
pub use aim::Aim;
pub use error::ChancesError;
pub(crate) use outlook::six_digits;
pub use outlook::{Chances, Outlook};
pub use play_out::PlayOut;
pub use question::Question;
pub use solver::{Solution, Solver};

/// The turn at which play ends. At turn `T` there are `LAST_TURN - T` draws to come.
pub const LAST_TURN: u8 = 18;
/// The longest detour.
pub const MAX_DETOUR: u8 = 4;
/// The most hands that a search lists.
pub const MAX_HANDS: usize = 5_000_000;
