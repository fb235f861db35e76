//! The library's vector intrinsics, for x86-64. Each part has a portable twin that the tests hold it to.
//!
//! The batch kernels answer as many leading hands as they can, and return that number. The caller
//! leaves the rest, and with it any bad row, to the portable kernel. They wait on the tables, so AVX-512 is no faster.

#[cfg(feature = "std")]
mod avx2;
mod distances;
mod evaluations;
mod lanes;
pub(super) mod prefetch;
mod prepare;
mod sse2;

#[cfg(feature = "std")]
pub(crate) use avx2::Avx2Instructions;
pub(super) use sse2::ranks;

use crate::distance::{Distance, Evaluation};
use crate::variant::Variant;

#[target_feature(enable = "avx2,bmi1,bmi2")]
pub(crate) fn distances_avx2(hands: &[[u8; 34]], variant: Variant, out: &mut [Distance]) -> usize {
    // SAFETY: this function runs only with AVX2.
    unsafe { distances::distances(hands, variant, out) }
}

#[target_feature(enable = "avx2,bmi1,bmi2")]
pub(crate) fn evaluations_avx2(hands: &[[u8; 34]], variant: Variant, out: &mut [Evaluation]) -> usize {
    // The usual rules get a copy of the loops with every question about them settled.
    match variant {
        Variant::DEFAULT => evaluations::evaluations(hands, Variant::DEFAULT, out),
        _ => evaluations::evaluations(hands, variant, out),
    }
}
