//! Text as the readers walk it: by byte position, with full-width forms narrowed.

use super::error::{ParseError, ParseErrorKind};
use core::ops::Range;

#[derive(Clone, Copy)]
pub(super) struct Text<'a>(pub(super) &'a str);

impl Text<'_> {
    /// The character at a position, and where the next one begins.
    #[inline]
    pub(super) fn peek(self, at: usize) -> Option<(char, usize)> {
        let byte = *self.0.as_bytes().get(at)?;
        if byte.is_ascii() {
            return Some((byte.into(), at + 1));
        }
        let character = self.0[at..].chars().next()?;
        Some((narrow(character), at + character.len_utf8()))
    }

    /// The character at a position, or a space past the end.
    #[inline]
    pub(super) fn at(self, at: usize) -> char {
        self.peek(at).map_or(' ', |(character, _)| character)
    }

    /// The character that ends at a position, or a space before the start.
    pub(super) fn before(self, at: usize) -> char {
        self.0[..at].chars().next_back().map_or(' ', narrow)
    }

    /// Where the characters from `at` on stop being `wanted`.
    #[inline]
    pub(super) fn skip(self, mut at: usize, wanted: impl Fn(&char) -> bool) -> usize {
        while let Some((_, next)) = self.peek(at).filter(|(character, _)| wanted(character)) {
            at = next;
        }
        at
    }

    pub(super) fn chars(self, span: Range<usize>) -> impl DoubleEndedIterator<Item = char> + Clone {
        self.0[span].chars().map(narrow)
    }

    #[cold]
    pub(super) fn error(self, kind: impl Into<ParseErrorKind>, span: Range<usize>) -> ParseError {
        ParseError::new(kind, self.0, span)
    }
}

/// NFKC would narrow these too, but would also turn the circles tile `④` into a bare digit.
#[inline]
fn narrow(character: char) -> char {
    match character {
        '！'..='～' => char::from((character as u32 - 0xfee0) as u8),
        _ => character,
    }
}

/// Whether a character may stand between tiles and means nothing.
#[inline]
pub(super) fn is_separator(character: &char) -> bool {
    matches!(character, ',' | ';' | '"' | '\'' | '、' | '“' | '”' | '‘' | '’' | '\u{feff}' | '\u{200b}')
        || character.is_whitespace()
}
