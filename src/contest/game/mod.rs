//! The contest game: walls, events, policies, and games that stop at a decision.
//!
//! To play many games, see [`simulation`](crate::simulation).

// To learn the game from its source, read `rules.rs`, `turn.rs` and `strategy.rs`.

mod action;
#[cfg(feature = "cli")]
mod check;
mod deciders;
mod engine;
mod event;
mod interests;
mod interleave;
mod player;
mod rules;
mod seat;
mod seat_hand;
mod seating;
mod shuffle;
#[cfg(feature = "record")]
mod spectator;
mod stepping;
mod strategy;
mod table;
mod tracker;
mod turn;
mod view;
mod wall;
mod whole;

pub use action::{Action, Decision, IllegalAction, Offer};
pub use engine::Engine;
pub use event::{Event, Log, Outcome};
pub use player::{Player, Policy};
pub use seat::{Direction, Seat};
pub use stepping::Game;
pub use view::View;
pub use wall::{Wall, WallError};

#[cfg(feature = "cli")]
pub(crate) use check::{Checker, Difference};
pub(crate) use interleave::contest_figures;
pub(crate) use whole::{Figures, figures, logged};
#[cfg(feature = "record")]
pub(crate) use {spectator::Spectator, wall::DEALT};

/// Defined beside the trait whose defaults it is, and exported with the other policies.
pub(crate) mod default_policy {
    pub use super::player::Contest;
}
