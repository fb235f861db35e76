//! Puts a hand together from tokens.

use super::Notation;
use super::error::{ParseError, ParseErrorKind as Kind};
use super::marks::Doubts;
use super::scan::{Token, scan};
use super::text::Text;
use crate::hand::{Builder, Hand, HandError};
use crate::meld::Meld;
use crate::tile::Piece;
use arrayvec::ArrayVec;
use core::ops::Range;

/// A meld whose closing bracket is still to come.
struct OpenMeld {
    start: usize,
    closing: char,
    /// One more than any meld has, so that too many still make no meld.
    pieces: ArrayVec<Piece, 5>,
}

impl OpenMeld {
    fn close(&self) -> Result<Meld, Kind> {
        match self.closing {
            ']' => Meld::called(&self.pieces).ok_or(Kind::NotAMeld),
            _ => Meld::concealed_kong(&self.pieces).ok_or(Kind::NotAKong),
        }
    }
}

/// A `+`, and the tile after it once that has come.
struct Apart {
    span: Range<usize>,
    piece: Option<Piece>,
}

struct Assembly<'a> {
    text: Text<'a>,
    builder: Builder,
    open: Option<OpenMeld>,
    apart: Option<Apart>,
    doubts: Doubts,
}

/// The hand that a text spells, and apart from it the tile after `+`.
pub(super) fn assemble(text: &str, notation: Option<Notation>) -> Result<(Hand, Option<Piece>), ParseError> {
    let mut assembly = Assembly {
        text: Text(text),
        builder: Builder::new(),
        open: None,
        apart: None,
        doubts: Doubts::default(),
    };
    scan(text, notation, |token, span| assembly.take(token, span))?;
    let Assembly { text, builder, open, apart, doubts } = assembly;
    if let Some(meld) = open {
        return Err(text.error(Kind::UnmatchedBracket, meld.start..text.0.len()));
    }
    if notation.is_none() {
        doubts.settle(text)?;
    }
    let Some(Apart { span, piece }) = apart else {
        return Ok((builder.finish().map_err(|error| text.error(error, 0..text.0.len()))?, None));
    };
    let piece = piece.ok_or_else(|| text.error(Kind::MisplacedPlus, span.clone()))?;
    let hand =
        builder.finish().map_err(|error| text.error(error, 0..text.0[..span.start].trim_end().len()))?;
    match hand.clone().draw(piece) {
        Ok(()) => Ok((hand, Some(piece))),
        Err(HandError::MustDiscard) => Err(text.error(Kind::FullBeforePlus, span)),
        Err(error) => Err(text.error(error, span)),
    }
}

impl Assembly<'_> {
    #[inline]
    fn take(&mut self, token: Token, span: Range<usize>) -> Result<(), ParseError> {
        let text = self.text;
        match (token, &mut self.open, &mut self.apart) {
            (Token::Piece(piece), None, None) => {
                self.doubts.see(text, piece, span.clone());
                self.builder.piece(piece).map_err(|copy| text.error(HandError::from(copy), span))?;
            }
            (Token::Piece(piece), Some(meld), _) => {
                self.doubts.see(text, piece, span);
                let _ = meld.pieces.try_push(piece);
            }
            (Token::Piece(piece), None, Some(apart)) => {
                apart.span.end = span.end;
                if apart.piece.replace(piece).is_some() {
                    return Err(text.error(Kind::MisplacedPlus, apart.span.clone()));
                }
            }
            (Token::Plus, None, None) => self.apart = Some(Apart { span, piece: None }),
            (Token::Plus, ..) | (Token::Bracket(_), _, Some(Apart { piece: None, .. })) => {
                return Err(text.error(Kind::MisplacedPlus, span));
            }
            (Token::Bracket(bracket @ ('[' | '(')), None, _) => {
                let closing = if bracket == '[' { ']' } else { ')' };
                self.open = Some(OpenMeld { start: span.start, closing, pieces: ArrayVec::new() });
            }
            (Token::Bracket(bracket), Some(meld), _) if bracket == meld.closing => {
                let span = meld.start..span.end;
                let meld = meld.close().map_err(|kind| text.error(kind, span.clone()))?;
                self.open = None;
                self.builder.meld(meld).map_err(|copy| text.error(HandError::from(copy), span))?;
            }
            (Token::Bracket(_), ..) => return Err(text.error(Kind::UnmatchedBracket, span)),
        }
        Ok(())
    }
}
