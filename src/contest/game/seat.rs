//! Who sits where, and which way the turn goes.

use std::fmt;

/// A place at the table. `A` moves first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[allow(missing_docs, reason = "the letters are the names")]
pub enum Seat {
    A,
    B,
    C,
    D,
}

/// Which way the turn goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    /// A, B, C, D, as at the start.
    Forward = 1,
    /// D, C, B, A.
    Backward = 3,
}

impl Seat {
    /// The seats from A to D.
    pub const ALL: [Self; 4] = [Self::A, Self::B, Self::C, Self::D];

    /// 0 for A, up to 3 for D.
    #[inline]
    pub const fn index(self) -> usize {
        self as usize
    }

    /// The neighbour that follows this seat.
    #[inline]
    pub const fn next(self, direction: Direction) -> Self {
        self.after(direction as usize)
    }

    /// The three other seats, starting with the next.
    #[inline]
    pub const fn others(self, direction: Direction) -> [Self; 3] {
        [self.next(direction), self.after(2), self.next(direction.reversed())]
    }

    #[inline]
    pub(super) const fn after(self, steps: usize) -> Self {
        match (self as usize + steps) % 4 {
            0 => Self::A,
            1 => Self::B,
            2 => Self::C,
            _ => Self::D,
        }
    }
}

impl Direction {
    /// The other direction.
    #[inline]
    pub const fn reversed(self) -> Self {
        match self {
            Self::Forward => Self::Backward,
            Self::Backward => Self::Forward,
        }
    }
}

impl fmt::Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["A", "B", "C", "D"][self.index()])
    }
}
