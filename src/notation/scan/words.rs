//! Tiles that are written without a suit: `E`, `DONG`, `紅中`, `④`, `🀇`.

use super::{Scanner, Token, groups};
use crate::notation::error::{ParseError, ParseErrorKind as Kind};
use crate::notation::{marks, names};
use crate::tile::{Piece, Suit, Tile};
use arrayvec::ArrayString;
use core::ops::Range;

impl<E: From<ParseError>, F: FnMut(Token, Range<usize>) -> Result<(), E>> Scanner<'_, F> {
    /// One word, or honours of one letter each.
    pub(super) fn letters(&mut self) -> Result<(), E> {
        let text = self.text;
        if groups::begins_with_r(text, self.at) {
            return self.group();
        }
        let (mut span, mut word) = (self.at..self.at, ArrayString::<16>::new());
        while let Some((letter, next)) =
            text.peek(span.end).filter(|(letter, _)| letter.is_ascii_alphabetic())
        {
            if letter == 'r' && text.at(next) == '5' {
                break;
            }
            if word.try_push(letter.to_ascii_uppercase()).is_err() {
                return self.fail(Kind::UnknownName, span.start..text.skip(next, char::is_ascii_alphabetic));
            }
            span.end = next;
        }
        if let Some(&meaning) = names::WORDS.get(&word).filter(|_| word.len() > 1) {
            return self.named(meaning, span);
        }
        let meanings = (0..word.len()).map(|place| names::WORDS.get(&word[place..=place]));
        if meanings.clone().any(|meaning| meaning.is_none()) {
            return self.fail(Kind::UnknownName, span);
        }
        if self.notation.is_none()
            && let Some(marked) = marks::could_mark(text, span.clone())
        {
            return self.fail(Kind::AmbiguousMark, marked);
        }
        meanings.flatten().try_for_each(|&meaning| self.named(meaning, span.clone()))
    }

    fn named(&mut self, (tile, notations): (Tile, u8), span: Range<usize>) -> Result<(), E> {
        self.piece(tile.into(), notations, span)
    }

    fn piece(&mut self, piece: Piece, notations: u8, span: Range<usize>) -> Result<(), E> {
        self.admit(notations, span.clone())?;
        self.take(Token::Piece(piece), span)
    }

    /// Anything that is not ASCII, or that is a stray sign.
    pub(super) fn symbol(&mut self, character: char, end: usize) -> Result<(), E> {
        let (text, start) = (self.text, self.at);
        if let Some(tile) = names::of_glyph(character) {
            return self.glyph(tile, end);
        }
        let (second, second_end) = text.peek(end).unwrap_or((' ', end));
        for end in [second_end, end] {
            if let Some(&meaning) = names::WORDS.get(&text.0[start..end]) {
                return self.named(meaning, start..end);
            }
        }
        let red = names::is_red_mark(character);
        let (first, end) = if red { (second, second_end) } else { (character, end) };
        match (names::enclosed(first), names::numeral(first)) {
            (Some(tile), _) if !red || tile.is_five() => self.enclosed(Piece { tile, red }, end),
            (_, Some(rank)) if !red || rank == 5 => self.group(),
            _ if red && first == '5' => self.group(),
            _ => self.fail(if red { Kind::NotAFive } else { Kind::UnknownName }, start..end),
        }
    }

    /// A numeral such as `④`, which tells its own suit. That suit may be written after it all the same.
    fn enclosed(&mut self, piece: Piece, mut end: usize) -> Result<(), E> {
        let letters_end = self.text.skip(end, char::is_ascii_alphabetic);
        if letters_end > end {
            return self.fail(Kind::AmbiguousLetter, self.at..letters_end);
        }
        let suit_of = |mark| names::suit(mark).map(|(suit, _): (Suit, u8)| suit);
        if let Some((_, next)) = self.text.peek(end).filter(|&(mark, _)| suit_of(mark) == piece.tile.suit()) {
            end = next;
        }
        self.piece(piece, names::MPSZ, self.at..end)
    }

    /// Reads past what may follow a glyph: a selector of text or emoji style, and `r` for a red five.
    fn glyph(&mut self, tile: Tile, end: usize) -> Result<(), E> {
        let end = self.text.skip(end, |&next| matches!(next, '\u{fe0e}' | '\u{fe0f}'));
        let mark_end = self.text.skip(end, char::is_ascii_alphabetic);
        let red = tile.is_five() && self.text.0[end..mark_end].eq_ignore_ascii_case("r");
        self.piece(Piece { tile, red }, names::UNICODE, self.at..if red { mark_end } else { end })
    }
}
