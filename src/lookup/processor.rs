//! The one place that asks what the processor can do.
//!
//! Without the `std` feature it cannot be asked, and has only what the compiler was told, as with `-C target-cpu`.

/// Whether the processor has all these features.
macro_rules! has {
    ($($feature:tt),*) => {
        core::cfg_select! {
            feature = "std" => $(std::arch::is_x86_feature_detected!($feature))&&*,
            _ => cfg!(all($(target_feature = $feature),*)),
        }
    };
}

/// What the AVX2 batch kernels need.
#[inline]
pub(crate) fn has_avx2() -> bool {
    has!("avx2", "bmi1", "bmi2")
}

/// What the AVX2 copy of a game's loop needs.
#[cfg(feature = "std")]
#[inline]
pub(super) fn has_avx2_and_lzcnt() -> bool {
    has_avx2() && has!("lzcnt")
}
