//! The numbers of the 136 tiles.

use super::Notation;
use super::error::{ParseError, ParseErrorKind as Kind};
use super::text::{Text, is_separator};
use crate::tile::Piece;
use core::ops::Range;

/// The numbers that one text has used, with a bit for each.
#[derive(Default)]
pub(super) struct Taken([u64; 3]);

impl Taken {
    /// Whether the number was still free.
    fn take(&mut self, number: u8) -> bool {
        let (word, bit) = (&mut self.0[usize::from(number / 64)], 1 << (number % 64));
        core::mem::replace(word, *word | bit) & bit == 0
    }

    /// Reads the number at a position. One that comes twice is refused, which also catches a list of
    /// counts or of kinds from 0 to 33.
    pub(super) fn read(&mut self, text: Text<'_>, at: usize) -> Result<(Piece, Range<usize>), ParseError> {
        let span = at..text.skip(at, char::is_ascii_digit);
        let word_end = text.skip(span.end, |next| next.is_alphabetic());
        if word_end > span.end {
            return Err(text.error(Kind::OtherNotation(Notation::Numbers), at..word_end));
        }
        let mut digits = text.chars(span.clone()).map(|digit| digit as u8 - b'0');
        let number = digits.try_fold(0_u8, |number, digit| number.checked_mul(10)?.checked_add(digit));
        match number.and_then(|number| Some((number, Piece::from_number(number)?))) {
            Some((number, piece)) if self.take(number) => Ok((piece, span)),
            Some(_) => Err(text.error(Kind::RepeatedNumber, span)),
            None => Err(text.error(Kind::NoSuchNumber, span)),
        }
    }

    /// The first free number of an ordinary piece. A plain five takes the red one's last.
    pub(super) fn number_for(&mut self, piece: Piece) -> u8 {
        let (first, skipped) = (4 * piece.tile.0, u8::from(piece.tile.is_five() && !piece.red));
        (0..4).map(|copy| first + (copy + skipped) % 4).find(|&number| self.take(number)).unwrap_or(first + 3)
    }
}

/// Whether the whole text is several tile numbers.
#[cold]
pub(super) fn fits(text: Text<'_>) -> bool {
    let is_gap =
        |character: &char| is_separator(character) || matches!(character, '[' | ']' | '(' | ')' | '+');
    let (mut taken, mut at, mut count) = (Taken::default(), text.skip(0, is_gap), 0);
    while text.at(at).is_ascii_digit() {
        let Ok((_, span)) = taken.read(text, at) else { return false };
        (at, count) = (text.skip(span.end, is_gap), count + 1);
    }
    at == text.0.len() && count > 1
}
