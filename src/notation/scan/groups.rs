//! Ranks and the suit that follows them: `123m`, `4r56p`, `123萬`, `赤五筒`.

use super::{Scanner, Token};
use crate::notation::error::{ParseError, ParseErrorKind as Kind};
use crate::notation::text::{Text, is_separator};
use crate::notation::{marks, names};
use crate::tile::{Piece, Suit, Tile};
use core::ops::Range;

/// The rank that stands for a red five.
const RED: u8 = 0;

/// Japanese print leaves the suits out, and tells them by the numerals: `一二三①②③123` is `123m123p123s`.
#[derive(Clone, Copy)]
pub(super) struct BareSuits {
    of_numerals: Option<Suit>,
    of_digits: Option<Suit>,
}

impl BareSuits {
    /// In a text that names suits elsewhere, a missing one is a slip.
    fn of(text: Text<'_>) -> Self {
        let (mut in_print, mut letters, mut kanji, mut last) = (false, false, false, ' ');
        for character in text.chars(0..text.0.len()) {
            in_print |= names::numeral(character).is_some() || matches!(character, '①'..='⑨');
            if names::suit(character).is_some() {
                kanji |= !character.is_ascii();
                letters |= last.is_ascii_digit() || names::numeral(last).is_some();
            }
            last = character;
        }
        Self {
            of_numerals: (!kanji).then_some(Suit::Characters),
            of_digits: (in_print && !kanji && !letters).then_some(Suit::Bamboo),
        }
    }
}

/// The rank that is written at a position, and where it ends. A group has digits or numerals, never both.
#[inline]
fn rank_at(text: Text<'_>, at: usize, numerals: bool) -> Option<(u8, usize)> {
    let plain = |at| {
        let (character, next) = text.peek(at)?;
        let rank = if numerals { names::numeral(character) } else { character.to_digit(10).map(|d| d as u8) };
        Some((rank?, next))
    };
    plain(at).or_else(|| {
        let (mark, next) = text.peek(at).filter(|&(mark, _)| names::is_red_mark(mark))?;
        match plain(next) {
            Some((5, end)) => Some((RED, end)),
            _ => mark.is_ascii().then_some((RED, next)),
        }
    })
}

/// Whether the `r` at a position begins a group. Alone, a capital or a doubled one may be a red dragon.
pub(super) fn begins_with_r(text: Text<'_>, at: usize) -> bool {
    let Some((mark @ ('r' | 'R'), next)) = text.peek(at) else { return false };
    match text.peek(next) {
        Some(('5' | '五' | '伍', _)) => true,
        Some(('0'..='9', _)) => mark == 'r',
        Some(('m' | 'p' | 's', end)) => mark == 'r' && !text.at(end).is_ascii_lowercase(),
        _ => false,
    }
}

