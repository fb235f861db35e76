//! One hand's tile sets in the standard form, with a whole row to a vector.

use crate::lookup::data::Row;
use crate::lookup::instructions::InstructionSet;
use crate::lookup::layout::{CELL_BITS, USEFUL_SHIFT};
use crate::lookup::processor;
use crate::lookup::ranks::{RANKS, Selection};
use core::arch::x86_64::*;

/// A value exists only if the processor has AVX2, BMI1, BMI2 and LZCNT.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Avx2Instructions(());

impl Avx2Instructions {
    #[inline]
    pub(crate) fn detect() -> Option<Self> {
        processor::has_avx2_and_lzcnt().then_some(Self(()))
    }
}

impl InstructionSet for Avx2Instructions {
    #[inline(always)]
    fn run<A>(self, work: impl FnOnce() -> A) -> A {
        #[inline(never)]
        #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt")]
        fn enabled<A>(work: impl FnOnce() -> A) -> A {
            work()
        }
        // SAFETY: `self` exists.
        unsafe { enabled(work) }
    }

    #[inline(always)]
    fn ranks(self, rows: [&'static Row; 4], selections: [&'static Selection; 4]) -> [u64; 2] {
        // SAFETY: `self` exists.
        unsafe { ranks(rows, selections) }
    }
}

/// The twin of [`portable`](crate::lookup::ranks::portable).
#[inline]
#[target_feature(enable = "avx2")]
fn ranks(rows: [&Row; 4], selections: [&Selection; 4]) -> [u64; 2] {
    // SAFETY: the mask keeps the first load within a row's three words. A selection has four, and is aligned.
    let selected = |suit: usize| unsafe {
        let row = _mm256_maskload_epi64(rows[suit].as_ptr().cast(), _mm256_setr_epi64x(-1, -1, -1, 0));
        _mm256_and_si256(row, _mm256_load_si256(selections[suit].0.as_ptr().cast()))
    };
    let or = |a, b| _mm256_or_si256(a, b);
    let neighbours = |a, b| or(_mm256_unpacklo_epi64(a, b), _mm256_unpackhi_epi64(a, b));

    // A suit to a word, and then all its cells in the lowest.
    let (mp, sz) = (neighbours(selected(0), selected(1)), neighbours(selected(2), selected(3)));
    let cells = or(_mm256_blend_epi32::<0xf0>(mp, sz), _mm256_permute2x128_si256::<0x21>(mp, sz));
    let cells = or(cells, _mm256_srli_epi64::<{ 2 * CELL_BITS as i32 }>(cells));
    let cells = or(cells, _mm256_srli_epi64::<{ CELL_BITS as i32 }>(cells));

    let placed = |ranks| {
        let ranks = _mm256_and_si256(ranks, _mm256_set1_epi64x(RANKS as i64));
        _mm256_sllv_epi64(ranks, _mm256_setr_epi64x(0, 9, 18, 27))
    };
    let both = neighbours(placed(_mm256_srli_epi64::<{ USEFUL_SHIFT as i32 }>(cells)), placed(cells));
    let both = _mm_or_si128(_mm256_castsi256_si128(both), _mm256_extracti128_si256::<1>(both));
    [_mm_cvtsi128_si64(both) as u64, _mm_extract_epi64::<1>(both) as u64]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::lookup::layout::PATTERNS;
    use crate::lookup::ranks::{Pairs, SelectedRows, portable, selection};
    use crate::lookup::row_bytes;

    /// Every row comes in every suit's place, and so does every selection.
    #[test]
    #[cfg_attr(not(builder_has_avx2), ignore = "the processor has no AVX2")]
    fn reads_as_the_portable_twin_does() {
        let avx2 = Avx2Instructions::detect().expect("the processor has AVX2");
        for pattern in 0..PATTERNS {
            let rows = [0, 1, 2, 3].map(|suit| row_bytes((pattern + suit * 100_003) % PATTERNS));
            let selections = [17, 35, 101, 255].map(|stride| selection((pattern * stride) as u16, true));
            let expected = portable(SelectedRows { rows, selections, pairs: Pairs::new(false, 0) });
            assert_eq!(avx2.ranks(rows, selections), expected, "pattern {pattern}");
        }
    }
}
