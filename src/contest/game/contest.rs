//! The contest's strategy, for either engine.

use super::action::{IllegalAction, Offer};
use super::engine::Tracker;
use super::event::{Event, Sink};
use super::rules::{Deciders, Place, Table};
use super::seat::Seat;
use crate::meld::Claim;
use crate::tile::Tile;
use crate::tile_set::TileSet;

/// Tile order is the reverse of the contest's order of discards, specials included.
#[inline(always)]
pub(super) fn discard<T: Tracker>(place: &Place<T>) -> Tile {
    place.tracker.last_spare(&place.held)
}

#[inline(always)]
pub(super) fn claim<T: Tracker>(Place { tracker, .. }: &Place<T>, offer: Offer) -> Option<Claim> {
    #[allow(clippy::manual_find, reason = "`find` is left as a call, which costs a twentieth of a game")]
    for claim in offer.claims() {
        if tracker.distance_after_meld(claim.partners(offer.tile)) < tracker.distance() {
            return Some(claim);
        }
    }
    None
}

/// The contest's strategy in every seat. It needs no view, so none is kept.
pub(super) struct AllContest;

/// What stops a game among contest players.
pub(super) enum Never {}

impl From<IllegalAction> for Never {
    #[cold]
    fn from(error: IllegalAction) -> Self {
        unreachable!("the contest's strategy is legal, yet {error}")
    }
}

impl<T: Tracker> Deciders<T> for AllContest {
    type Stop = Never;
    const INFALLIBLE: bool = true;

    #[inline(always)]
    fn heeds(&self, _: Seat, place: &Place<T>) -> TileSet {
        place.tracker.possible_gains(&place.held)
    }

    #[inline(always)]
    fn discard(&mut self, table: &Table<T>) -> Result<(Tile, Seat), Never> {
        let seat = table.turn.seat();
        Ok((discard(&table.places[seat.index()]), table.turn.next()))
    }

    /// A tile that gains nothing is spare, and it goes first if the hand has no later kind.
    #[inline(always)]
    fn rejects(&self, Place { held, tracker }: &Place<T>) -> TileSet {
        TileSet(!0 << (held.at_least(1).0 | 1).ilog2() & !tracker.possible_gains(held).0)
    }

    #[inline(always)]
    fn claim(&mut self, table: &Table<T>, seat: Seat, offer: Offer) -> Result<Option<Claim>, Never> {
        Ok(claim(&table.places[seat.index()], offer))
    }
}

impl Sink for AllContest {
    #[inline(always)]
    fn put(&mut self, _: Event) {}
}
