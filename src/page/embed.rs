//! Users' text inside a page, where it must stay text.

use core::fmt::{self, Display, Write};
use serde::Serialize;

/// Whether a character could steer a terminal, or turn the text around it back to front.
pub(crate) const fn steers(character: char) -> bool {
    matches!(character, '\0'..='\x1f' | '\x7f'..='\u{9f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// The content of an element. It is not for an attribute's value.
pub(super) fn text(text: &str) -> impl Display {
    fmt::from_fn(move |f| {
        text.chars().try_for_each(|character| match character {
            '<' | '>' | '&' => write!(f, "&#{};", u32::from(character)),
            _ if steers(character) => write!(f, "{}", character.escape_debug()),
            _ => f.write_char(character),
        })
    })
}

/// JSON for a script element. Only `<` can end that element or open a comment in it, and JSON holds that
/// character only inside strings, where its escape means the same. So does that of a character that steers.
pub(super) fn json(data: &impl Serialize) -> impl Display {
    let json = serde_json::to_string(data).expect("a page's data is JSON");
    fmt::from_fn(move |f| {
        json.chars().try_for_each(|character| match character {
            _ if character == '<' || steers(character) => write!(f, "\\u{:04x}", u32::from(character)),
            _ => f.write_char(character),
        })
    })
}
