//! Whose turn it is, and whose it will be after each kind of discard.

use super::seat::{Direction, Seat};
use crate::tile::Tile;

/// The seat in the low two bits, then its neighbour in the direction of play, then a bit for each seat that is to lose its next turn.
#[derive(Clone, Copy, Debug)]
pub(super) struct Turn(u8);

/// [`Turn::work_out`] for every turn, named player and kind of discard. A sixth of all discards are specials,
/// and nothing predicts which. The length of a row spares a bounds check.
static FOLLOWING: [[[Turn; 64]; 4]; 256] = {
    let mut table = [[[Turn::FIRST; 64]; 4]; 256];
    let mut index = 0;
    while index < 256 * 4 {
        let (turn, target) = (Turn((index / 4) as u8), Seat::ALL[index % 4]);
        let (mut row, mut special) = ([turn.work_out(Tile::RED, target); 64], Tile::ORDINARY);
        while special < Tile::KINDS {
            row[special] = turn.work_out(Tile(special as u8), target);
            special += 1;
        }
        table[index / 4][index % 4] = row;
        index += 1;
    }
    table
};

impl Turn {
    pub(super) const FIRST: Self = Self::new(Seat::A, Direction::Forward, 0);

    const fn new(seat: Seat, direction: Direction, passed: u8) -> Self {
        Self(seat as u8 | (seat.next(direction) as u8) << 2 | passed << 4)
    }

    #[inline(always)]
    pub(super) const fn seat(self) -> Seat {
        Seat::A.after(self.0 as usize)
    }

    #[inline(always)]
    pub(super) const fn direction(self) -> Direction {
        if (self.0 >> 2).wrapping_sub(self.0) & 2 == 0 { Direction::Forward } else { Direction::Backward }
    }

    /// The neighbour in the direction of play, passed or not.
    #[inline(always)]
    pub(super) const fn next(self) -> Seat {
        Seat::A.after(self.0 as usize >> 2)
    }

    #[inline(always)]
    pub(super) const fn is_passed(self, seat: Seat) -> bool {
        self.0 >> 4 >> seat.index() & 1 == 1
    }

    /// A claim takes the turn, and leaves a `PASS` on the claimer standing.
    #[inline(always)]
    pub(super) const fn claimed_by(self, seat: Seat) -> Self {
        Self::new(seat, self.direction(), self.0 >> 4)
    }

    /// The turn that follows a discard that nobody claims. `target` counts only for `PASS`.
    #[inline(always)]
    pub(super) fn after(self, tile: Tile, target: Seat) -> Self {
        FOLLOWING[usize::from(self.0)][target.index()][tile.index() % 64]
    }

    const fn work_out(self, tile: Tile, target: Seat) -> Self {
        let (mut seat, mut direction, mut passed) = (self.seat(), self.direction(), self.0 >> 4);
        match tile {
            Tile::PASS => passed |= 1 << target.index(),
            Tile::REVERSE => direction = direction.reversed(),
            _ => {}
        }
        if !matches!(tile, Tile::DOUBLE) {
            seat = seat.next(direction);
        }
        while passed >> seat.index() & 1 == 1 {
            passed ^= 1 << seat.index();
            seat = seat.next(direction);
        }
        Self::new(seat, direction, passed)
    }
}
