//! One seat's concealed tiles, as the rules ask about them.

use super::action::Offer;
use super::seat::Seat;
use super::tracker::Tracker;
use crate::copies::Copies;
use crate::distance::Distance;
use crate::meld::Claim;
use crate::tile::Tile;

#[derive(Clone, Debug)]
pub(super) struct SeatHand<T> {
    /// Says what the seat can discard and claim.
    pub(super) copies: Copies,
    /// Says how far it is from a win.
    pub(super) tracker: T,
}

impl<T: Tracker> SeatHand<T> {
    /// A hand of these concealed tiles that needs this many sets.
    #[inline(always)]
    pub(super) fn new(tiles: impl Iterator<Item = Tile> + Clone, sets: usize) -> Self {
        Self { copies: Copies::of(tiles.clone()), tracker: T::new(tiles, sets) }
    }

    #[inline(always)]
    pub(super) fn draw(&mut self, tile: Tile) {
        self.copies.add(tile);
        self.tracker.draw(tile);
    }

    #[inline(always)]
    pub(super) fn discard(&mut self, tile: Tile, known_spare: bool) {
        self.copies.remove(tile);
        self.tracker.discard(tile, known_spare);
    }

    /// Lays two tiles down with a discard.
    #[inline(always)]
    pub(super) fn meld(&mut self, partners: [Tile; 2]) {
        partners.into_iter().for_each(|partner| self.copies.remove(partner));
        self.tracker.meld(partners);
    }

    #[inline(always)]
    pub(super) fn holds(&self, tile: Tile) -> bool {
        self.copies.at_least(1).contains(tile)
    }

    #[inline(always)]
    pub(super) fn is_complete(&self) -> bool {
        self.tracker.distance() == Distance::WIN
    }

    #[inline(always)]
    pub(super) fn wins_on(&self, tile: Tile) -> bool {
        self.tracker.possible_waits().contains(tile) && self.tracker.distance_with(tile) == Distance::WIN
    }

    #[inline(always)]
    pub(super) fn can_pong(&self, tile: Tile) -> bool {
        self.copies.pongs().contains(tile)
    }

    /// Every claim that these tiles could make of the previous player's discard, which may be none.
    #[inline(always)]
    pub(super) fn claims_on(&self, tile: Tile, discarder: Seat) -> Offer {
        let bit = |claim: Claim| u8::from(self.copies.claimable(claim).contains(tile)) << claim as u8;
        Offer { tile, discarder, claims: Claim::ALL.map(bit).iter().sum() }
    }
}
