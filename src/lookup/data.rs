//! The generator's output, read in place.

use super::layout::*;

pub(super) type Row = [u8; 8 * ROW_WORDS];
pub(super) type PlaneBlock = [[[u8; 8 * BLOCK_WORDS]; 4]; 9];
/// For one number of sets, by two classes.
pub(super) type Verdicts = [[u8; 2]; CLASSES * CLASSES];

#[repr(C, align(64))]
pub(super) struct Aligned<T>(pub(super) T);

macro_rules! embed {
    ($name:ident, $file:literal, $bytes:expr) => {
        pub(super) static $name: Aligned<[u8; $bytes]> =
            Aligned(*include_bytes!(concat!(env!("OUT_DIR"), "/", $file)));
    };
}

embed!(HALF_TABLE, "halves.bin", HALVES * 8);
embed!(SLOT_TABLE, "slots.bin", 2 * SLOTS * 8);
embed!(CLASS_TABLE, "classes.bin", INDICES);
#[cfg(vectors)]
embed!(SPARSE_TABLE, "sparse.bin", super::layout::SPARSE);
embed!(PROFILE_TABLE, "profiles.bin", CLASSES * TARGETS);
embed!(MERGE_TABLE, "merges.bin", CLASSES * CLASSES);
embed!(VERDICT_TABLE, "verdicts.bin", 5 * CLASSES * CLASSES * 2);
#[cfg(not(derived_tables))]
embed!(ROW_TABLE, "rows.bin", PATTERNS * ROW_WORDS * 8);
embed!(SHAPE_START_TABLE, "shape_starts.bin", (2 * TARGETS + 1) * 2);
#[cfg(not(derived_tables))]
embed!(FIRST_SHAPE_TABLE, "first_shapes.bin", PATTERNS * 2);
embed!(PLANE_START_TABLE, "plane_starts.bin", 2 * TARGETS + 1);
static PLANE_TABLE: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/planes.bin"));
static SHAPE_TABLE: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/shapes.bin"));

#[inline]
pub(super) fn half(position: usize) -> u64 {
    u64::from_le_bytes(HALF_TABLE.0.as_chunks().0[position % HALVES])
}

#[inline]
pub(super) fn slot(slot: usize) -> u64 {
    u64::from_le_bytes(SLOT_TABLE.0.as_chunks().0[slot])
}

#[inline]
pub(super) fn class(pattern: usize) -> u8 {
    CLASS_TABLE.0[pattern]
}

pub(super) fn profile(class: u8) -> [u8; TARGETS] {
    PROFILE_TABLE.0.as_chunks().0[usize::from(class)]
}

#[inline]
pub(super) fn merge(a: u8, b: u8) -> u8 {
    MERGE_TABLE.0.as_chunks::<CLASSES>().0[usize::from(a)][usize::from(b)]
}

#[inline]
pub(super) fn verdicts(sets: usize) -> &'static Verdicts {
    &VERDICT_TABLE.0.as_chunks().0.as_chunks().0[sets]
}

#[inline]
pub(super) fn verdict(sets: usize, own: u8, rest: u8) -> u16 {
    u16::from_le_bytes(verdicts(sets)[usize::from(own) * CLASSES + usize::from(rest)])
}

#[cfg(not(derived_tables))]
#[inline]
pub(super) fn row_bytes(pattern: usize) -> &'static Row {
    &ROW_TABLE.0.as_chunks().0[pattern]
}

#[inline]
pub(super) fn words(row: &Row) -> [u64; ROW_WORDS] {
    let word = |word: usize| u64::from_le_bytes(row.as_chunks().0[word]);
    [word(0), word(1), word(2)]
}

/// Where the shapes of a target begin; the honours' targets follow the suits'.
pub(super) fn shape_start(target: usize) -> usize {
    u16::from_le_bytes(SHAPE_START_TABLE.0.as_chunks().0[target]).into()
}

/// Where a complete pattern's shapes begin; past the end for any other pattern.
#[cfg(not(derived_tables))]
#[inline]
pub(super) fn first_shape(pattern: usize) -> usize {
    u16::from_le_bytes(FIRST_SHAPE_TABLE.0.as_chunks().0[pattern]).into()
}

#[inline]
pub(super) fn shapes() -> &'static [[u8; 8]] {
    SHAPE_TABLE.as_chunks().0
}

/// The blocks of a target; the honours' targets follow the suits'.
#[inline]
pub(super) fn plane_blocks(target: usize) -> &'static [PlaneBlock] {
    let start = |target: usize| usize::from(PLANE_START_TABLE.0[target]);
    &PLANE_TABLE.as_chunks().0.as_chunks().0.as_chunks().0[start(target)..start(target + 1)]
}

/// The patterns of a block that have more than this many copies of a rank.
#[inline(always)]
pub(super) fn plane(block: &PlaneBlock, rank: usize, copies: u8) -> [u64; BLOCK_WORDS] {
    core::array::from_fn(|word| u64::from_le_bytes(block[rank][usize::from(copies)].as_chunks().0[word]))
}
