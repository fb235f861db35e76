//! Riichi.

mod action;
mod observation;
#[cfg(feature = "logs")]
mod samples;

pub use action::{ACTIONS, PASS, decode, encode, legal};
pub use observation::{FIELDS, WIDTH, write};
#[cfg(feature = "logs")]
pub use samples::Samples;
