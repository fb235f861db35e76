//! Users' text inside a page, where it must stay text.

use core::fmt::{self, Display, Write};
use serde::Serialize;

/// The content of an element. It is not for an attribute's value.
pub(super) fn text(text: &str) -> impl Display {
    fmt::from_fn(move |f| {
        text.chars().try_for_each(|character| match character {
            '<' | '>' | '&' => write!(f, "&#{};", u32::from(character)),
            _ if character.is_control() => write!(f, "{}", character.escape_debug()),
            _ => f.write_char(character),
        })
    })
}

/// JSON for a script element. Only `<` can end that element or open a comment in it, and JSON holds that
/// character only inside strings, where its escape means the same.
pub(super) fn json(data: &impl Serialize) -> impl Display {
    serde_json::to_string(data).expect("a page's data is JSON").replace('<', "\\u003c")
}
