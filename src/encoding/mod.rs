//! Both games as numbers, for learners: each action has a number, and an observation is a row of bytes.
//!
//! The manual's pages on the environments fix the numbers.

pub mod contest;
pub mod riichi;

use crate::tile_set::BYTE_MASKS;

/// A part of an observation: its name, its shape, and its least and greatest value.
pub type Field = (&'static str, &'static [usize], i8, i8);

/// In `distance_after`, for an action that is not legal. It is above every distance.
const ILLEGAL: i8 = 15;

/// The number of cells in a field.
pub const fn width((_, shape, ..): Field) -> usize {
    let (mut cells, mut axis) = (1, 0);
    while axis < shape.len() {
        (cells, axis) = (cells * shape[axis], axis + 1);
    }
    cells
}

/// A cell of 0 or 1 for each of the lowest bits.
#[inline(always)]
fn flags<const WIDTH: usize>(bits: u128) -> [i8; WIDTH] {
    const ONES: u64 = u64::from_le_bytes([1; 8]);
    let mut cells = [0; WIDTH];
    for (eight, byte) in cells.chunks_mut(8).zip(bits.to_le_bytes()) {
        let spread = BYTE_MASKS[usize::from(byte)] & ONES;
        eight.copy_from_slice(&spread.to_le_bytes().map(u8::cast_signed)[..eight.len()]);
    }
    cells
}

/// For each action, the distance `now` if it is `free`, one more if it is only `legal`, and else [`ILLEGAL`].
#[inline(always)]
fn distances_after<const WIDTH: usize>(now: i8, legal: &[i8; WIDTH], free: u128) -> [i8; WIDTH] {
    let free = flags::<WIDTH>(free);
    std::array::from_fn(|action| {
        std::hint::select_unpredictable(legal[action] == 1, now + 1 - free[action], ILLEGAL)
    })
}
