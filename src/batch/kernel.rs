//! Sends hands to the code for the instructions that the processor has.

#![allow(unsafe_code, reason = "calls code for instructions that are found at run time")]

use super::{Counts, portable};
use crate::distance::{Distance, Evaluation};
#[cfg(vectors)]
use crate::lookup::{processor, vector};
use crate::variant::Variant;
use core::fmt;

/// The instructions that a batch runs on. Every kernel gives the same answers and the same errors.
///
/// Only kernels that this processor supports can be had. Without the `std` feature, those are the
/// ones that the compiler was told it has, as with `-C target-cpu`.
///
/// ```
/// use suitwise::batch::Kernel;
///
/// assert_eq!(Kernel::available().next(), Some(Kernel::fastest()));
/// assert_eq!(Kernel::available().last(), Some(Kernel::PORTABLE));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Kernel(Instructions);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Instructions {
    #[cfg(vectors)]
    Avx2,
    Portable,
}

impl Kernel {
    /// Plain Rust, for every processor.
    pub const PORTABLE: Self = Self(Instructions::Portable);

    /// The kernels that run here, the fastest first.
    pub fn available() -> impl Iterator<Item = Self> {
        let all = [
            #[cfg(vectors)]
            (Instructions::Avx2, processor::has_avx2()),
            (Instructions::Portable, true),
        ];
        all.into_iter().filter_map(|(instructions, supported)| supported.then_some(Self(instructions)))
    }

    /// The kernel that a batch uses unless it is given another.
    pub fn fastest() -> Self {
        Self::available().next().unwrap_or(Self::PORTABLE)
    }

    /// `avx2` or `portable`.
    pub const fn name(self) -> &'static str {
        match self.0 {
            #[cfg(vectors)]
            Instructions::Avx2 => "avx2",
            Instructions::Portable => "portable",
        }
    }

    /// Answers the rows before the first bad one, and returns how many those are.
    pub(super) fn distances(self, hands: &[Counts], variant: Variant, out: &mut [Distance]) -> usize {
        let done = self.vector_distances(hands, variant, out);
        done + portable::distances(&hands[done..], variant, &mut out[done..])
    }

    /// Answers the rows before the first bad one, and returns how many those are.
    pub(super) fn evaluations(self, hands: &[Counts], variant: Variant, out: &mut [Evaluation]) -> usize {
        let done = self.vector_evaluations(hands, variant, out);
        done + portable::evaluations(&hands[done..], variant, &mut out[done..])
    }
}

#[cfg_attr(not(vectors), expect(unused_variables, reason = "the target has no vector kernel"))]
impl Kernel {
    fn vector_distances(self, hands: &[Counts], variant: Variant, out: &mut [Distance]) -> usize {
        match self.0 {
            #[cfg(vectors)]
            // SAFETY: only `available` makes this kernel, once it has found the instructions.
            Instructions::Avx2 => unsafe { vector::distances_avx2(hands, variant, out) },
            Instructions::Portable => 0,
        }
    }

    fn vector_evaluations(self, hands: &[Counts], variant: Variant, out: &mut [Evaluation]) -> usize {
        match self.0 {
            #[cfg(vectors)]
            // SAFETY: as above.
            Instructions::Avx2 => unsafe { vector::evaluations_avx2(hands, variant, out) },
            Instructions::Portable => 0,
        }
    }
}

impl fmt::Display for Kernel {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

#[cfg(all(test, vectors, feature = "std"))]
mod tests {
    use super::*;

    /// The portable kernel takes over wherever a vector kernel stops, so the answers cannot show this.
    #[test]
    #[cfg_attr(not(builder_has_avx2), ignore = "the processor has no AVX2")]
    fn the_avx2_kernel_stops_only_at_a_bad_row() {
        let kernel = Kernel(Instructions::Avx2);
        assert!(Kernel::available().any(|available| available == kernel), "{kernel} cannot run here");
        // Hands of every size, with up to four copies, in each suit but the characters.
        let mut hands = [[0; 34]; 64];
        for (row, counts) in hands.iter_mut().enumerate() {
            let size = [1, 2, 4, 5, 7, 8, 10, 11, 13, 14][row % 10];
            (0..size).for_each(|tile| counts[9 + (row + tile / 4) % 25] += 1);
        }
        let mut spoiled = hands;
        spoiled[33][33] = 5;
        for three_player in [false, true] {
            let variant = Variant::DEFAULT.with_three_player(three_player);
            for (hands, expected) in [(&hands, 64), (&spoiled, 32)] {
                let (distances, evaluations) = (&mut [Distance::WIN; 64], &mut [Evaluation::default(); 64]);
                assert_eq!(kernel.vector_distances(hands, variant, distances), expected);
                assert_eq!(kernel.vector_evaluations(hands, variant, evaluations), expected);
            }
        }
    }
}
