//! What may be wrapped around tiles: a link to Tenhou's calculator, or the brackets of a list.

use super::error::{ParseError, ParseErrorKind as Kind};
use super::text::{Text, is_separator};
use core::ops::Range;

/// The two stretches of a text that spell no tile.
pub(super) struct Wrapping {
    /// Where the opening ends and the tiles begin.
    pub(super) start: usize,
    pub(super) closing: Range<usize>,
}

impl Wrapping {
    #[inline]
    pub(super) fn of(text: Text<'_>) -> Result<Self, ParseError> {
        let first = text.skip(0, is_separator);
        let found = match text.at(first) {
            '[' | '(' => list(text, first),
            '<' | 'h' | 'H' | 't' | 'T' | 'w' | 'W' => link(text, first)?,
            _ => None,
        };
        Ok(found.unwrap_or(Self { start: first, closing: text.0.len()..text.0.len() }))
    }
}

/// `["2m","3m"]`, as JSON and Python print a hand. A meld is never a whole hand, so brackets around
/// everything before any `+` make a list, if they hold a comma or a quote.
fn list(text: Text<'_>, opening: usize) -> Option<Wrapping> {
    let (bracket, start) = text.peek(opening)?;
    let (mut at, mut depth, mut listed) = (start, 0_usize, false);
    loop {
        let (character, next) = text.peek(at)?;
        match character {
            '[' | '(' => depth += 1,
            ']' | ')' if depth > 0 => depth -= 1,
            ']' | ')' => {
                let paired = (bracket == '[') == (character == ']');
                let last = matches!(text.peek(text.skip(next, is_separator)), None | Some(('+', _)));
                let empty = at == start;
                return (paired && last && (listed || empty))
                    .then_some(Wrapping { start, closing: at..next });
            }
            _ => listed |= is_separator(&character) && !character.is_whitespace(),
        }
        at = next;
    }
}

/// `https://tenhou.net/2/?q=123m…`. The page takes its hand as `q`, or as `p` for the standard form alone.
fn link(text: Text<'_>, first: usize) -> Result<Option<Wrapping>, ParseError> {
    let past = |at: usize, word: &str| {
        text.0
            .get(at..at + word.len())
            .filter(|found| found.eq_ignore_ascii_case(word))
            .map(|_| at + word.len())
    };
    let host =
        ["<", "https://", "http://", "www."].iter().fold(first, |at, word| past(at, word).unwrap_or(at));
    let Some(path) = past(host, "tenhou.net/") else { return Ok(None) };
    let end = text.skip(path, |character| !is_separator(character));
    let keys = text.0[path..end].match_indices(['?', '&']).map(|(at, _)| path + at + 1);
    let mut hands = keys.filter_map(|key| past(key, "q=").or(past(key, "p=")));
    match (past(path, "2"), hands.next(), hands.next()) {
        (Some(_), Some(start), None) => {
            let tiles_end = text.0[start..end].find(['&', '#', '>']).map_or(end, |length| start + length);
            Ok(Some(Wrapping { start, closing: tiles_end..end }))
        }
        _ => Err(text.error(Kind::NoHandInLink, first..end)),
    }
}
