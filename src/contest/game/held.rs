//! A player's concealed tiles, as the rules need them.

use super::action::Offer;
use super::seat::Seat;
use crate::meld::Claim;
use crate::tile::Tile;
use crate::tile_set::TileSet;

/// Word N has the kinds with at least N copies. Words 0 and 5 never change: with them, the same operation
/// serves the four between, and a vector takes them at once.
#[derive(Clone, Copy, Debug)]
pub(super) struct Held([u64; 6]);

impl Held {
    #[inline(always)]
    pub(super) fn of(tiles: impl Iterator<Item = Tile>) -> Self {
        let mut held = Self([!0, 0, 0, 0, 0, 0]);
        for tile in tiles {
            held.add(tile);
        }
        held
    }

    #[inline(always)]
    pub(super) fn add(&mut self, tile: Tile) {
        let (bit, old) = (1 << tile.0, self.0);
        for copies in 1..=4 {
            self.0[copies] = old[copies] | old[copies - 1] & bit;
        }
    }

    #[inline(always)]
    pub(super) fn remove(&mut self, tile: Tile) {
        let (bit, old) = (1 << tile.0, self.0);
        for copies in 1..=4 {
            self.0[copies] = old[copies] & !bit | old[copies + 1];
        }
    }

    /// The kinds with at least this many copies, from 1 to 4.
    #[inline(always)]
    pub(super) fn at_least(&self, copies: usize) -> TileSet {
        TileSet(self.0[copies])
    }

    #[inline(always)]
    fn reach(&self, claim: Claim) -> TileSet {
        claim.reach(self.at_least(1), self.at_least(2))
    }

    /// The discards that these tiles could pong.
    #[inline(always)]
    pub(super) fn pongs(&self) -> TileSet {
        self.reach(Claim::Pong)
    }

    /// The discards that these tiles could chow.
    #[inline(always)]
    pub(super) fn chows(&self) -> TileSet {
        self.reach(Claim::ChowLow) | self.reach(Claim::ChowMiddle) | self.reach(Claim::ChowHigh)
    }

    /// Every claim that these tiles could make of the previous player's discard.
    #[inline(always)]
    pub(super) fn offer(&self, tile: Tile, discarder: Seat) -> Offer {
        let bit = |claim: Claim| u8::from(self.reach(claim).contains(tile)) << claim as u8;
        Offer { tile, discarder, claims: Claim::ALL.map(bit).iter().sum() }
    }
}
