//! The notation of the majiang library, with each suit before its ranks: `m123p456z11,s3-45,z555=`.

use super::error::{ParseError, ParseErrorKind as Kind};
use super::scan::Token;
use super::text::{Text, is_separator};
use super::{Notation, names};
use crate::meld::{Meld, MeldKind};
use crate::tile::{Piece, Suit, Tile};
use crate::tile_set::TileSet;
use core::fmt::{self, Write};
use core::ops::Range;

fn suit(letter: char) -> Option<Suit> {
    "mpsz".find(letter.to_ascii_lowercase()).map(|place| Suit::ALL[place])
}

/// After a called tile: it came from the right, from across or from the left.
fn is_direction(character: &char) -> bool {
    matches!(character, '+' | '=' | '-')
}

/// Hands each token to `emit`. A meld comes between brackets that take up no text.
pub(super) fn scan<E: From<ParseError>>(
    text: Text<'_>,
    emit: &mut dyn FnMut(Token, Range<usize>) -> Result<(), E>,
) -> Result<(), E> {
    let (mut at, mut any_tile) = (0, false);
    while let Some((character, next)) = text.peek(at) {
        match suit(character).filter(|_| text.at(next).is_ascii_digit()) {
            Some(suit) => {
                let after_comma = any_tile && text.0[..at].trim_end().ends_with(',');
                (at, any_tile) = (group(text, suit, at..next, after_comma, emit)?, true);
            }
            // A star after the concealed tiles says riichi.
            None if is_separator(&character) || (character == '*' && any_tile) => at = next,
            None if character == '+' => {
                emit(Token::Plus, at..next)?;
                at = next;
            }
            None => {
                let end = text.skip(at, char::is_ascii_alphanumeric).max(next);
                let mut specials = names::SPECIALS.iter().zip(TileSet::SPECIALS);
                let special = specials.find(|(name, _)| name.eq_ignore_ascii_case(&text.0[at..end]));
                let refusal = || text.error(Kind::OtherNotation(Notation::Majiang), at..end);
                emit(Token::Piece(special.ok_or_else(refusal)?.1.into()), at..end)?;
                (at, any_tile) = (end, true);
            }
        }
    }
    Ok(())
}

/// Reads the ranks after a suit letter, and gives their end.
fn group<E: From<ParseError>>(
    text: Text<'_>,
    suit: Suit,
    letter: Range<usize>,
    after_comma: bool,
    emit: &mut dyn FnMut(Token, Range<usize>) -> Result<(), E>,
) -> Result<usize, E> {
    let digits_end = text.skip(letter.end, char::is_ascii_digit);
    let digits = text.chars(letter.end..digits_end).count();
    // Melds follow commas. Anywhere else a `+` is ours, and sets a tile apart.
    let called = is_direction(&text.at(digits_end)) && (after_comma || text.at(digits_end) != '+');
    let end = if called {
        text.skip(digits_end, |next| next.is_ascii_digit() || is_direction(next))
    } else {
        digits_end
    };
    let brackets = match called {
        true => Some(['[', ']']),
        false => (after_comma && digits > 1).then_some(['(', ')']),
    };
    let span = letter.start..end;
    if let Some([opening, _]) = brackets {
        emit(Token::Bracket(opening), span.start..span.start)?;
    }
    for rank in text.chars(letter.end..end).filter_map(|digit| digit.to_digit(10)) {
        let piece =
            if rank == 0 { Piece::red_five(suit) } else { Tile::new(suit, rank as u8).map(Piece::from) };
        emit(Token::Piece(piece.ok_or_else(|| text.error(Kind::NoSuchHonour, span.clone()))?), span.clone())?;
    }
    if let Some([_, closing]) = brackets {
        emit(Token::Bracket(closing), end..end)?;
    }
    Ok(end)
}

/// Whether the whole text is spelled this way.
#[cold]
pub(super) fn fits(text: Text<'_>) -> bool {
    text.0.contains(char::is_numeric) && scan::<ParseError>(text, &mut |_, _| Ok(())).is_ok()
}

pub(super) fn write(pieces: impl Iterator<Item = Piece>, out: &mut dyn Write) -> fmt::Result {
    let mut last: Option<Tile> = None;
    for piece in pieces {
        if last.is_some_and(|last| last.is_special() || piece.tile.is_special()) {
            out.write_char(' ')?;
        }
        match (piece.tile.suit(), piece.tile.rank()) {
            (Some(suit), Some(rank)) => {
                if last.and_then(Tile::suit) != Some(suit) {
                    out.write_char(b"mpsz"[suit as usize].into())?;
                }
                write!(out, "{}", if piece.red { 0 } else { rank })?;
            }
            _ => write!(out, "{piece}")?,
        }
        last = Some(piece.tile);
    }
    Ok(())
}

/// A meld does not know whom it was called from, so it is written as from the left, who can give any.
pub(super) fn write_meld(meld: Meld, out: &mut dyn Write) -> fmt::Result {
    write(meld.pieces(), out)?;
    if meld.kind() == MeldKind::ConcealedKong { Ok(()) } else { out.write_char('-') }
}
