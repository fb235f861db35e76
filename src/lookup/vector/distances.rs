//! Distances for a vector of hands at a time.
//!
//! The tables are read by plain loads, which beat gathers even where those are fast.

use super::lanes::Lanes;
use super::prefetch;
use super::prepare::{BySize, Prepared, prepare};
use crate::distance::Distance;
use crate::lookup::data;
use crate::lookup::entries::out_of_reach_unless;
use crate::lookup::layout::OPTIMAL_SHIFT;
use crate::variant::{Form, Variant};
use core::hint::{assert_unchecked, black_box};

/// The loads for one vector of hands overlap the arithmetic for this many later ones.
const LAG: usize = 2;

/// Prepared hands, laid out for plain loads. Their patterns are in the sparse table, and they want at most four sets.
#[derive(Default)]
#[repr(align(64))]
struct Stored {
    patterns: [[u32; Lanes::HANDS]; 4],
    sets: [u32; Lanes::HANDS],
    others: [u32; Lanes::HANDS],
}

impl Stored {
    #[inline(always)]
    fn set(&mut self, prepared: Prepared) {
        for (vector, lanes) in prepared.patterns.into_iter().zip(&mut self.patterns) {
            vector.store(lanes);
        }
        prepared.sets.store(&mut self.sets);
        prepared.others.store(&mut self.others);
        // Left to itself, the compiler would pick the lanes out of registers, which is slower.
        black_box(self);
    }

    #[inline(always)]
    fn finish(&self, variant: Variant, out: &mut [Distance]) {
        for (hand, distance) in out.iter_mut().enumerate() {
            let ([m, p, s, z], sets) = (&self.patterns, self.sets[hand] as usize);
            let class = |pattern: u32| {
                debug_assert!((pattern as usize) < data::SPARSE_TABLE.0.len(), "pattern {pattern}");
                // SAFETY: `prepare` passes only counts up to four, and the table has a place for any.
                unsafe { *data::SPARSE_TABLE.0.get_unchecked(pattern as usize) }
            };
            debug_assert!(sets <= 4, "{sets} sets");
            // SAFETY: `prepare` passes only hands of at most 14 tiles.
            unsafe { assert_unchecked(sets <= 4) };
            let (mp, sz) =
                (data::merge(class(m[hand]), class(p[hand])), data::merge(class(s[hand]), class(z[hand])));
            distance.0 = data::verdict(sets, mp, sz) as u8;
        }
        // In a loop of its own, this becomes a few vector instructions.
        for (distance, others) in out.iter_mut().zip(self.others) {
            let standard =
                (distance.0 % (1 << OPTIMAL_SHIFT)) | out_of_reach_unless(variant.allows(Form::Standard));
            distance.0 = standard.min(others as u8);
        }
    }
}

/// Answers whole vectors of hands, up to the first that has a bad row. Returns how many hands that is.
///
/// # Safety
/// The processor has AVX2.
#[inline(always)]
pub(super) unsafe fn distances(hands: &[[u8; 34]], variant: Variant, out: &mut [Distance]) -> usize {
    let by_size = BySize::new(variant);
    let mut stored: [Stored; LAG] = Default::default();
    let mut groups = 0;
    for group in hands.chunks_exact(Lanes::HANDS) {
        prefetch::later_hands(group);
        // SAFETY: the caller's promise.
        let Some(prepared) = (unsafe { prepare(group, &by_size) }) else { break };
        if let Some(oldest) = usize::checked_sub(groups, LAG) {
            stored[oldest % LAG].finish(variant, &mut out[oldest * Lanes::HANDS..][..Lanes::HANDS]);
        }
        stored[groups % LAG].set(prepared);
        groups += 1;
    }
    for left in groups.saturating_sub(LAG)..groups {
        stored[left % LAG].finish(variant, &mut out[left * Lanes::HANDS..][..Lanes::HANDS]);
    }
    groups * Lanes::HANDS
}
