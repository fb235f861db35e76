//! What the batch kernel needs of an AVX2 vector.

use core::arch::x86_64::*;

macro_rules! binary {
    ($($(#[$doc:meta])* $name:ident: $intrinsic:ident,)*) => {$(
        $(#[$doc])*
        #[inline(always)]
        pub(super) fn $name(self, other: Self) -> Self {
            // SAFETY: `self` exists.
            Self(unsafe { $intrinsic(self.0, other.0) })
        }
    )*};
}

#[inline(always)]
fn sixteen(bytes: &[u8]) -> __m128i {
    // SAFETY: SSE2 is always there, and the slice is checked.
    unsafe { _mm_loadu_si128(bytes[..16].as_ptr().cast()) }
}

/// A vector with a 32-bit lane for each hand. A value exists only if the processor has AVX2.
#[derive(Clone, Copy)]
pub(super) struct Lanes(__m256i);

impl Lanes {
    pub(super) const HANDS: usize = 8;

    /// Sixteen bytes of each hand from `start` on, turned so that each vector has four of them a hand.
    ///
    /// # Safety
    /// The processor has AVX2.
    #[inline(always)]
    pub(super) unsafe fn columns(hands: &[[u8; 34]], start: usize) -> [Self; 4] {
        // SAFETY: the caller's promise.
        unsafe {
            let mut rows = [_mm256_setzero_si256(); 4];
            for (row, vector) in rows.iter_mut().enumerate() {
                *vector = _mm256_setr_m128i(sixteen(&hands[row][start..]), sixteen(&hands[row + 4][start..]));
            }
            let [a, b, c, d] = rows;
            let (ab, cd) = (_mm256_unpacklo_epi32(a, b), _mm256_unpacklo_epi32(c, d));
            let (first, second) = (_mm256_unpacklo_epi64(ab, cd), _mm256_unpackhi_epi64(ab, cd));
            let (ab, cd) = (_mm256_unpackhi_epi32(a, b), _mm256_unpackhi_epi32(c, d));
            [
                Self(first),
                Self(second),
                Self(_mm256_unpacklo_epi64(ab, cd)),
                Self(_mm256_unpackhi_epi64(ab, cd)),
            ]
        }
    }

    #[inline(always)]
    pub(super) fn store(self, lanes: &mut [u32]) {
        // SAFETY: `self` exists, and the slice is checked.
        unsafe { _mm256_storeu_si256(lanes[..Self::HANDS].as_mut_ptr().cast(), self.0) }
    }

    /// Another vector, with this in every lane.
    #[inline(always)]
    pub(super) fn splat(self, lane: u32) -> Self {
        // SAFETY: `self` exists.
        Self(unsafe { _mm256_set1_epi32(lane as i32) })
    }

    /// Replaces each byte below 16 with the table's.
    #[inline(always)]
    pub(super) fn look_up(self, table: &[u8; 16]) -> Self {
        // SAFETY: `self` exists.
        Self(unsafe { _mm256_shuffle_epi8(_mm256_broadcastsi128_si256(sixteen(table)), self.0) })
    }

    #[inline(always)]
    pub(super) fn is_zero(self) -> bool {
        // SAFETY: `self` exists.
        unsafe { _mm256_testz_si256(self.0, self.0) == 1 }
    }

    #[inline(always)]
    pub(super) fn shift_right(self, bits: i32) -> Self {
        // SAFETY: `self` exists.
        Self(unsafe { _mm256_srl_epi32(self.0, _mm_cvtsi32_si128(bits)) })
    }

    binary! {
        and: _mm256_and_si256,
        or: _mm256_or_si256,
        add: _mm256_add_epi32,
        min_bytes: _mm256_min_epu8,
        max_bytes: _mm256_max_epu8,
        /// Subtracts byte by byte, stopping at zero.
        excess_bytes: _mm256_subs_epu8,
        /// Unsigned bytes times signed weights, summed two by two into 16-bit words.
        multiply_bytes: _mm256_maddubs_epi16,
        /// Signed words times signed weights, summed two by two into lanes.
        multiply_words: _mm256_madd_epi16,
    }
}
