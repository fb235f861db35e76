//! Sizes, keys and bit layouts. Compiled into both the generator and the library.
//!
//! A *pattern* is one suit's tile counts. A *target* is a number of sets, with or without the pair.

/// The most tiles that a pattern holds.
pub const MAX_TILES: usize = 14;
/// Patterns of a numbered suit, then patterns of the honours.
pub const PATTERNS: usize = 405_350 + 43_130;
/// Zero to four sets, each without and with the pair.
pub const TARGETS: usize = 10;

pub const fn target(sets: usize, pair: bool) -> usize {
    2 * sets + pair as usize
}

/// The target that is left of `whole` once `part` is met, if `part` fits.
pub const fn remainder(whole: usize, part: usize) -> Option<usize> {
    if part <= whole && part % 2 <= whole % 2 { Some(whole - part) } else { None }
}

// A key holds two base-5 numbers: ranks 1-4 in its low 16 bits and the other ranks in its high 16.
// Each, offset by the key of the empty pattern, is a position in the table of halves.

/// Padded, so that a mask serves as the bounds check.
pub const HALVES: usize = (625 + 3125 + 625 + 125_usize).next_power_of_two();
pub const EMPTY_SUIT: u32 = 625 << 16;
pub const EMPTY_HONOURS: u32 = 4375 << 16 | 3750;
/// What one tile of each rank adds to a key.
pub const STEP: [u32; 9] = [1, 5, 25, 125, 1 << 16, 5 << 16, 25 << 16, 125 << 16, 625 << 16];

// Bare counts, a byte for each rank, reach the same entries without a key. One multiplication hashes a
// half to its slot in a second table of halves. The multipliers come from a search for those that put
// the small halves on the fewest cache lines; the generator checks that no two halves share a slot.

/// The slots of one family. The honours' follow the suits'.
pub const SLOTS: usize = (1 << 10) + (1 << 12);

/// The slot of ranks 1-4.
#[inline]
pub const fn low_slot(counts: u32) -> usize {
    (counts.wrapping_mul(0x0132_007c) >> 22) as usize
}

/// The slot of the other ranks. Only the low five bytes count.
#[inline]
pub const fn high_slot(counts: u64) -> usize {
    (1 << 10) + (counts.wrapping_mul(0x56_0052_0022 << 24) >> 52) as usize
}

// The entries of a key's two halves add up to the pattern's dense index and its tallies. The tallies
// of four suits add up again without a carry, as long as the hand has at most 14 tiles.

pub const TILES_SHIFT: u32 = 0;
pub const KINDS_SHIFT: u32 = 8;
pub const PAIRS_SHIFT: u32 = 12;
pub const ORPHAN_KINDS_SHIFT: u32 = 16;
pub const ORPHAN_PAIRS_SHIFT: u32 = 20;
pub const INDEX_SHIFT: u32 = 45;
/// The table of classes is padded to this length, so that any index is in range.
pub const INDICES: usize = 1 << (64 - INDEX_SHIFT);

// Vector kernels would pay dearly for the halves, so they read a second, sparse table of classes. A
// pattern's place there is all its counts as one base-5 number.

/// Where the honours begin.
pub const SPARSE_HONOURS: usize = 5_usize.pow(9);
pub const SPARSE: usize = SPARSE_HONOURS + 5_usize.pow(7);

/// Tables over classes have this many rows and columns, so that any byte is in range.
pub const CLASSES: usize = 256;
/// A verdict is the distance, with the set of one suit's optimal targets above it.
pub const OPTIMAL_SHIFT: u32 = 4;

// A row is three words. Each has three cells of 18 bits, one for each target: nine bits of spare ranks,
// then nine of useful ranks. Above them, word N holds the ranks with more than N copies. That makes the
// top of word 0 the cell of the empty target too: every tile is spare, and none is useful.

pub const ROW_WORDS: usize = 3;
pub const CELL_BITS: u32 = 18;
pub const USEFUL_SHIFT: u32 = 9;
pub const COPIES_SHIFT: u32 = 3 * CELL_BITS;

/// The word and the first bit of a target's cell.
pub const fn cell(target: usize) -> (usize, u32) {
    match target {
        0 => (0, COPIES_SHIFT),
        _ => ((target - 1) / 3, (target - 1) as u32 % 3 * CELL_BITS),
    }
}

// A shape is one way to read a complete pattern. From the low bits up: a nibble of copies for each
// rank, the pair's rank plus one, up to four set codes, and their number. Shapes are sorted by family, target and
// pattern, and the table ends with a word that matches no pattern.

pub const SHAPE_PAIR_SHIFT: u32 = 36;
pub const SHAPE_SETS_SHIFT: u32 = 40;
pub const SET_BITS: u32 = 5;
pub const SHAPE_SIZE_SHIFT: u32 = SHAPE_SETS_SHIFT + 4 * SET_BITS;
/// Set code 0 is no set; a triplet is its rank plus this.
pub const TRIPLET_CODE: u8 = 1;
/// A run is its lowest rank plus this.
pub const RUN_CODE: u8 = 10;

// The complete patterns of each family and target are also stored sideways, in blocks. A block has a plane for
// each rank and each N below four, with a bit for each pattern that has more than N copies of that rank. The
// patterns that pad a block have four of every rank, so any cap rules them out.

/// The words of a plane.
pub const BLOCK_WORDS: usize = 4;
