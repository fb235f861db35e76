//! Hints to start loading memory. A thousand games and their observations outgrow the cache.

const LINE: usize = 64;

/// The line at this address, which is about to be written.
#[inline(always)]
pub fn line<T>(address: *const T) {
    hint(address.cast(), true);
}

/// A value that is needed next.
#[inline(always)]
pub fn whole<T>(value: &T) {
    let start = std::ptr::from_ref(value).cast::<u8>();
    (0..size_of::<T>()).step_by(LINE).for_each(|offset| hint(start.wrapping_add(offset), true));
}

/// One third of a value that is needed after the next. The processor loads only a dozen lines at a time, and
/// would stall on a whole game.
#[inline(always)]
pub fn third<T>(value: &T, third: usize) {
    let (start, lines) = (std::ptr::from_ref(value).cast::<u8>(), size_of::<T>().div_ceil(LINE));
    for line in lines * third / 3..lines * (third + 1) / 3 {
        hint(start.wrapping_add(LINE * line), false);
    }
}

/// What is not needed `soon` stays in the second-level cache.
#[inline(always)]
#[allow(unsafe_code, unused_variables)]
fn hint(address: *const u8, soon: bool) {
    // SAFETY: every x86-64 processor has SSE, and a prefetch is a hint that never faults, whatever the address.
    #[cfg(target_arch = "x86_64")]
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _MM_HINT_T1, _mm_prefetch};
        match soon {
            true => _mm_prefetch::<_MM_HINT_T0>(address.cast()),
            false => _mm_prefetch::<_MM_HINT_T1>(address.cast()),
        }
    }
}
