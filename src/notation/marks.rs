//! Spellings that are tiles here, but that other tools use to mark a meld or a wind.
//!
//! They are refused only when no notation is named, since naming one says what they mean.

use super::error::{ParseError, ParseErrorKind as Kind};
use super::text::Text;
use crate::tile::{Piece, Tile};
use arrayvec::ArrayVec;
use core::ops::Range;

/// The end of the digits at a position, with their suit letter.
pub(super) fn group_end(text: Text<'_>, at: usize) -> usize {
    let digits_end = text.skip(at, char::is_ascii_digit);
    text.peek(digits_end).filter(|(suit, _)| suit.is_ascii_alphabetic()).map_or(digits_end, |(_, end)| end)
}

/// If these honours of one letter each could be a mark: they and what they would mark.
pub(super) fn could_mark(text: Text<'_>, letters: Range<usize>) -> Option<Range<usize>> {
    let mut each = text.chars(letters.clone());
    let (first, second, third) = (each.next()?, each.next(), each.next());
    let lower = text.chars(letters.clone()).any(|letter| letter.is_ascii_lowercase());
    let upper = text.chars(letters.clone()).any(|letter| letter.is_ascii_uppercase());
    // `Ew` and `we` are the east wind to some. Two winds in tile order and in capitals are two tiles.
    let names_a_wind = match (first.to_ascii_uppercase(), second.map(|letter| letter.to_ascii_uppercase())) {
        ('E' | 'S', Some('W')) | ('W', Some('N')) => lower,
        ('N', Some('W')) | ('W', Some('E' | 'S')) => true,
        _ => false,
    };
    if (lower && upper) || (names_a_wind && third.is_none()) {
        return Some(letters);
    }
    if third.is_some() || second == Some(first) {
        return None;
    }
    let call = second.is_none() && matches!(first, 'c' | 'C' | 'p' | 'P');
    let digits = |at| at..text.skip(at, char::is_ascii_digit);
    let end = match text.peek(letters.end) {
        // `1mE2m` is a list of names joined without spaces.
        Some(('0'..='9', next)) if lower || call || text.at(next).is_ascii_digit() => {
            group_end(text, letters.end)
        }
        Some(('[' | '(', next)) => next,
        Some((' ', next)) if lower && call && is_meld(text, first, digits(next)) => group_end(text, next),
        _ if matches!(text.before(letters.start), ']' | ')') => letters.end,
        _ => return None,
    };
    Some(letters.start..end)
}

/// Whether the one letter at a position is the call that these ranks would make, as in `345sC`.
pub(super) fn follows_its_meld(text: Text<'_>, ranks: Range<usize>, at: usize) -> bool {
    text.peek(at)
        .is_some_and(|(call, next)| !text.at(next).is_ascii_alphabetic() && is_meld(text, call, ranks))
}

/// Whether the digits are a run for `c`, as in chi, or a triplet for `p`, as in pon.
fn is_meld(text: Text<'_>, call: char, digits: Range<usize>) -> bool {
    let ranks = text.chars(digits).take(4).map(|digit| u32::from(if digit == '0' { '5' } else { digit }));
    let mut ranks: ArrayVec<u32, 4> = ranks.collect();
    ranks.sort_unstable();
    match (call.to_ascii_lowercase(), &*ranks) {
        ('c', &[a, b, c]) => a + 1 == b && b + 1 == c,
        ('p', &[a, _, c]) => a == c,
        _ => false,
    }
}

/// `0880p` pictures a concealed kong, whose outer tiles lie face down.
#[inline]
pub(super) fn is_face_down_kong(text: Text<'_>, ranks: Range<usize>) -> bool {
    matches!(text.0.as_bytes()[ranks], [b'0', a @ b'1'..=b'9', b, b'0'] if a == b)
}

/// Letters that only the rest of a hand can show to be tiles.
#[derive(Default)]
pub(super) struct Doubts {
    /// Ranks 1 to 4 before a `w`, which is characters in UVa's notation and winds in others.
    winds: Option<Range<usize>>,
    /// Something is spelled as UVa's notation does not.
    unlike_uva: bool,
    /// A higher rank before `w`, UVa's `t`, or winds in another spelling.
    w_is_a_suit: bool,
    /// The last honour that is written as a letter, and how many there are.
    letter: Range<usize>,
    letters: u32,
    /// Honours are written like `11z`. One letter beside them is more likely a seat than a tile.
    z_group: bool,
}

impl Doubts {
    #[inline]
    pub(super) fn see(&mut self, text: Text<'_>, piece: Piece, span: Range<usize>) {
        let Some((first, second)) = text.peek(span.start) else { return };
        self.w_is_a_suit |= (Tile::EAST..=Tile::NORTH).contains(&piece.tile);
        if !first.is_ascii_digit() {
            if first.is_ascii_alphabetic() && second == span.end {
                (self.letter, self.letters) = (span, self.letters + 1);
            }
            return;
        }
        let several = text.at(second).is_ascii_digit();
        match text.before(span.end) {
            'w' | 'W' if piece.tile.index() >= 4 => self.w_is_a_suit = true,
            'W' if !several => {}
            'w' | 'W' => {
                self.winds.get_or_insert(span);
                self.unlike_uva |= several;
            }
            't' | 'T' => self.w_is_a_suit = true,
            's' | 'S' => self.unlike_uva |= several,
            suit => {
                self.unlike_uva = true;
                self.z_group |= several && matches!(suit, 'z' | 'Z');
            }
        }
    }

    pub(super) fn settle(self, text: Text<'_>) -> Result<(), ParseError> {
        match self.winds {
            Some(span) if self.unlike_uva && !self.w_is_a_suit => Err(text.error(Kind::AmbiguousWinds, span)),
            _ if self.letters == 1 && self.z_group => Err(text.error(Kind::AmbiguousMark, self.letter)),
            _ => Ok(()),
        }
    }
}
