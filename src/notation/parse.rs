//! The parsers of hands, tiles and sets.

use super::assemble::assemble;
use super::error::{ParseError, ParseErrorKind as Kind};
use super::scan::{Token, scan};
use super::{Notation, one_by_one, plain};
use crate::hand::{Hand, HandError};
use crate::tile::{Piece, Tile};
use crate::tile_set::{TileCounts, TileSet};
use core::ops::Range;
use core::str::FromStr;

/// Reads loose pieces in order, and hands each to `each` with the bytes that spell it.
///
/// ```
/// use suitwise::{ParseError, parse_pieces};
///
/// let mut indicators = Vec::new();
/// parse_pieces::<ParseError>("9s 0p E", None, |piece, _| Ok(indicators.push(piece.to_string())))?;
/// assert_eq!(indicators, ["9s", "0p", "1z"]);
/// # Ok::<(), ParseError>(())
/// ```
#[inline]
pub fn parse_pieces<E: From<ParseError>>(
    text: &str,
    notation: Option<Notation>,
    mut each: impl FnMut(Piece, Range<usize>) -> Result<(), E>,
) -> Result<(), E> {
    scan(text, notation, |token, span| match token {
        Token::Piece(piece) => each(piece, span),
        Token::Bracket(_) => Err(ParseError::new(Kind::UnexpectedMeld, text, span).into()),
        Token::Plus => Err(ParseError::new(Kind::MisplacedPlus, text, span).into()),
    })
}

impl Hand {
    /// Reads a hand in one notation, or with `None` in any. A tile after `+` is drawn into it.
    #[inline]
    pub fn parse(text: &str, notation: Option<Notation>) -> Result<Self, ParseError> {
        // Most of `mpsz` has a second digit by its third byte, and the other notations never do.
        let is_grouped = text
            .as_bytes()
            .first_chunk()
            .is_some_and(|[a, b, c]| a.is_ascii_digit() & (b.is_ascii_digit() | c.is_ascii_digit()));
        if !is_grouped && let Some(tally) = &one_by_one::tally(text, notation) {
            return Ok(tally.hand());
        }
        if matches!(notation, None | Some(Notation::Mpsz))
            && let Some(tally) = &plain::tally(text)
        {
            return Ok(tally.hand());
        }
        Self::parse_tokens(text, notation)
    }

    /// Like [`parse`](Self::parse), but keeps the tile after a `+` apart: it is the drawn, offered or
    /// winning one. The hand beside it has 3n+1 tiles, and could draw it.
    ///
    /// ```
    /// use suitwise::Hand;
    ///
    /// let (hand, tile) = Hand::parse_with_tile("23m11z + 4m", None)?;
    /// assert_eq!((hand, tile), ("23m11z".parse()?, Some("4m".parse()?)));
    /// assert_eq!("23m11z + 4m".parse::<Hand>()?, "234m11z".parse()?);
    /// # Ok::<(), suitwise::ParseError>(())
    /// ```
    pub fn parse_with_tile(
        text: &str,
        notation: Option<Notation>,
    ) -> Result<(Self, Option<Piece>), ParseError> {
        if text.contains(['+', '＋']) {
            assemble(text, notation)
        } else {
            Ok((Self::parse(text, notation)?, None))
        }
    }

    /// The general parser, which takes every spelling and explains every refusal.
    pub(super) fn parse_tokens(text: &str, notation: Option<Notation>) -> Result<Self, ParseError> {
        let (mut hand, tile) = assemble(text, notation)?;
        if let Some(piece) = tile {
            hand.draw(piece).map_err(|error| ParseError::new(error, text, 0..text.len()))?;
        }
        Ok(hand)
    }
}

impl Piece {
    /// Reads exactly one piece in one notation, or with `None` in any.
    pub fn parse(text: &str, notation: Option<Notation>) -> Result<Self, ParseError> {
        let not_one = || ParseError::new(Kind::NotOneTile, text, 0..text.len());
        let mut found = None;
        parse_pieces(text, notation, |piece, _| found.replace(piece).map_or(Ok(()), |_| Err(not_one())))?;
        found.ok_or_else(not_one)
    }
}

impl TileCounts {
    /// Reads any number of tiles, loose or in brackets. A red five counts as a five.
    pub fn parse(text: &str, notation: Option<Notation>) -> Result<Self, ParseError> {
        let mut counts = Self::EMPTY;
        scan(text, notation, |token, span| match token {
            Token::Piece(piece) => {
                counts.add(piece.tile).map_err(|copy| ParseError::new(HandError::from(copy), text, span))
            }
            Token::Bracket(_) | Token::Plus => Ok(()),
        })?;
        Ok(counts)
    }
}

impl FromStr for Hand {
    type Err = ParseError;
    fn from_str(text: &str) -> Result<Self, ParseError> {
        Self::parse(text, None)
    }
}

impl FromStr for Piece {
    type Err = ParseError;
    fn from_str(text: &str) -> Result<Self, ParseError> {
        Self::parse(text, None)
    }
}

impl FromStr for Tile {
    type Err = ParseError;
    fn from_str(text: &str) -> Result<Self, ParseError> {
        match text.parse()? {
            Piece { tile, red: false } => Ok(tile),
            _ => Err(ParseError::new(Kind::UnexpectedRedFive, text, 0..text.len())),
        }
    }
}

impl FromStr for TileCounts {
    type Err = ParseError;
    fn from_str(text: &str) -> Result<Self, ParseError> {
        Self::parse(text, None)
    }
}

impl FromStr for TileSet {
    type Err = ParseError;
    fn from_str(text: &str) -> Result<Self, ParseError> {
        Ok(TileCounts::parse(text, None)?.kinds())
    }
}
