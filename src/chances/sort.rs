//! The 37 sorts of tile: the 34 kinds, and the three red fives apart from the plain ones.

use crate::tile::{Piece, Tile};
use crate::tile_set::TileSet;

pub(super) const SORTS: usize = Tile::ORDINARY + 3;
/// A suit's sorts are its ranks, and then its red five.
pub(super) const PLACES: usize = 10;
pub(super) const FIVE: usize = 4;
pub(super) const RED_FIVE: usize = 9;

/// Copies of each sort.
pub(super) type SortCounts = [u8; SORTS];

/// A kind's index, or 34 plus the suit for a red five.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Sort(pub(super) u8);

/// Each sort's suit and place. The length spares a bounds check.
static HOMES: [(u8, u8); 256] = {
    let (mut homes, mut sort) = ([(0, 0); 256], 0);
    while sort < SORTS as u8 {
        homes[sort as usize] = match sort.checked_sub(Tile::ORDINARY as u8) {
            Some(suit) => (suit, RED_FIVE as u8),
            None => (sort / 9, sort % 9),
        };
        sort += 1;
    }
    homes
};

impl Sort {
    pub(super) fn all() -> impl Iterator<Item = Self> {
        (0..SORTS as u8).map(Self)
    }

    pub(super) const fn red_five(suit: usize) -> Self {
        Self((Tile::ORDINARY + suit) as u8)
    }

    /// Only for an ordinary tile.
    pub(super) const fn of(piece: Piece) -> Self {
        if piece.is_red() { Self::red_five(piece.tile().index() / 9) } else { Self(piece.tile().0) }
    }

    #[inline]
    pub(super) const fn index(self) -> usize {
        self.0 as usize
    }

    #[inline]
    pub(super) fn suit(self) -> usize {
        HOMES[self.index()].0.into()
    }

    #[inline]
    pub(super) fn place(self) -> usize {
        HOMES[self.index()].1.into()
    }

    #[inline]
    pub(super) const fn tile(self) -> Tile {
        match self.0.checked_sub(Tile::ORDINARY as u8) {
            Some(suit) => Tile(9 * suit + FIVE as u8),
            None => Tile(self.0),
        }
    }

    pub(super) const fn piece(self) -> Piece {
        Piece { tile: self.tile(), red: self.index() >= Tile::ORDINARY }
    }
}

/// A set of sorts, a bit each.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Sorts(pub(super) u64);

impl Sorts {
    /// These ordinary tiles, with both sorts of each five.
    #[inline]
    pub(super) const fn of(TileSet(tiles): TileSet) -> Self {
        let fives = tiles >> 4 & 1 | tiles >> 12 & 2 | tiles >> 20 & 4;
        Self(tiles | fives << Tile::ORDINARY)
    }
}

impl Iterator for Sorts {
    type Item = Sort;

    #[inline]
    fn next(&mut self) -> Option<Sort> {
        let sort = (self.0 != 0).then_some(Sort(self.0.trailing_zeros() as u8))?;
        self.0 &= self.0 - 1;
        Some(sort)
    }
}
