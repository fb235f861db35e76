//! Sets and multisets of tile kinds.

use crate::tile::{Suit, Tile};
use core::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Index, Sub};

/// A set of tile kinds. It iterates in index order and prints in canonical notation.
///
/// ```
/// use suitwise::TileSet;
///
/// let tiles: TileSet = "147m15z".parse()?;
/// assert_eq!((tiles & TileSet::ORPHANS).to_string(), "1m15z");
/// # Ok::<(), suitwise::ParseError>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct TileSet(pub(crate) u64);

impl TileSet {
    /// No tile.
    pub const EMPTY: Self = Self(0);
    /// The 34 ordinary kinds.
    pub const ORDINARY: Self = Self((1 << Tile::ORDINARY) - 1);
    /// The contest's three specials.
    pub const SPECIALS: Self = Self(0b111 << Tile::ORDINARY);
    /// Ones, nines and honours.
    pub const ORPHANS: Self = Self(0x101 | 0x101 << 9 | 0x101 << 18 | 0x7f << 27);
    /// `2m` to `8m`, which three-player mahjong leaves in the box.
    pub(crate) const MIDDLE_CHARACTERS: Self = Self(0xfe);

    /// Every tile of a suit.
    #[inline]
    pub const fn of_suit(suit: Suit) -> Self {
        Self(0x1ff << (9 * suit as u32) & Self::ORDINARY.0)
    }

    /// The set whose [`bits`](Self::bits) these are, if each names a tile.
    #[inline]
    pub const fn from_bits(bits: u64) -> Option<Self> {
        if bits >> Tile::KINDS == 0 { Some(Self(bits)) } else { None }
    }

    /// Bit N stands for the tile of index N.
    #[inline]
    pub const fn bits(self) -> u64 {
        self.0
    }

    /// Whether the tile is in the set.
    #[inline]
    pub const fn contains(self, tile: Tile) -> bool {
        self.0 >> tile.0 & 1 == 1
    }

    /// The number of kinds.
    #[inline]
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether there is no tile.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The tiles in index order.
    #[inline]
    pub const fn iter(self) -> TileSetIter {
        TileSetIter(self.0)
    }
}

impl From<Tile> for TileSet {
    #[inline]
    fn from(tile: Tile) -> Self {
        Self(1 << tile.0)
    }
}

impl BitOr for TileSet {
    type Output = Self;
    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for TileSet {
    type Output = Self;
    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for TileSet {
    type Output = Self;
    #[inline]
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl BitOrAssign for TileSet {
    #[inline]
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

impl BitAndAssign for TileSet {
    #[inline]
    fn bitand_assign(&mut self, other: Self) {
        self.0 &= other.0;
    }
}

impl FromIterator<Tile> for TileSet {
    fn from_iter<I: IntoIterator<Item = Tile>>(tiles: I) -> Self {
        tiles.into_iter().fold(Self::EMPTY, |set, tile| set | tile.into())
    }
}

impl IntoIterator for TileSet {
    type Item = Tile;
    type IntoIter = TileSetIter;
    #[inline]
    fn into_iter(self) -> TileSetIter {
        self.iter()
    }
}

/// The tiles of a [`TileSet`].
#[derive(Clone, Debug)]
pub struct TileSetIter(u64);

impl Iterator for TileSetIter {
    type Item = Tile;

    #[inline]
    fn next(&mut self) -> Option<Tile> {
        let tile = (self.0 != 0).then_some(Tile(self.0.trailing_zeros() as u8))?;
        self.0 &= self.0 - 1;
        Some(tile)
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        let len = self.0.count_ones() as usize;
        (len, Some(len))
    }
}

impl DoubleEndedIterator for TileSetIter {
    #[inline]
    fn next_back(&mut self) -> Option<Tile> {
        let index = self.0.checked_ilog2()?;
        self.0 ^= 1 << index;
        Some(Tile(index as u8))
    }
}

impl ExactSizeIterator for TileSetIter {}
impl core::iter::FusedIterator for TileSetIter {}

/// For eight bits, a byte of ones for each that is set.
pub(crate) static BYTE_MASKS: [u64; 256] = {
    let (mut masks, mut bits) = ([0; 256], 1);
    while bits < 256 {
        masks[bits] = masks[bits >> 1] << 8 | ((bits as u64 & 1) * 0xff);
        bits += 1;
    }
    masks
};

/// Zero to four copies of each kind: the tiles that have been seen, say, or those that have not.
///
/// ```
/// use suitwise::{Tile, TileCounts};
///
/// let seen: TileCounts = "55m777z".parse()?;
/// assert_eq!(seen[Tile::RED], 3);
/// assert_eq!(seen.total("5m6m".parse()?), 2);
/// # Ok::<(), suitwise::ParseError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct TileCounts(pub(crate) [u8; Tile::KINDS]);

/// There are only four copies of a tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a fifth copy of {0}; there are only four")]
pub struct FifthCopy(pub Tile);

impl TileCounts {
    /// No tile.
    pub const EMPTY: Self = Self([0; Tile::KINDS]);

    /// Adds one copy.
    #[inline]
    pub fn add(&mut self, tile: Tile) -> Result<(), FifthCopy> {
        let count = &mut self.0[tile.index()];
        if *count == 4 {
            return Err(FifthCopy(tile));
        }
        *count += 1;
        Ok(())
    }

    /// Takes one copy away, and says whether there was one.
    #[inline]
    pub fn remove(&mut self, tile: Tile) -> bool {
        let count = &mut self.0[tile.index()];
        let present = *count > 0;
        *count -= u8::from(present);
        present
    }

    /// The copies of all these kinds together.
    #[inline]
    pub fn total(&self, tiles: TileSet) -> u32 {
        // Eight kinds at a time, since a loop over the tiles would end on a mispredicted branch.
        let sums = self.0.chunks(8).zip(tiles.0.to_le_bytes()).fold(0, |sums, (counts, bits)| {
            let mut eight = [0; 8];
            eight[..counts.len()].copy_from_slice(counts);
            sums + (u64::from_le_bytes(eight) & BYTE_MASKS[usize::from(bits)])
        });
        (sums.wrapping_mul(u64::from_le_bytes([1; 8])) >> 56) as u32
    }

    /// The kinds with at least one copy.
    pub fn kinds(&self) -> TileSet {
        TileSet(self.0.iter().rev().fold(0, |bits, &count| bits << 1 | u64::from(count > 0)))
    }

    /// Every copy, in index order.
    pub fn iter(&self) -> impl Iterator<Item = Tile> + Clone + use<> {
        (0..).zip(self.0).flat_map(|(index, count)| core::iter::repeat_n(Tile(index), count.into()))
    }

    /// The counts by tile index.
    #[inline]
    pub const fn as_array(&self) -> &[u8; Tile::KINDS] {
        &self.0
    }
}

impl Default for TileCounts {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl Index<Tile> for TileCounts {
    type Output = u8;
    #[inline]
    fn index(&self, tile: Tile) -> &u8 {
        &self.0[tile.index()]
    }
}
