//! The 37 different pieces, a byte or a bit each.

use crate::tile::{Piece, Tile};
use crate::tile_set::TileSet;

/// A piece in one byte: its tile's index, or 34 to 36 for the red fives.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct PieceCode(u8);

/// Padded, so that any code is in range.
const PIECES: [Piece; 64] = {
    let (mut pieces, mut code) = ([Piece { tile: Tile(0), red: false }; 64], 0);
    while code < 37 {
        pieces[code as usize] = if code < 34 {
            Piece { tile: Tile(code), red: false }
        } else {
            Piece { tile: Tile((code - 34) * 9 + 4), red: true }
        };
        code += 1;
    }
    pieces
};

impl PieceCode {
    /// Only for an ordinary tile.
    #[inline]
    pub(super) const fn of(piece: Piece) -> Self {
        Self(if piece.red { 34 + piece.tile.0 / 9 } else { piece.tile.0 })
    }

    #[inline]
    pub(super) const fn piece(self) -> Piece {
        PIECES[self.0 as usize % 64]
    }
}

/// A set of pieces, in which a red five and a plain one are two.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct PieceSet(pub(super) u64);

/// Moves the bits of `5m`, `5p` and `5s` to those of the red fives, and back.
const FIVES: [(u32, u32); 3] = [(4, 34), (13, 35), (22, 36)];

impl PieceSet {
    /// The plain pieces of some kinds, and the red fives among others.
    #[inline]
    pub(super) fn new(plain: TileSet, red: TileSet) -> Self {
        Self(FIVES.iter().fold(plain.0, |bits, (five, code)| bits | (red.0 >> five & 1) << code))
    }

    #[inline]
    pub(super) const fn contains(self, piece: Piece) -> bool {
        !piece.tile.is_special() && self.0 >> PieceCode::of(piece).0 & 1 == 1
    }

    #[inline]
    pub(super) const fn with(self, piece: Piece) -> Self {
        Self(self.0 | 1 << PieceCode::of(piece).0)
    }

    /// Those of these kinds, red or plain.
    #[inline]
    pub(super) fn of_kinds(self, kinds: TileSet) -> Self {
        if kinds == TileSet::ORDINARY { self } else { Self(self.0 & Self::new(kinds, kinds).0) }
    }

    #[inline]
    pub(super) fn kinds(self) -> TileSet {
        TileSet(
            FIVES
                .iter()
                .fold(self.0 & TileSet::ORDINARY.0, |bits, (five, code)| bits | (self.0 >> code & 1) << five),
        )
    }

    /// The piece that a bit of a set stands for.
    #[inline]
    pub(super) const fn piece_at(bit: u32) -> Piece {
        PieceCode(bit as u8).piece()
    }
}
