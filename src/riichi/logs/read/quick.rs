//! MJAI's draws and discards, which are nine lines in ten, without a JSON parser. With serde alone, a check takes
//! 1.9 times as long.
//!
//! It takes only the plain spelling, in any order of the keys. Whatever else it meets is left to the parser, which
//! gives the same event or names the error.

use crate::riichi::mjai::Pai;
use crate::riichi::{Event, Seat};

/// The event that the text begins with, its `tsumogiri`, and its length.
#[inline]
pub(super) fn draw_or_discard(text: &[u8]) -> Option<(Event, Option<bool>, usize)> {
    let mut rest = Rest(text.strip_prefix(b"{")?);
    let (mut is_discard, mut seat, mut pai, mut drawn) = (None, None, None, None);
    loop {
        let is_repeated = if rest.eat(b"\"type\":") {
            is_discard.replace(rest.either(b"\"dahai\"", b"\"tsumo\"")?).is_some()
        } else if rest.eat(b"\"actor\":") {
            let (digit, after) = rest.0.split_first()?;
            rest.0 = after;
            seat.replace(Seat::new(digit.wrapping_sub(b'0').into())?).is_some()
        } else if rest.eat(b"\"pai\":") {
            let name = rest.0.strip_prefix(b"\"")?;
            let length = name.iter().take(4).position(|&byte| byte == b'"')?;
            rest.0 = &name[length + 1..];
            pai.replace(Pai::named(&name[..length])?).is_some()
        } else if rest.eat(b"\"tsumogiri\":") {
            drawn.replace(rest.either(b"true", b"false")?).is_some()
        } else {
            return None;
        };
        if is_repeated {
            return None;
        }
        if !rest.either(b",", b"}")? {
            break;
        }
    }
    let (seat, Pai(piece)) = (seat?, pai?);
    let event = if is_discard? {
        Event::Discard { seat, piece: piece?, drawn: false }
    } else {
        Event::Draw { seat, piece }
    };
    Some((event, drawn, text.len() - rest.0.len()))
}

struct Rest<'a>(&'a [u8]);

impl Rest<'_> {
    /// Moves past this text if it comes next, and past the space that Python writes after `:` and `,`.
    #[inline(always)]
    fn eat<const N: usize>(&mut self, text: &[u8; N]) -> bool {
        let Some(after) = self.0.strip_prefix(text) else { return false };
        self.0 = after.strip_prefix(b" ").unwrap_or(after);
        true
    }

    /// Whether the first text comes next and not the second; none if neither does.
    #[inline(always)]
    fn either<const A: usize, const B: usize>(&mut self, first: &[u8; A], second: &[u8; B]) -> Option<bool> {
        if self.eat(first) { Some(true) } else { self.eat(second).then_some(false) }
    }
}
