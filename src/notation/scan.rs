//! Cuts text into pieces, brackets and `+`.

mod groups;
mod words;

use super::error::{ParseError, ParseErrorKind as Kind};
use super::text::{Text, is_separator};
use super::wrapping::Wrapping;
use super::{Notation, majiang, numbers};
use crate::tile::Piece;
use core::ops::Range;

#[derive(Clone, Copy)]
pub(super) enum Token {
    Piece(Piece),
    /// One of `[`, `]`, `(` and `)`.
    Bracket(char),
    /// What sets the drawn, offered or winning tile apart.
    Plus,
}

/// Hands each token, with the bytes that spell it, to `emit`.
#[inline]
pub(super) fn scan<E: From<ParseError>>(
    text: &str,
    notation: Option<Notation>,
    mut emit: impl FnMut(Token, Range<usize>) -> Result<(), E>,
) -> Result<(), E> {
    let text = Text(text);
    if notation == Some(Notation::Majiang) {
        return majiang::scan(text, &mut emit);
    }
    let Wrapping { start, closing } = Wrapping::of(text)?;
    let mut scanner =
        Scanner { text, notation, at: start, emit, bare_suits: None, numbers_read: Default::default() };
    while let Some((character, end)) = text.peek(scanner.at) {
        let start = scanner.at;
        match character {
            _ if closing.contains(&start) => scanner.at = closing.end,
            '0'..='9' if notation == Some(Notation::Numbers) => scanner.number()?,
            '0'..='9' => scanner.group()?,
            'a'..='z' | 'A'..='Z' => scanner.letters()?,
            '[' | ']' | '(' | ')' => scanner.take(Token::Bracket(character), start..end)?,
            '+' => scanner.take(Token::Plus, start..end)?,
            _ if is_separator(&character) => scanner.at = end,
            _ => scanner.symbol(character, end)?,
        }
    }
    Ok(())
}

struct Scanner<'a, F> {
    text: Text<'a>,
    notation: Option<Notation>,
    at: usize,
    emit: F,
    /// Found when first needed, since it takes a look at the whole text.
    bare_suits: Option<groups::BareSuits>,
    numbers_read: numbers::Taken,
}

impl<E: From<ParseError>, F: FnMut(Token, Range<usize>) -> Result<(), E>> Scanner<'_, F> {
    /// Emits a token and steps past it.
    #[inline]
    fn take(&mut self, token: Token, span: Range<usize>) -> Result<(), E> {
        self.at = span.end;
        (self.emit)(token, span)
    }

    /// Where a notation that must be asked for would read the whole text, that is the better thing to say.
    #[cold]
    fn fail<T>(&self, kind: Kind, span: Range<usize>) -> Result<T, E> {
        let kind = match kind {
            Kind::MissingSuit if numbers::fits(self.text) => Kind::BareNumbers,
            _ if majiang::fits(self.text) => Kind::SuitFirst,
            _ => kind,
        };
        Err(self.text.error(kind, span).into())
    }

    /// Refuses a spelling unless one of its `notations` is asked for.
    #[inline]
    fn admit(&self, notations: u8, span: Range<usize>) -> Result<(), E> {
        match self.notation {
            Some(notation) if notation.bit() & notations == 0 => {
                self.fail(Kind::OtherNotation(notation), span)
            }
            _ => Ok(()),
        }
    }

    fn number(&mut self) -> Result<(), E> {
        let (piece, span) = self.numbers_read.read(self.text, self.at)?;
        self.take(Token::Piece(piece), span)
    }
}
