//! The contest game.

mod action;
mod observation;

pub use action::{ACTIONS, DECLINE, decode, encode};
pub use observation::{FIELDS, write};
