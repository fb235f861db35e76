//! A hand's counts as bit planes, so that "which kinds do I hold twice?" is one load.

use crate::meld::Claim;
use crate::tile::Tile;
use crate::tile_set::TileSet;

/// Word N has the kinds with at least N copies. Words 0 and 5 never change: with them, the same operation
/// serves the four between, and a vector takes them at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Copies([u64; 6]);

// The loops run over `1..5`: with `1..=4`, a build with one codegen unit does not vectorise them.
impl Copies {
    pub(crate) const NONE: Self = Self([!0, 0, 0, 0, 0, 0]);

    #[inline(always)]
    pub(crate) fn of(tiles: impl Iterator<Item = Tile>) -> Self {
        let mut copies = Self::NONE;
        for tile in tiles {
            copies.add(tile);
        }
        copies
    }

    #[inline(always)]
    pub(crate) fn add(&mut self, tile: Tile) {
        let (bit, old) = (1 << tile.0, self.0);
        for copies in 1..5 {
            self.0[copies] = old[copies] | old[copies - 1] & bit;
        }
    }

    #[inline(always)]
    pub(crate) fn remove(&mut self, tile: Tile) {
        let (bit, old) = (1 << tile.0, self.0);
        for copies in 1..5 {
            self.0[copies] = old[copies] & !bit | old[copies + 1];
        }
    }

    /// The kinds with at least this many copies, from 1 to 4.
    #[inline(always)]
    pub(crate) fn at_least(&self, copies: usize) -> TileSet {
        TileSet(self.0[copies])
    }

    /// The discards that these tiles could claim in this way.
    #[inline(always)]
    pub(crate) fn claimable(&self, claim: Claim) -> TileSet {
        claim.reach(self.at_least(1), self.at_least(2))
    }

    /// The discards that these tiles could pong.
    #[inline(always)]
    pub(crate) fn pongs(&self) -> TileSet {
        self.claimable(Claim::Pong)
    }

    /// The discards that these tiles could chow.
    #[inline(always)]
    pub(crate) fn chows(&self) -> TileSet {
        self.claimable(Claim::ChowLow) | self.claimable(Claim::ChowMiddle) | self.claimable(Claim::ChowHigh)
    }
}
