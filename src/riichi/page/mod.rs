//! A game, or a player's leaks, as a web page with a real table. Every fact on it is worked out here; its script only draws them.

mod game;
mod leaks;
mod place;
mod result;
mod timeline;

pub use game::{Page, PageError};
#[cfg(test)]
pub(crate) use leaks::Data as LeaksData;
pub use leaks::LeaksPage;
