//! A concealed hand that is cheap to copy and to change.

use crate::copies::Copies;
use crate::distance::{Distance, Evaluation};
use crate::hand::Hand;
use crate::lookup::IndexedHand;
use crate::meld::Claim;
use crate::tile::Tile;
use crate::tile_set::TileSet;

#[derive(Clone, Copy)]
pub(super) struct Holding {
    indexed: IndexedHand,
    copies: Copies,
    sets: usize,
}

impl Holding {
    pub(super) fn of(hand: &Hand) -> Self {
        let tiles = hand.concealed().iter();
        Self { indexed: IndexedHand::of(tiles.clone()), copies: Copies::of(tiles), sets: hand.size() / 3 }
    }

    /// Only for a tile of which fewer than four are held.
    #[inline(always)]
    pub(super) fn with(mut self, tile: Tile) -> Self {
        self.copies.add(tile);
        self.indexed.add(tile);
        self
    }

    /// Only for a held tile.
    #[inline(always)]
    pub(super) fn without(mut self, tile: Tile) -> Self {
        self.copies.remove(tile);
        self.indexed.remove(tile);
        self
    }

    /// Only for a tile that is [`claimable`](Self::claimable) this way.
    #[inline(always)]
    pub(super) fn claiming(self, tile: Tile, claim: Claim) -> Self {
        let [a, b] = claim.partners(tile);
        Self { sets: self.sets - 1, ..self.without(a).without(b) }
    }

    /// The distance after [`claiming`](Self::claiming), and quicker.
    #[inline(always)]
    pub(super) fn distance_claiming(&self, tile: Tile, claim: Claim) -> Distance {
        self.indexed.distance_without(claim.partners(tile), self.sets - 1)
    }

    /// The tiles that could share a run with a held tile of another kind.
    #[inline(always)]
    pub(super) fn neighbours(&self) -> TileSet {
        const ONES: u64 = 1 | 1 << 9 | 1 << 18;
        const BELOW_NINE: u64 = 0xff * ONES;
        let (up, down) = (|tiles: u64| (tiles & BELOW_NINE) << 1, |tiles: u64| tiles >> 1 & BELOW_NINE);
        let held = self.kinds().0;
        TileSet(up(held | up(held)) | down(held | down(held)))
    }

    /// The held tiles that could share a set with no other.
    #[inline(always)]
    pub(super) fn lone(&self) -> TileSet {
        self.kinds() - self.copies.at_least(2) - self.neighbours()
    }

    /// The discards that could be melded this way.
    #[inline(always)]
    pub(super) fn claimable(&self, claim: Claim) -> TileSet {
        self.copies.claimable(claim)
    }

    /// The discards that could be melded in a run.
    #[inline(always)]
    pub(super) fn chows(&self) -> TileSet {
        self.copies.chows()
    }

    #[inline(always)]
    pub(super) fn kinds(&self) -> TileSet {
        self.copies.at_least(1)
    }

    #[inline(always)]
    pub(super) fn distance(&self) -> Distance {
        self.indexed.distance(self.sets)
    }

    #[inline(always)]
    pub(super) fn evaluate(&self) -> Evaluation {
        self.indexed.evaluate(self.sets)
    }

    pub(super) fn copies(&self, tile: Tile) -> u64 {
        (1..5).map(|copies| u64::from(self.copies.at_least(copies).contains(tile))).sum()
    }

    /// The sets that the concealed tiles must make.
    pub(super) fn sets(&self) -> usize {
        self.sets
    }

    /// A hash of the tiles and the salt, whose high bits are well mixed.
    #[inline(always)]
    pub(super) fn fingerprint(&self, salt: u8) -> u64 {
        (1..5).fold(u64::from(salt) << 8, |hash, copies| {
            (hash.rotate_left(32) ^ self.copies.at_least(copies).0).wrapping_mul(0x9e37_79b9_7f4a_7c15)
        })
    }
}