impl<E: From<ParseError>, F: FnMut(Token, Range<usize>) -> Result<(), E>> Scanner<'_, F> {
    #[inline]
    pub(super) fn group(&mut self) -> Result<(), E> {
        let (text, start) = (self.text, self.at);
        let numerals = names::numeral(text.at(text.skip(start, |&mark| names::is_red_mark(mark)))).is_some();
        let (mut ranks_end, mut only_digits) = (start, true);
        while let Some((_, next)) = rank_at(text, ranks_end, numerals) {
            if !text.at(ranks_end).is_ascii_digit() {
                only_digits = false;
                // Some write a red five as `5r` or `r0`, and others mean two tiles by it.
                let beside_a_five = matches!(text.before(ranks_end), '5' | '0') || text.at(next) == '0';
                if beside_a_five && matches!(text.before(next), 'r' | 'R') {
                    return self.fail(Kind::AmbiguousRed, start..marks::group_end(text, next));
                }
            }
            ranks_end = next;
        }
        let (suit, notations, end) = self.suit(start..ranks_end, numerals)?;
        self.admit(if only_digits { notations } else { notations & names::MPSZ }, start..end)?;
        if self.notation.is_none() && marks::is_face_down_kong(text, start..ranks_end) {
            return self.fail(Kind::AmbiguousKong, start..end);
        }
        self.at = end;
        let letter_follows = text.at(end).is_ascii_alphabetic() && text.at(ranks_end).is_ascii_alphabetic();
        if letter_follows && self.suffix(start..ranks_end, suit)? {
            return Ok(());
        }
        let mut at = start;
        while let Some((rank, next)) = rank_at(text, at, numerals).filter(|_| at < ranks_end) {
            let piece =
                if rank == RED { Piece::red_five(suit) } else { Tile::new(suit, rank).map(Piece::from) };
            let Some(piece) = piece else { return self.fail(Kind::NoSuchHonour, start..end) };
            (self.emit)(Token::Piece(piece), start..end)?;
            at = next;
        }
        Ok(())
    }

    /// The suit of these ranks, the notations that write it so, and where it ends.
    #[inline]
    fn suit(&mut self, ranks: Range<usize>, numerals: bool) -> Result<(Suit, u8, usize), E> {
        let text = self.text;
        let (mark, next) = text.peek(ranks.end).unwrap_or((' ', ranks.end));
        if let Some((suit, notations)) = names::suit(mark) {
            let end = if mark.is_ascii() { next } else { text.skip(next, |&ending| ending == '子') };
            return Ok((suit, notations, end));
        }
        if mark.is_ascii_alphabetic() {
            return self.fail(Kind::UnknownName, ranks.start..text.skip(next, char::is_ascii_alphabetic));
        }
        if !is_separator(&mark) && !names::begins_token(mark) {
            // Before a stray sign such as the one in `12-3m`, the digits are not at fault.
            return self
                .fail(Kind::UnknownName, if mark.is_alphabetic() { ranks.start } else { ranks.end }..next);
        }
        let bare = *self.bare_suits.get_or_insert_with(|| BareSuits::of(text));
        match if numerals { bare.of_numerals } else { bare.of_digits } {
            Some(suit) => Ok((suit, names::MPSZ, ranks.end)),
            None => self.fail(Kind::MissingSuit, ranks),
        }
    }

    /// Looks at a letter right after a suit letter, and says whether it made the tile a red five.
    ///
    /// `789sEE` is plain enough, but `123pp` is more likely a slip than a white dragon.
    fn suffix(&mut self, ranks: Range<usize>, suit: Suit) -> Result<bool, E> {
        let (text, start) = (self.text, ranks.start);
        let Some((letter, end)) = text.peek(self.at) else { return Ok(false) };
        if letter.eq_ignore_ascii_case(&'r') {
            if let Some(piece) = Piece::red_five(suit).filter(|_| text.chars(ranks.clone()).eq(['5'])) {
                self.admit(names::MJAI, start..end)?;
                return self.take(Token::Piece(piece), start..end).map(|()| true);
            }
            // In `45mr6m` the `r` may be meant for the five before it.
            let free = text.at(end) == '5' || text.before(ranks.end) != '5';
            if free && begins_with_r(text, self.at) {
                return Ok(false);
            }
            return self.fail(Kind::NotAFive, start..end);
        }
        if text.at(ranks.end).is_ascii_uppercase() || letter.is_ascii_lowercase() {
            let word_end = text.skip(end, char::is_ascii_alphabetic);
            if word_end == end && matches!(letter, 'c' | 'C') && text.at(end).is_ascii_digit() {
                return self.fail(Kind::AmbiguousMark, self.at..marks::group_end(text, end));
            }
            return self.fail(Kind::AmbiguousLetter, start..word_end);
        }
        if self.notation.is_none() && marks::follows_its_meld(text, ranks, self.at) {
            return self.fail(Kind::AmbiguousMark, start..end);
        }
        Ok(false)
    }
}
