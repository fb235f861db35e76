//! The 136 tiles of a round, in order.

use super::pieces::PieceCode;
use crate::shuffle::{key, shuffle};
use crate::tile::{Piece, Tile};
use crate::tile_set::{FifthCopy, TileCounts};
use std::fmt;

/// A round's pieces, in riichienv's order.
///
/// | Places | Hold |
/// |---|---|
/// | 0 to 51 | The deal, from the dealer on: four each three times, then one each |
/// | 52 to 121 | The draws |
/// | 131, 129, ... 123 | The dora indicators, each with its ura one place below |
/// | 135 down to 132 | The replacements for kongs |
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Wall([PieceCode; Wall::TILES]);

/// Pieces that are no wall.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum WallError {
    /// Another number of pieces than 136.
    #[error("{0} tiles; a wall has 136")]
    Size(usize),
    /// One of the contest's specials.
    #[error("Japanese mahjong has no {0} tile")]
    Special(Tile),
    /// A fifth copy of a tile.
    #[error(transparent)]
    FifthCopy(#[from] FifthCopy),
    /// A second red five of one suit.
    #[error("a second {0}; a suit has at most one red five")]
    SecondRed(Piece),
}

const fn sorted(red_fives: bool) -> [PieceCode; Wall::TILES] {
    let (mut codes, mut place) = ([PieceCode::of(Piece { tile: Tile(0), red: false }); Wall::TILES], 0);
    while place < Wall::TILES {
        let tile = Tile((place / 4) as u8);
        codes[place] = PieceCode::of(Piece { tile, red: red_fives && tile.is_five() && place % 4 == 0 });
        place += 1;
    }
    codes
}

impl Wall {
    /// The number of tiles.
    pub const TILES: usize = 136;
    /// A round's draws, replacements included.
    pub(crate) const DRAWS: usize = 70;

    /// The wall with these pieces, in order.
    pub fn new(pieces: &[Piece]) -> Result<Self, WallError> {
        let pieces: &[Piece; Self::TILES] = pieces.try_into().map_err(|_| WallError::Size(pieces.len()))?;
        let (mut all, mut reds) = (TileCounts::EMPTY, [false; 3]);
        for &piece in pieces {
            if piece.tile.is_special() {
                return Err(WallError::Special(piece.tile));
            }
            all.add(piece.tile)?;
            if piece.red && std::mem::replace(&mut reds[piece.tile.index() / 9], true) {
                return Err(WallError::SecondRed(piece));
            }
        }
        Ok(Self(pieces.map(PieceCode::of)))
    }

    /// The wall of a game's round, where `round` counts every deal from 0. It is the same in every release
    /// and on every platform, and `red_fives` moves no tile.
    pub fn seeded(seed: u64, game: u64, round: u64, red_fives: bool) -> Self {
        let mut codes = if red_fives { const { sorted(true) } } else { const { sorted(false) } };
        shuffle(&mut codes, key(key(seed, game), round));
        Self(codes)
    }

    /// The pieces, in order.
    pub fn pieces(&self) -> [Piece; Self::TILES] {
        self.0.map(PieceCode::piece)
    }

    /// The place of one of the 13 tiles of the player who sits `turns` after the dealer.
    #[inline]
    pub(crate) const fn place_of_dealt(turns: usize, number: usize) -> usize {
        if number < 12 { number / 4 * 16 + turns * 4 + number % 4 } else { 48 + turns }
    }

    #[inline]
    pub(crate) const fn place_of_draw(number: usize) -> usize {
        52 + number
    }

    #[inline]
    pub(crate) const fn place_of_replacement(number: usize) -> usize {
        135 - number
    }

    #[inline]
    pub(crate) const fn place_of_indicator(number: usize) -> usize {
        131 - 2 * number
    }

    #[inline]
    pub(crate) const fn place_of_ura(number: usize) -> usize {
        130 - 2 * number
    }

    #[inline]
    pub(super) const fn at(&self, place: usize) -> Piece {
        self.0[place].piece()
    }

    #[inline]
    pub(super) fn dealt(&self, turns: usize) -> [PieceCode; 13] {
        std::array::from_fn(|number| self.0[Self::place_of_dealt(turns, number)])
    }
}

impl fmt::Debug for Wall {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Wall({})", crate::Notation::Mpsz.display(self.pieces()))
    }
}
