//! All the tiles of a game, in drawing order.

use super::seat::Seat;
use super::shuffle::shuffled;
use crate::notation::{Notation, ParseError, ParseErrorKind, parse_pieces};
use crate::tile::Tile;
use crate::tile_set::TileCounts;
use std::fmt;
use std::str::FromStr;

/// The tiles that go out in the deal.
pub(crate) const DEALT: usize = 52;

/// Four copies of each of the 37 kinds, in drawing order. It prints one contest name a line.
///
/// ```
/// use suitwise::game::Wall;
///
/// let wall = Wall::seeded(1, 0);
/// assert_eq!(wall.to_string().parse::<Wall>()?, wall);
/// # Ok::<(), suitwise::game::WallError>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Wall([Tile; Wall::TILES]);

/// Why tiles or text make no wall.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum WallError {
    /// Too few tiles.
    #[error("only {tiles} tiles; a wall has 148{}", lacking(missing))]
    #[non_exhaustive]
    TooFew {
        /// How many there are.
        tiles: usize,
        /// The tiles that would complete the wall.
        missing: TileCounts,
    },
    /// Too many tiles.
    #[error("more than 148 tiles; a wall has exactly 148")]
    TooMany,
    /// A fifth copy.
    #[error("tile {position} is a fifth copy of {}; a wall has four of each", Notation::Contest.display([*tile]))]
    #[non_exhaustive]
    FifthCopy {
        /// The kind.
        tile: Tile,
        /// The copy's place in the wall, from 1.
        position: usize,
    },
    /// Text that names no tile of the game.
    #[error("line {line}: {reason}")]
    #[non_exhaustive]
    Spelling {
        /// From 1.
        line: usize,
        /// What is wrong on that line.
        reason: ParseError,
    },
}

fn lacking(missing: &TileCounts) -> String {
    match missing.iter().count() {
        ..=8 => format!(", and this one lacks {}", Notation::Contest.display(missing.iter())),
        _ => String::new(),
    }
}

impl Wall {
    /// The number of tiles in a wall.
    pub const TILES: usize = 148;

    /// The wall of these tiles, the first drawn first.
    pub fn new(tiles: impl IntoIterator<Item = Tile>) -> Result<Self, WallError> {
        let (mut wall, mut length) = ([Tile::PASS; Self::TILES], 0);
        let mut missing = TileCounts([4; Tile::KINDS]);
        for tile in tiles {
            *wall.get_mut(length).ok_or(WallError::TooMany)? = tile;
            length += 1;
            if !missing.remove(tile) {
                return Err(WallError::FifthCopy { tile, position: length });
            }
        }
        if length < Self::TILES { Err(WallError::TooFew { tiles: length, missing }) } else { Ok(Self(wall)) }
    }

    /// The wall of game number `game` of a seed. It is the same on every machine and in every release.
    #[inline]
    pub fn seeded(seed: u64, game: u64) -> Self {
        Self(shuffled(seed, game))
    }

    /// The tiles in drawing order.
    #[inline]
    pub const fn tiles(&self) -> &[Tile; Self::TILES] {
        &self.0
    }

    /// The 13 tiles that a seat is dealt: the seats take one at a time, from A to D.
    #[inline(always)]
    pub(super) fn dealt_to(&self, seat: Seat) -> impl Iterator<Item = Tile> + Clone {
        self.0[..DEALT].as_chunks::<4>().0.iter().map(move |round| round[seat.index()])
    }
}

/// Reads tiles in any notation, however the lines break. `#` starts a comment.
impl FromStr for Wall {
    type Err = WallError;

    fn from_str(text: &str) -> Result<Self, WallError> {
        let mut tiles = Vec::with_capacity(Self::TILES);
        let lines = text.trim_start_matches('\u{feff}').lines().flat_map(|line| line.split('\r'));
        for (line, text) in (1..).zip(lines) {
            let text = text.split_once('#').map_or(text, |(before, _)| before);
            parse_pieces(text, None, |piece, span| {
                if piece.is_red() {
                    return Err(ParseError::new(ParseErrorKind::UnexpectedRedFive, text, span));
                }
                tiles.extend((tiles.len() <= Self::TILES).then_some(piece.tile()));
                Ok(())
            })
            .map_err(|reason| WallError::Spelling { line, reason })?;
        }
        Self::new(tiles)
    }
}

impl fmt::Display for Wall {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|&tile| writeln!(f, "{}", Notation::Contest.display([tile])))
    }
}

impl fmt::Debug for Wall {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Wall({})", Notation::Contest.display(self.0))
    }
}
