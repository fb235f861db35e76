//! A hand's tiles as three words, to which the shortcuts of the parser add a tile at a time.

use crate::hand::{Hand, legal_size};
use crate::tile::Tile;

/// In the first two words, the low nibbles count the first 16 kinds and the high nibbles the next 16. The bytes of
/// the third count the last two kinds, and then the red fives of each suit, all tiles, and what was declined.
pub(super) type Tallies = [u64; 3];

const RED_FIVES: usize = 2;
const TILES: usize = 5;
pub(super) const DECLINED: usize = 6;

/// What one tile adds.
#[inline]
pub(super) const fn tallies_of(kind: usize, red: bool) -> Tallies {
    let mut tallies = [0, 0, 1 << (8 * TILES) | (red as u64) << (8 * (RED_FIVES + kind / 9))];
    match kind {
        0..32 => tallies[kind / 8 % 2] = 1 << (8 * (kind % 8) + 4 * (kind / 16)),
        _ => tallies[2] |= 1 << (8 * (kind - 32)),
    }
    tallies
}

/// The tiles of a legal hand.
pub(super) struct Tally {
    counts: [u8; Tile::ORDINARY],
    size: u8,
    reds: [u8; 3],
}

impl Tally {
    /// From the sum for fewer than 256 tiles, if they are a hand.
    #[inline(always)]
    pub(super) fn of([a, b, c]: Tallies) -> Option<Self> {
        const NIBBLES: u64 = u64::MAX / 0xff * 15;
        let bytes = c.to_le_bytes();
        // With so few tiles, no nibble has overflowed.
        if bytes[DECLINED] > 0 || bytes[TILES] > 14 {
            return None;
        }
        // Two red fives in one suit are rare, and may be the backs in a kong such as `0880p`.
        if c & (0xfe_fefe << (8 * RED_FIVES)) != 0 {
            return None;
        }
        let counts = [a & NIBBLES, b & NIBBLES, a >> 4 & NIBBLES, b >> 4 & NIBBLES, c].map(u64::to_le_bytes);
        let counts = *counts.as_flattened().first_chunk()?;
        Some(Self { size: legal_size(&counts)?, counts, reds: *bytes[RED_FIVES..].first_chunk()? })
    }

    #[inline(always)]
    pub(super) fn hand(&self) -> Hand {
        Hand::of_legal_counts(&self.counts, self.size, self.reds)
    }
}
