//! Evaluations in two passes, so that the rows, which no cache holds all of, arrive before they are read.

use super::prefetch;
use crate::distance::Evaluation;
use crate::lookup::entries::Entries;
use crate::variant::Variant;
use arrayvec::ArrayVec;

/// Enough hands to hide a load from memory, and few enough that their rows stay in the first-level cache.
const GROUP: usize = 32;

/// Answers the groups of hands before the first that has a bad row. Returns how many hands that is.
#[inline(always)]
pub(super) fn evaluations(hands: &[[u8; 34]], variant: Variant, out: &mut [Evaluation]) -> usize {
    for (number, (group, out)) in hands.chunks(GROUP).zip(out.chunks_mut(GROUP)).enumerate() {
        let mut found = ArrayVec::<_, GROUP>::new();
        for counts in group {
            prefetch::later_hands(core::slice::from_ref(counts));
            let Some((entries, sets)) = Entries::of_counts(counts, variant) else { return number * GROUP };
            entries.suits.iter().for_each(|entry| prefetch::pattern(entry.index()));
            found.push((entries.suits, sets));
        }
        for (slot, &(suits, sets)) in out.iter_mut().zip(&found) {
            *slot = Entries { suits, three_player: variant.three_player() }.evaluate(sets, variant);
        }
    }
    hands.len()
}
