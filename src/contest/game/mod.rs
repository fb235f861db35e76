//! The contest game: walls, events, policies, and games that stop at a decision.
//!
//! To play many games, see [`simulation`](crate::simulation).

mod action;
mod contest;
mod engine;
mod event;
mod held;
mod player;
mod rules;
mod seat;
mod seating;
mod shuffle;
mod stepping;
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

pub(crate) use whole::{Figures, contest_figures, figures, logged};

/// Defined beside the trait whose defaults it is, and exported with the other policies.
pub(crate) mod default_policy {
    pub use super::player::Contest;
}
