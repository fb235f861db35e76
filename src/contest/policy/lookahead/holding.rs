//! A concealed hand that is cheap to copy and to change.

use crate::distance::{Distance, Evaluation};
use crate::hand::Hand;
use crate::lookup::Kept;
use crate::meld::Claim;
use crate::tile::Tile;
use crate::tile_set::TileSet;

#[derive(Clone, Copy)]
pub(super) struct Holding {
    kept: Kept,
    /// Word N has the kinds with more than N copies.
    copies: [u64; 4],
    sets: usize,
}

impl Holding {
    pub(super) fn of(hand: &Hand) -> Self {
        let mut holding = Self { kept: Kept::of(std::iter::empty()), copies: [0; 4], sets: hand.size() / 3 };
        hand.concealed().iter().for_each(|tile| holding = holding.with(tile));
        holding
    }

    /// Only for a tile of which fewer than four are held.
    #[inline(always)]
    pub(super) fn with(mut self, tile: Tile) -> Self {
        let (bit, [a, b, c, d]) = (1 << tile.0, self.copies);
        self.copies = [a | bit, b | a & bit, c | b & bit, d | c & bit];
        self.kept.add(tile);
        self
    }

    /// Only for a held tile.
    #[inline(always)]
    pub(super) fn without(mut self, tile: Tile) -> Self {
        let (rest, [a, b, c, d]) = (!(1 << tile.0), self.copies);
        self.copies = [a & rest | b, b & rest | c, c & rest | d, d & rest];
        self.kept.remove(tile);
        self
    }

    /// Only for a tile within the claim's [`reach`](Self::reach).
    #[inline(always)]
    pub(super) fn claiming(self, tile: Tile, claim: Claim) -> Self {
        let [a, b] = claim.partners(tile);
        Self { sets: self.sets - 1, ..self.without(a).without(b) }
    }

    /// The distance after [`claiming`](Self::claiming), and quicker.
    #[inline(always)]
    pub(super) fn distance_claiming(&self, tile: Tile, claim: Claim) -> Distance {
        self.kept.distance_without(claim.partners(tile), self.sets - 1)
    }

    /// The tiles that could share a run with a held tile of another kind.
    #[inline(always)]
    pub(super) fn neighbours(&self) -> TileSet {
        const ONES: u64 = 1 | 1 << 9 | 1 << 18;
        const BELOW_NINE: u64 = 0xff * ONES;
        let (up, down) = (|tiles: u64| (tiles & BELOW_NINE) << 1, |tiles: u64| tiles >> 1 & BELOW_NINE);
        let held = self.copies[0];
        TileSet(up(held | up(held)) | down(held | down(held)))
    }

    /// The held tiles that could share a set with no other.
    #[inline(always)]
    pub(super) fn lone(&self) -> TileSet {
        self.kinds() - TileSet(self.copies[1]) - self.neighbours()
    }

    /// The discards that could be melded this way.
    #[inline(always)]
    pub(super) fn reach(&self, claim: Claim) -> TileSet {
        claim.reach(self.kinds(), TileSet(self.copies[1]))
    }

    /// The discards that could be melded in a run.
    #[inline(always)]
    pub(super) fn chows(&self) -> TileSet {
        self.reach(Claim::ChowLow) | self.reach(Claim::ChowMiddle) | self.reach(Claim::ChowHigh)
    }

    #[inline(always)]
    pub(super) fn kinds(&self) -> TileSet {
        TileSet(self.copies[0])
    }

    #[inline(always)]
    pub(super) fn distance(&self) -> Distance {
        self.kept.distance(self.sets)
    }

    #[inline(always)]
    pub(super) fn evaluate(&self) -> Evaluation {
        self.kept.evaluate(self.sets)
    }

    pub(super) fn copies(&self, tile: Tile) -> u64 {
        self.copies.iter().map(|word| word >> tile.0 & 1).sum()
    }

    /// The sets that the concealed tiles must make.
    pub(super) fn sets(&self) -> usize {
        self.sets
    }

    /// A hash of the tiles and the salt, whose high bits are well mixed.
    #[inline(always)]
    pub(super) fn fingerprint(&self, salt: u8) -> u64 {
        self.copies.iter().fold(u64::from(salt) << 8, |hash, word| {
            (hash.rotate_left(32) ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15)
        })
    }
}
