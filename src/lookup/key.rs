//! From one suit's counts to its place in the tables.

use super::data;
use super::layout::{EMPTY_HONOURS, EMPTY_SUIT, INDEX_SHIFT, SLOTS, STEP, high_slot, low_slot};
use crate::tile::{Suit, Tile};

/// One suit's counts, in a form where a tile comes or goes by one addition.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Key(u32);

/// A pattern's index and tallies. The index is valid if the pattern has at most 14 tiles.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Entry(pub(super) u64);

/// Each tile's suit and its step in that suit's key. Specials step by nothing: the tables never see them.
/// The length spares a bounds check.
static SUIT_AND_STEP: [(Suit, u32); 256] = {
    let mut table = [(Suit::ALL[3], 0); 256];
    let mut index = 0;
    while index < Tile::ORDINARY {
        table[index] = (Suit::ALL[index / 9], STEP[index % 9]);
        index += 1;
    }
    table
};

/// Each tile's step in all four keys.
static STEPS: [[u32; 4]; 256] = {
    let (mut steps, mut index) = ([[0; 4]; 256], 0);
    while index < Tile::ORDINARY {
        steps[index][index / 9] = STEP[index % 9];
        index += 1;
    }
    steps
};

impl Key {
    /// The keys of an empty hand.
    pub(crate) const EMPTY: [Self; 4] =
        [Self(EMPTY_SUIT), Self(EMPTY_SUIT), Self(EMPTY_SUIT), Self(EMPTY_HONOURS)];

    /// Which of the four keys a tile belongs to.
    #[inline]
    pub(crate) fn suit_of(tile: Tile) -> usize {
        SUIT_AND_STEP[tile.index()].0 as usize
    }

    #[inline]
    pub(crate) fn with(self, tile: Tile) -> Self {
        Self(self.0 + SUIT_AND_STEP[tile.index()].1)
    }

    #[inline]
    pub(crate) fn without(self, tile: Tile) -> Self {
        Self(self.0 - SUIT_AND_STEP[tile.index()].1)
    }

    /// The four keys of at most 14 tiles.
    #[cfg(feature = "std")]
    #[inline(always)]
    pub(crate) fn of_tiles(tiles: impl Iterator<Item = Tile>) -> [Self; 4] {
        // No key carries into the next, so the four are summed as one number.
        let joined =
            |tile: Tile| STEPS[tile.index()].iter().rfold(0, |all, &step| all << 32 | u128::from(step));
        let sum: u128 = tiles.map(joined).sum();
        let key = |suit: usize| Self(Self::EMPTY[suit].0 + (sum >> (32 * suit)) as u32);
        [key(0), key(1), key(2), key(3)]
    }

    /// A hand's keys with one tile more. Adding its step to all four at once is one vector addition.
    #[inline(always)]
    pub(crate) fn with_tile(keys: &[Self; 4], tile: Tile) -> [Self; 4] {
        let key = |suit: usize| Self(keys[suit].0 + STEPS[tile.index()][suit]);
        [key(0), key(1), key(2), key(3)]
    }

    /// The same with one tile fewer.
    #[cfg(feature = "std")]
    #[inline(always)]
    pub(crate) fn without_tile(keys: &[Self; 4], tile: Tile) -> [Self; 4] {
        let key = |suit: usize| Self(keys[suit].0 - STEPS[tile.index()][suit]);
        [key(0), key(1), key(2), key(3)]
    }

    /// The four keys of counts that are each at most four.
    #[inline]
    pub(crate) fn of_counts(counts: &[u8; Tile::ORDINARY]) -> [Self; 4] {
        // Two multiplications fold eight base-5 digits, one to a byte, into two numbers of four digits.
        let fold = |digits: u64| {
            let twos = digits.wrapping_mul(1 << 8 | 5) >> 8 & 0x00ff_00ff_00ff_00ff;
            let fours = twos.wrapping_mul(1 << 16 | 25);
            (fours >> 48 << 16) as u32 | fours as u32 >> 16
        };
        let suit = |start: usize| {
            Self(EMPTY_SUIT + fold(word(counts, start)) + STEP[8] * u32::from(counts[start + 8]))
        };
        [suit(0), suit(9), suit(18), Self(EMPTY_HONOURS + fold(word(counts, 26) >> 8))]
    }

    #[inline]
    pub(crate) fn entry(self) -> Entry {
        Entry(data::half((self.0 & 0xffff) as usize) + data::half((self.0 >> 16) as usize))
    }
}

impl Entry {
    /// The four entries of counts that are each at most four.
    #[inline(always)]
    pub(super) fn of_counts(counts: &[u8; Tile::ORDINARY]) -> [Self; 4] {
        let entry = |family: usize, low: u64, high: u64| {
            Self(data::slot(family + low_slot(low as u32)) + data::slot(family + high_slot(high)))
        };
        let suit = |start: usize| entry(0, word(counts, start), word(counts, start + 4));
        [suit(0), suit(9), suit(18), entry(SLOTS, word(counts, 23) >> 32, word(counts, 26) >> 40)]
    }

    /// The characters of three-player mahjong: `1m` and `9m` make no runs, so they read as two honours.
    ///
    /// The other five honours of that table do no harm. A set that is drawn whole from them could as
    /// well be drawn from a real kind, since a hand never touches all 27.
    #[inline]
    pub(super) fn of_terminals(ones: u8, nines: u8) -> Self {
        Key(EMPTY_HONOURS + u32::from(ones) * STEP[0] + u32::from(nines) * STEP[1]).entry()
    }

    /// Starts loading what an evaluation reads of this pattern.
    #[cfg(feature = "std")]
    #[inline(always)]
    pub(crate) fn prefetch(self) {
        #[cfg(vectors)]
        super::vector::prefetch::pattern(self.index());
    }

    #[inline]
    pub(super) fn index(self) -> usize {
        (self.0 >> INDEX_SHIFT) as usize
    }
}

/// Eight counts as one number.
#[inline]
pub(super) fn word(counts: &[u8; Tile::ORDINARY], start: usize) -> u64 {
    u64::from_le_bytes(*counts[start..].first_chunk().expect("eight counts are left"))
}
