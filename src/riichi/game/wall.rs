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
    /// A given hand has this many tiles.
    #[error("a hand of {0} tiles; expected at most 14")]
    LongHand(usize),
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

/// Whether one wall could hold these pieces.
pub(crate) fn check(pieces: impl IntoIterator<Item = Piece>) -> Result<(), WallError> {
    let (mut all, mut reds) = (TileCounts::EMPTY, [false; 3]);
    for piece in pieces {
        if piece.tile.is_special() {
            return Err(WallError::Special(piece.tile));
        }
        all.add(piece.tile)?;
        if piece.red && std::mem::replace(&mut reds[piece.tile.index() / 9], true) {
            return Err(WallError::SecondRed(piece));
        }
    }
    Ok(())
}

impl Wall {
    /// The number of tiles.
    pub const TILES: usize = 136;
    /// A round's draws, replacements included.
    pub(crate) const DRAWS: usize = 70;

    /// The wall with these pieces, in order.
    pub fn new(pieces: &[Piece]) -> Result<Self, WallError> {
        let pieces: &[Piece; Self::TILES] = pieces.try_into().map_err(|_| WallError::Size(pieces.len()))?;
        check(*pieces)?;
        Ok(Self(pieces.map(PieceCode::of)))
    }

    /// The wall of a game's round, where `round` counts every deal from 0. It is the same in every release
    /// and on every platform, and `red_fives` moves no tile.
    pub fn seeded(seed: u64, game: u64, round: u64, red_fives: bool) -> Self {
        let Self(mut codes) = Self::sorted(red_fives);
        shuffle(&mut codes, key(key(seed, game), round));
        Self(codes)
    }

    /// The same wall with these tiles dealt to the players from the dealer on. A 14th is a player's first draw, and
    /// a shorter hand is filled up. All other pieces keep their order.
    pub fn dealing(&self, hands: [&[Piece]; 4]) -> Result<Self, WallError> {
        let mut placed = Vec::new();
        for (turns, hand) in hands.into_iter().enumerate() {
            let places = (0..13).map(|number| Self::place_of_dealt(turns, number));
            placed.extend(places.chain([Self::place_of_draw(turns)]).zip(hand.iter().copied()));
            if hand.len() > 14 {
                return Err(WallError::LongHand(hand.len()));
            }
        }
        check(placed.iter().map(|&(_, piece)| piece))?;
        Ok(self.placing(placed))
    }

    /// Every piece, by kind.
    pub(crate) const fn sorted(red_fives: bool) -> Self {
        Self(if red_fives { const { sorted(true) } } else { const { sorted(false) } })
    }

    /// The same wall with these pieces at these places, and the others around them in their order.
    pub(crate) fn placing(&self, placed: impl IntoIterator<Item = (usize, Piece)>) -> Self {
        let (mut wall, mut is_placed, mut copies, mut reds) =
            (*self, [false; Self::TILES], [0_u8; 64], 0_u64);
        for (place, piece) in placed {
            (wall.0[place], is_placed[place]) = (PieceCode::of(piece), true);
            copies[piece.tile.index()] += 1;
            reds |= u64::from(piece.red) << piece.tile.0;
        }
        // Of each kind, so many pieces are left. A red five that was not placed is the first of them.
        let mut left = copies.map(|copies| 4 - copies);
        let mut spare_reds = 0_u64;
        for Piece { tile, .. } in self.0.into_iter().map(PieceCode::piece).filter(|piece| piece.red) {
            if reds >> tile.0 & 1 == 0 && left[tile.index()] > 0 {
                left[tile.index()] -= 1;
                spare_reds |= 1 << tile.0;
            }
        }
        let mut free = (0..Self::TILES).filter(|&place| !is_placed[place]);
        for &code in &self.0 {
            let Piece { tile, red } = code.piece();
            let is_left = if red { spare_reds >> tile.0 & 1 == 1 } else { left[tile.index()] > 0 };
            if is_left && let Some(place) = free.next() {
                left[tile.index()] -= u8::from(!red);
                wall.0[place] = code;
            }
        }
        wall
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
