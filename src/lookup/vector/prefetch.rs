//! Asks for memory before it is needed.

use crate::lookup::data::{CLASS_TABLE, ROW_TABLE, Row};
use core::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};

const CACHE_LINE: usize = 64;
/// How many hands ahead the input is fetched.
const AHEAD: usize = 96;

/// Any address will do, mapped or not.
#[inline(always)]
pub(in crate::lookup) fn cache_line(address: *const u8) {
    // SAFETY: SSE is always there, and a prefetch neither reads nor faults.
    unsafe { _mm_prefetch::<_MM_HINT_T0>(address.cast()) }
}

/// Fetches as many hands from further on. The processor's own prefetcher loses track of the input among
/// the loads from the tables.
#[inline(always)]
pub(super) fn later_hands(hands: &[[u8; 34]]) {
    let later = hands.as_ptr().wrapping_add(AHEAD).cast::<u8>();
    for number in 0..size_of_val(hands).div_ceil(CACHE_LINE) {
        cache_line(later.wrapping_add(number * CACHE_LINE));
    }
}

/// Fetches a pattern's class and its row, which may lie across two cache lines.
#[inline(always)]
pub(in crate::lookup) fn pattern(index: usize) {
    let row = ROW_TABLE.0.as_ptr().wrapping_add(index * size_of::<Row>());
    cache_line(CLASS_TABLE.0.as_ptr().wrapping_add(index));
    cache_line(row);
    cache_line(row.wrapping_add(size_of::<Row>() - 1));
}
