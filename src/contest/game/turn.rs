//! The order of turns: whose it is, and whose it will be after each kind of discard.

use super::action::Discard;
use super::seat::{Direction, Seat};
use crate::tile::Tile;

/// Whose turn it is, which way play goes, and who is to lose their next turn.
///
/// The low two bits are the seat, the next two its neighbour in the direction of play, and the high four have a
/// bit for each passed seat.
#[derive(Clone, Copy, Debug)]
pub(super) struct Turn(u8);

impl Turn {
    pub(super) const FIRST: Self = Self::new(Seat::A, Direction::Forward, 0);

    /// `PASS` marks the player that it names, and `REVERSE` flips the direction at once.
    pub(super) const fn with_effect_of(self, Discard { tile, target }: Discard) -> Self {
        match tile {
            Tile::PASS => Self::new(self.seat(), self.direction(), self.passed() | 1 << target.index()),
            Tile::REVERSE => Self::new(self.seat(), self.direction().reversed(), self.passed()),
            _ => self,
        }
    }

    /// The turn goes to the neighbour, or stays after `DOUBLE`. A marked player loses it, and the mark with it.
    const fn work_out_after(self, discard: Discard) -> Self {
        let turn = self.with_effect_of(discard);
        let mut seat = if matches!(discard.tile, Tile::DOUBLE) { turn.seat() } else { turn.next() };
        let mut passed = turn.passed();
        while passed >> seat.index() & 1 == 1 {
            passed ^= 1 << seat.index();
            seat = seat.next(turn.direction());
        }
        Self::new(seat, turn.direction(), passed)
    }

    /// A claim takes the turn, and leaves a `PASS` on the claimer standing.
    #[inline(always)]
    pub(super) const fn claimed_by(self, seat: Seat) -> Self {
        Self::new(seat, self.direction(), self.passed())
    }

    /// The turn that follows a discard that nobody takes.
    #[inline(always)]
    pub(super) fn after(self, Discard { tile, target }: Discard) -> Self {
        FOLLOWING[usize::from(self.0)][target.index()][tile.index() % ROW]
    }

    /// The discard of this tile that names the next player, should it be `PASS`.
    #[inline(always)]
    pub(super) const fn plain_discard(self, tile: Tile) -> Discard {
        Discard { tile, target: self.next() }
    }

    const fn new(seat: Seat, direction: Direction, passed: u8) -> Self {
        Self(seat as u8 | (seat.next(direction) as u8) << 2 | passed << 4)
    }

    #[inline(always)]
    pub(super) const fn seat(self) -> Seat {
        Seat::A.after(self.0 as usize)
    }

    /// The neighbour in the direction of play, passed or not.
    #[inline(always)]
    pub(super) const fn next(self) -> Seat {
        Seat::A.after(self.0 as usize >> 2)
    }

    /// The three other seats, in the direction of play.
    #[inline(always)]
    pub(super) const fn others(self) -> [Seat; 3] {
        [self.next(), self.seat().after(2), self.next().after(2)]
    }

    #[inline(always)]
    pub(super) const fn direction(self) -> Direction {
        if (self.0 >> 2).wrapping_sub(self.0) & 2 == 0 { Direction::Forward } else { Direction::Backward }
    }

    #[inline(always)]
    pub(super) const fn is_passed(self, seat: Seat) -> bool {
        self.passed() >> seat.index() & 1 == 1
    }

    #[inline(always)]
    const fn passed(self) -> u8 {
        self.0 >> 4
    }
}

/// Room for every kind of tile, in a length that spares a bounds check.
const ROW: usize = 64;

/// [`Turn::work_out_after`] for every turn, named player and discard. A sixth of all discards are specials, and
/// nothing predicts which, so a load beats the branches.
static FOLLOWING: [[[Turn; ROW]; 4]; 256] = {
    let mut table = [[[Turn::FIRST; ROW]; 4]; 256];
    let mut index = 0;
    while index < 256 * 4 {
        let (turn, target, mut special) = (Turn((index / 4) as u8), Seat::ALL[index % 4], Tile::ORDINARY);
        let row = &mut table[index / 4][index % 4];
        *row = [turn.work_out_after(Discard { tile: Tile::RED, target }); ROW];
        while special < Tile::KINDS {
            row[special] = turn.work_out_after(Discard { tile: Tile(special as u8), target });
            special += 1;
        }
        index += 1;
    }
    table
};
