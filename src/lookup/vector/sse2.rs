//! One hand's tile sets with a suit in each lane. Every x86-64 processor has these instructions.

use crate::lookup::layout::{CELL_BITS, COPIES_SHIFT, USEFUL_SHIFT};
use crate::lookup::ranks::{RANKS, SelectedRows};
use core::arch::x86_64::*;

/// The twin of [`portable`](super::super::ranks::portable).
#[inline(always)]
pub(in crate::lookup) fn ranks(SelectedRows { rows, selections, pairs }: SelectedRows) -> [u64; 2] {
    // SAFETY: the module is compiled only where SSE2 is. The loads stay within a row's three words and
    // a selection's four, which are aligned.
    unsafe {
        let evens = |a, b| _mm_castps_si128(_mm_shuffle_ps::<0x88>(_mm_castsi128_ps(a), _mm_castsi128_ps(b)));
        let odds = |a, b| _mm_castps_si128(_mm_shuffle_ps::<0xdd>(_mm_castsi128_ps(a), _mm_castsi128_ps(b)));
        let (and, or, splat) = (|a, b| _mm_and_si128(a, b), |a, b| _mm_or_si128(a, b), |n| _mm_set1_epi32(n));

        // A row's first two words, and its third.
        let front = |suit: usize| _mm_loadu_si128(rows[suit].as_ptr().cast());
        let back = |suit: usize| _mm_loadl_epi64(rows[suit].as_ptr().add(16).cast());
        let selected = |suit: usize| {
            let selection = selections[suit].0.as_ptr().cast::<__m128i>();
            or(and(front(suit), _mm_load_si128(selection)), and(back(suit), _mm_load_si128(selection.add(1))))
        };
        let fold = |a, b| {
            let cells = or(_mm_unpacklo_epi64(a, b), _mm_unpackhi_epi64(a, b));
            let cells = or(cells, _mm_srli_epi64::<{ 2 * CELL_BITS as i32 }>(cells));
            or(cells, _mm_srli_epi64::<{ CELL_BITS as i32 }>(cells))
        };
        let cells = evens(fold(selected(0), selected(1)), fold(selected(2), selected(3)));

        // The upper half of each word has the ranks with at least one, two or three copies.
        let (mp, sz) = (odds(front(0), front(1)), odds(front(2), front(3)));
        let (one, two) = (evens(mp, sz), odds(mp, sz));
        let three = odds(_mm_unpacklo_epi64(back(0), back(1)), _mm_unpacklo_epi64(back(2), back(3)));
        let by_pairs =
            |copies| _mm_srli_epi32::<{ COPIES_SHIFT as i32 - 32 }>(and(copies, splat(pairs.nearest)));
        let useful = by_pairs(_mm_andnot_si128(two, or(one, splat(pairs.few_kinds))));
        let spare = by_pairs(or(three, _mm_andnot_si128(two, and(one, splat(pairs.many_kinds)))));

        let join = |ranks| {
            let ranks = and(ranks, splat(RANKS as i32));
            let twos = _mm_madd_epi16(_mm_packs_epi32(ranks, ranks), splat(1 | 1 << (16 + 9)));
            let twos = _mm_cvtsi128_si64(twos) as u64;
            twos & 0xffff_ffff | twos >> 32 << 18
        };
        [join(or(_mm_srli_epi32::<{ USEFUL_SHIFT as i32 }>(cells), useful)), join(or(cells, spare))]
    }
}
