//! What the commands that play many games share, whichever the game.

mod args;
pub mod figures;
mod signals;
mod targets;
mod watcher;

pub use args::{Batch, count, for_four_seats, names_in, seed_or_pick};
pub use signals::{INTERRUPTED_STATUS, interrupted, listen};
pub use targets::check_target;
pub use watcher::{Span, Watcher};
