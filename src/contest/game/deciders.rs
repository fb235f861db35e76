//! What the rules ask of the players, and how a game comes to a halt.

use super::action::{Discard, IllegalAction, Offer};
use super::event::{Outcome, Sink};
use super::interests::Habits;
use super::seat::Seat;
use super::table::GameState;
use crate::meld::Claim;

/// Whoever makes a game's decisions, for all four seats. They hear every event after the deal.
pub(super) trait Deciders<T>: Sink + Habits<T> {
    /// Why a game stops short. It can go on from there, with the same decision.
    type Stop: From<IllegalAction>;

    /// Whether they never stop a game, and make only legal discards of spare tiles. Only a debug build checks those.
    const ARE_SOUND: bool = false;

    /// The discard of the player whose turn it is.
    fn discard(&mut self, table: &GameState<T>) -> Result<Discard, Self::Stop>;

    /// The seat's claim, or `None` to leave the tile.
    fn claim(&mut self, table: &GameState<T>, seat: Seat, offer: Offer) -> Result<Option<Claim>, Self::Stop>;
}

/// Why a game takes no further step.
pub(super) enum Halt<S> {
    Over(Outcome),
    Stopped(S),
}

impl<S: From<IllegalAction>> From<IllegalAction> for Halt<S> {
    #[cold]
    fn from(error: IllegalAction) -> Self {
        Self::Stopped(error.into())
    }
}
