//! Who sits where.

use std::fmt;

/// A place at the table, from 0 to 3. Seat 0 deals first, and a seat keeps its number for the whole game.
///
/// Its methods count all four chairs. Those of [`Seats`](super::Seats) skip one that is empty.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Seat(u8);

impl Seat {
    /// The seats from 0 to 3.
    pub const ALL: [Self; 4] = [Self(0), Self(1), Self(2), Self(3)];

    /// The seat with this number, if there is one.
    #[inline]
    pub const fn new(index: usize) -> Option<Self> {
        if index < 4 { Some(Self(index as u8)) } else { None }
    }

    /// The number.
    #[inline]
    pub const fn index(self) -> usize {
        // The remainder spares every array of four a bounds check.
        self.0 as usize % 4
    }

    /// The seat that plays after this one: the one to its right.
    #[inline]
    pub const fn next(self) -> Self {
        self.after(1)
    }

    /// The three other seats, in turn order.
    #[inline]
    pub const fn others(self) -> [Self; 3] {
        [self.after(1), self.after(2), self.after(3)]
    }

    /// How many turns after `other` this seat plays, from 0 to 3.
    #[inline]
    pub const fn turns_after(self, other: Self) -> usize {
        (self.index() + 4 - other.index()) % 4
    }

    #[inline]
    pub(crate) const fn after(self, turns: usize) -> Self {
        Self(((self.0 as usize + turns) % 4) as u8)
    }
}

impl fmt::Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
