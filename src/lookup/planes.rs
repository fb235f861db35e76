//! Holds one suit against all the complete patterns of a target, a block of them at a time.

use super::data;
use super::layout::{BLOCK_WORDS, TARGETS};
use crate::tile::Tile;
use crate::tile_set::TileSet;
use core::ops::{BitAnd, BitOr, BitXor, Not};

/// The most copies of each kind that the concealed part of a winning hand may have.
pub(crate) type Caps = [u8; Tile::ORDINARY];

/// A bit for each pattern of a block.
#[derive(Clone, Copy, PartialEq)]
struct Plane([u64; BLOCK_WORDS]);

macro_rules! word_by_word {
    ($($trait:ident $method:ident),*) => {$(
        impl $trait for Plane {
            type Output = Self;
            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self(core::array::from_fn(|word| self.0[word].$method(other.0[word])))
            }
        }
    )*};
}
word_by_word!(BitAnd bitand, BitOr bitor, BitXor bitxor);

impl Not for Plane {
    type Output = Self;
    #[inline(always)]
    fn not(self) -> Self {
        self ^ Self::all(true)
    }
}

impl Plane {
    #[inline(always)]
    fn all(bit: bool) -> Self {
        Self([u64::from(bit).wrapping_neg(); BLOCK_WORDS])
    }

    #[inline(always)]
    fn any(self) -> bool {
        self.0.iter().fold(0, |bits, word| bits | word) != 0
    }
}

/// The useful and the spare tiles.
pub(super) type TileSets = [TileSet; 2];

/// A suit in which at least one kind has a cap below four.
pub(super) struct CappedSuit<'a> {
    pub(super) suit: usize,
    pub(super) counts: &'a [u8; Tile::ORDINARY],
    pub(super) caps: &'a Caps,
    /// Its kinds that are held, and those with such a cap.
    pub(super) held: TileSet,
    pub(super) capped: TileSet,
}

impl CappedSuit<'_> {
    /// Looks for the target's patterns that keep the caps and use at least `shared` held tiles. If there are
    /// any, says which of the tiles `in_doubt` they make useful and spare.
    pub(super) fn meets(&self, target: usize, shared: u8, in_doubt: TileSets) -> Option<TileSets> {
        let (mut met, [mut useful, mut spare]) = (false, in_doubt);
        for block in data::plane_blocks(if self.suit == 3 { TARGETS + target } else { target }) {
            let more_than =
                |tile: Tile, copies: u8| Plane(data::plane(block, tile.index() - 9 * self.suit, copies));
            let count = |tile: Tile| self.counts[tile.index()];

            // Each pattern has a counter of four bits, which overflows at the last tile that it must use.
            let mut counter = [1, 2, 4, 8].map(|bit| Plane::all(shared.wrapping_neg() & bit != 0));
            let mut nearest = Plane::all(shared == 0);
            for tile in self.held {
                for copy in 0..count(tile) {
                    let mut carry = more_than(tile, copy);
                    counter.iter_mut().for_each(|bit| (*bit, carry) = (*bit ^ carry, *bit & carry));
                    nearest = nearest | carry;
                }
            }
            for tile in self.capped {
                nearest = nearest & !more_than(tile, self.caps[tile.index()]);
            }
            if !nearest.any() {
                continue;
            }
            met = true;
            useful = useful.iter().filter(|&tile| !(nearest & more_than(tile, count(tile))).any()).collect();
            spare =
                spare.iter().filter(|&tile| !(nearest & !more_than(tile, count(tile) - 1)).any()).collect();
            if (useful | spare).is_empty() {
                break;
            }
        }
        met.then(|| [in_doubt[0] - useful, in_doubt[1] - spare])
    }
}
