//! Reads the useful and the spare ranks out of a hand's four rows.

use super::data::{self, Row};
use super::layout::*;
use core::hint::select_unpredictable;

pub(super) const RANKS: u64 = 0x1ff;

/// The bits of a row that belong to some targets. The fourth word only pads.
#[derive(Clone, Copy)]
#[repr(C, align(32))]
pub(crate) struct Selection(pub(super) [u64; ROW_WORDS + 1]);

static SELECTIONS: [Selection; 1 << TARGETS] = {
    let mut selections = [Selection([0; ROW_WORDS + 1]); 1 << TARGETS];
    let mut targets: usize = 1;
    while targets < 1 << TARGETS {
        let (word, shift) = cell(targets.trailing_zeros() as usize);
        selections[targets] = selections[targets & (targets - 1)];
        selections[targets].0[word] |= ((1 << CELL_BITS) - 1) << shift;
        targets += 1;
    }
    selections
};

/// The selection of a verdict's optimal targets, or of none unless the standard form is `nearest`.
#[inline(always)]
pub(super) fn selection(verdict: u16, nearest: bool) -> &'static Selection {
    let mask = select_unpredictable(nearest, ((1 << TARGETS) - 1) << OPTIMAL_SHIFT, 0);
    &SELECTIONS[(usize::from(verdict) & mask) >> OPTIMAL_SHIFT]
}

/// What seven pairs adds to the tile sets, as masks of all ones or none.
#[derive(Clone, Copy)]
pub(super) struct Pairs {
    /// No form is nearer. Singles are then useful, and third copies spare.
    pub(super) nearest: i32,
    /// Fewer than seven kinds, so that any new kind is useful too.
    pub(super) few_kinds: i32,
    /// More than seven, so that singles are spare too.
    pub(super) many_kinds: i32,
}

impl Pairs {
    #[inline(always)]
    pub(super) fn new(nearest: bool, kinds: u8) -> Self {
        let mask = |condition: bool| -i32::from(condition);
        Self { nearest: mask(nearest), few_kinds: mask(kinds < 7), many_kinds: mask(kinds > 7) }
    }
}

/// Each suit's row, and which parts of it count.
pub(super) struct SelectedRows {
    pub(super) rows: [&'static Row; 4],
    pub(super) selections: [&'static Selection; 4],
    pub(super) pairs: Pairs,
}

/// The useful and the spare ranks, nine bits to a suit. The honours' last two bits mean nothing.
#[inline(always)]
pub(super) fn portable(SelectedRows { rows, selections, pairs }: SelectedRows) -> [u64; 2] {
    let (mut useful, mut spare) = (0, 0);
    for suit in 0..4 {
        let ([a, b, c], [x, y, z, _]) = (data::words(rows[suit]), selections[suit].0);
        let cells = a & x | b & y | c & z;
        let cells = cells | cells >> (2 * CELL_BITS);
        let cells = cells | cells >> CELL_BITS;
        let by_pairs = |copies: u64| (copies & pairs.nearest as u64) >> COPIES_SHIFT;
        useful |=
            ((cells >> USEFUL_SHIFT | by_pairs((a | pairs.few_kinds as u64) & !b)) & RANKS) << (9 * suit);
        spare |= ((cells | by_pairs(a & !b & pairs.many_kinds as u64 | c)) & RANKS) << (9 * suit);
    }
    [useful, spare]
}
