//! Riichi.

mod action;
mod board;
mod observation;
#[cfg(feature = "logs")]
mod samples;

pub use action::{ACTIONS, KITA, PASS, decode, encode, legal};
pub use board::Board;
pub use observation::{FIELDS, WIDTH, write, write_with};
#[cfg(feature = "logs")]
pub use samples::Samples;
