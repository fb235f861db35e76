//! All that a distance needs before the tables, for a vector of hands at once.

use super::lanes::Lanes;
use crate::lookup::entries::out_of_reach_unless;
use crate::lookup::layout::{MAX_TILES, SPARSE_HONOURS};
use crate::variant::{Form, Variant};

/// By the number of copies: one kind in the low nibble, and one pair in the high.
const KIND_AND_PAIR: [u8; 16] = [0, 0x01, 0x11, 0x11, 0x11, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0];

/// A variant, as tables by the number of tiles.
pub(super) struct BySize {
    three_player: bool,
    /// Not zero where the variant has no hand of this size.
    refused: [u8; 16],
    sets: [u8; 16],
    /// Zero where the form is open.
    seven_pairs: [u8; 16],
    orphans: [u8; 16],
}

impl BySize {
    #[inline]
    pub(super) fn new(variant: Variant) -> Self {
        let reach =
            |form| core::array::from_fn(|tiles| out_of_reach_unless(variant.reaches(form, tiles / 3)));
        const { assert!(MAX_TILES == 14, "15 stands for every larger size") };
        Self {
            three_player: variant.three_player(),
            refused: core::array::from_fn(|tiles| {
                u8::from(tiles % 3 == 0 || !variant.reaches_any(tiles / 3))
            }),
            sets: core::array::from_fn(|tiles| tiles as u8 / 3),
            seven_pairs: reach(Form::SevenPairs),
            orphans: reach(Form::ThirteenOrphans),
        }
    }
}

/// Hands that are checked, and ready to be looked up. Each has a lane.
pub(super) struct Prepared {
    /// Each suit's place in the sparse table of classes.
    pub(super) patterns: [Lanes; 4],
    pub(super) sets: Lanes,
    /// The distance to the nearer of seven pairs and thirteen orphans.
    pub(super) others: Lanes,
}

/// Each lane's bytes times their weights, summed. The second weights apply to each two bytes.
#[inline(always)]
fn weigh(column: Lanes, bytes: [u8; 4], [low, high]: [u32; 2]) -> Lanes {
    column
        .multiply_bytes(column.splat(u32::from_le_bytes(bytes)))
        .multiply_words(column.splat(high << 16 | low))
}

/// Four base-5 digits, the first of which is worth `unit`.
#[inline(always)]
fn digits(column: Lanes, unit: u32) -> Lanes {
    weigh(column, [1, 5, 1, 5], [unit, 25 * unit])
}

/// The sum of each lane's bytes.
#[inline(always)]
fn total(column: Lanes) -> Lanes {
    weigh(column, [1; 4], [1; 2])
}

#[inline(always)]
fn mask(column: Lanes, bits: u32) -> Lanes {
    column.and(column.splat(bits))
}

/// The tiles missing from 14, given some that all count and some of which only `most` do.
#[inline(always)]
fn short_of_14(all: Lanes, some: Lanes, most: u32) -> Lanes {
    all.splat(14).excess_bytes(all.add(some.min_bytes(all.splat(most))))
}

/// Prepares the first `Lanes::HANDS` hands, unless one of them is no hand of the variant.
///
/// # Safety
/// The processor has AVX2.
#[inline(always)]
pub(super) unsafe fn prepare(hands: &[[u8; 34]], by_size: &BySize) -> Option<Prepared> {
    // Each name has the first of a column's four tiles.
    // SAFETY: the caller's promise.
    let ([m1, m5, m9, p4], [p8, ..], [s1, s5, s9, z4]) =
        unsafe { (Lanes::columns(hands, 0), Lanes::columns(hands, 16), Lanes::columns(hands, 18)) };
    let p8 = mask(p8, 0xffff);

    let (mut most, mut copies, mut tallies) = (m1, m1, m1.look_up(&KIND_AND_PAIR));
    for column in [m5, m9, p4, p8, s1, s5, s9, z4] {
        most = most.max_bytes(column);
        copies = copies.add(column);
        tallies = tallies.add(column.look_up(&KIND_AND_PAIR));
    }
    // Once this passes, none of the sums above has carried.
    let mut faults = most.excess_bytes(most.splat(0x0404_0404));
    let tiles = total(copies).min_bytes(copies.splat(15));
    faults = faults.or(mask(tiles.look_up(&by_size.refused), 0xff));

    let honours = m1.splat(SPARSE_HONOURS as u32);
    let characters = if by_size.three_player {
        faults = faults.or(m1.shift_right(8)).or(m5);
        // `1m` and `9m` read as two honours, as in `Entry::of_terminals`.
        honours.add(m1).add(weigh(m9, [5, 0, 0, 0], [1, 0]))
    } else {
        digits(m1, 1).add(digits(m5, 625)).add(weigh(m9, [25, 0, 0, 0], [15_625, 0]))
    };
    if !faults.is_zero() {
        return None;
    }
    let patterns = [
        characters,
        weigh(m9, [0, 1, 5, 25], [1, 1]).add(digits(p4, 125)).add(weigh(p8, [5, 25, 0, 0], [15_625, 0])),
        digits(s1, 1).add(digits(s5, 625)).add(weigh(s9, [25, 0, 0, 0], [15_625, 0])),
        weigh(s9, [0, 1, 5, 25], [1, 1]).add(digits(z4, 125)).add(honours),
    ];

    let mut orphans = s9.look_up(&KIND_AND_PAIR).add(z4.look_up(&KIND_AND_PAIR));
    for (column, bits) in [(m1, 0xff), (m9, 0xffff), (p8, 0xff00), (s1, 0xff)] {
        orphans = orphans.add(mask(column.look_up(&KIND_AND_PAIR), bits));
    }
    let (tallies, orphans) = (total(tallies), total(orphans));
    let seven_pairs =
        short_of_14(tallies.shift_right(4), mask(tallies, 15), 7).or(tiles.look_up(&by_size.seven_pairs));
    let orphans =
        short_of_14(mask(orphans, 15), orphans.shift_right(4), 1).or(tiles.look_up(&by_size.orphans));
    Some(Prepared {
        patterns,
        sets: tiles.look_up(&by_size.sets),
        others: mask(seven_pairs.min_bytes(orphans), 0xff),
    })
}
