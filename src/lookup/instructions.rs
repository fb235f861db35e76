//! Lets a hot loop be written once, and compiled for more than one set of instructions.

use super::data::Row;
use super::entries::read_rows;
use super::ranks::{Pairs, SelectedRows, Selection};

/// Instructions that this processor has. A value is the proof.
pub(crate) trait InstructionSet: Copy {
    /// Calls `work` in a function of its own, where all that is inlined is compiled for these instructions.
    #[inline(never)]
    fn run<A>(self, work: impl FnOnce() -> A) -> A {
        work()
    }

    /// As [`portable`](super::ranks::portable), without seven pairs.
    fn ranks(self, rows: [&'static Row; 4], selections: [&'static Selection; 4]) -> [u64; 2];
}

/// Runs `work` in a copy that is compiled for AVX2 and BMI, where the processor has them.
#[inline(always)]
pub(crate) fn fastest<A>(work: impl FnOnce() -> A) -> A {
    #[cfg(vectors)]
    if let Some(avx2) = super::vector::Avx2Instructions::detect() {
        return avx2.run(work);
    }
    work()
}

/// The instructions that every processor of the target has.
#[derive(Clone, Copy, Debug)]
pub(crate) struct BaseInstructions;

impl InstructionSet for BaseInstructions {
    #[inline(always)]
    fn ranks(self, rows: [&'static Row; 4], selections: [&'static Selection; 4]) -> [u64; 2] {
        read_rows(SelectedRows { rows, selections, pairs: Pairs::new(false, 0) })
    }
}
