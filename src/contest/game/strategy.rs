//! The contest's strategy, for either engine.

use super::action::{Discard, IllegalAction, Offer};
use super::deciders::Deciders;
use super::event::{Event, Sink};
use super::interests::Habits;
use super::seat::Seat;
use super::seat_hand::SeatHand;
use super::table::GameState;
use super::tracker::Tracker;
use crate::meld::Claim;
use crate::tile::Tile;
use crate::tile_set::TileSet;

/// A special if there is one, or else a tile that leaves the least distance. Tile order is the reverse of the
/// contest's order of discards, specials included.
#[inline(always)]
pub(super) fn discard<T: Tracker>(hand: &SeatHand<T>) -> Tile {
    hand.tracker.last_spare(&hand.copies)
}

/// The first claim that shortens the distance: the pong, then the runs from the highest down.
#[inline(always)]
pub(super) fn claim<T: Tracker>(SeatHand { tracker, .. }: &SeatHand<T>, offer: Offer) -> Option<Claim> {
    #[allow(clippy::manual_find, reason = "`find` is left as a call, which costs a twentieth of a game")]
    for claim in offer.claims() {
        if tracker.distance_after_meld(claim.partners(offer.tile)) < tracker.distance() {
            return Some(claim);
        }
    }
    None
}

/// The contest's strategy in every seat, with the place where the events go. It needs no view, so none is kept.
pub(super) struct AllContest<S>(pub(super) S);

/// What stops a game among contest players.
pub(super) enum Never {}

impl From<IllegalAction> for Never {
    #[cold]
    fn from(error: IllegalAction) -> Self {
        unreachable!("the contest's strategy is legal, yet {error}")
    }
}

impl<T: Tracker, S: Sink> Deciders<T> for AllContest<S> {
    type Stop = Never;
    const ARE_SOUND: bool = true;

    #[inline(always)]
    fn discard(&mut self, table: &GameState<T>) -> Result<Discard, Never> {
        Ok(table.turn.plain_discard(discard(table.hand(table.turn.seat()))))
    }

    #[inline(always)]
    fn claim(&mut self, table: &GameState<T>, seat: Seat, offer: Offer) -> Result<Option<Claim>, Never> {
        Ok(claim(table.hand(seat), offer))
    }
}

impl<T: Tracker, S> Habits<T> for AllContest<S> {
    #[inline(always)]
    fn might_claim(&self, _: Seat, hand: &SeatHand<T>) -> TileSet {
        hand.tracker.possible_gains(&hand.copies)
    }

    /// A tile that gains nothing is spare, and it goes first if the hand has no later kind.
    #[inline(always)]
    fn throws_back(&self, SeatHand { copies, tracker }: &SeatHand<T>) -> TileSet {
        let last_kind_and_later = TileSet(!0 << (copies.at_least(1).0 | 1).ilog2());
        last_kind_and_later - tracker.possible_gains(copies)
    }
}

impl<S: Sink> Sink for AllContest<S> {
    #[inline(always)]
    fn put(&mut self, event: Event) {
        self.0.put(event);
    }
}
