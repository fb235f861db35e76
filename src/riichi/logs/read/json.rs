//! The JSON objects of a file, however they are laid out: one a line, indented, in one array, in an array a
//! line, or quoted as strings.

use super::{MOST_DEPTH, MOST_DOCUMENT_BYTES, MOST_OBJECT_BYTES, ReadError, frames};
use serde::Deserialize;
use serde::de::{DeserializeOwned, IgnoredAny};
use serde_json::{Deserializer, value::RawValue};
use std::borrow::Cow;
use std::fmt::Display;

type Object<'a, T> = (Cow<'a, str>, serde_json::Result<T>);

pub(super) struct Objects<'a> {
    text: &'a str,
    /// Where the last object began.
    start: usize,
    /// Where the next one is sought.
    at: usize,
    /// The arrays that are open.
    depth: usize,
    /// The most bytes in an object, and that limit in words.
    limit: (usize, &'static str),
}

impl<'a> Objects<'a> {
    pub(super) const fn new(text: &'a str) -> Self {
        Self { text, start: 0, at: 0, depth: 0, limit: (MOST_OBJECT_BYTES, "1 MiB in a JSON object") }
    }

    /// For objects that hold much beside their game.
    pub(super) const fn of_documents(text: &'a str) -> Self {
        Self { limit: (MOST_DOCUMENT_BYTES, "8 MiB in a record or a report"), ..Self::new(text) }
    }

    /// The line on which the last object began. It counts the lines, so it must end the reading.
    pub(super) fn line(&self) -> usize {
        line_at(self.text.as_bytes(), self.start)
    }

    /// The text of the next object, and what the parser makes of it. One that is never closed runs to the end.
    #[inline]
    pub(super) fn next<T: DeserializeOwned>(&mut self) -> Result<Option<Object<'a, T>>, ReadError> {
        loop {
            self.start = self.at;
            match self.text.as_bytes().get(self.at) {
                None => return Ok(None),
                Some(b'{') => return self.value().map(Some),
                Some(b'\n' | b',') => {}
                Some(b'"') if self.depth > 0 => {
                    let quoted: String = self.value()?.1.map_err(|error| self.placed(&error))?;
                    let object = frames::without_nan(&quoted).into_owned();
                    let read = parsed(&object);
                    return Ok(Some((object.into(), read)));
                }
                Some(b'[') if self.depth == MOST_DEPTH => {
                    return Err(ReadError::Limit("32 levels of nesting"));
                }
                Some(b'[') => self.depth += 1,
                Some(b']') if self.depth > 0 => self.depth -= 1,
                Some(_) => match blank(&self.text[self.at..]) {
                    0 => return Err(self.error("expected a JSON object")),
                    length => self.at += length - 1,
                },
            }
            self.at += 1;
        }
    }

    /// The text from the next line or item on, for a reader that may know it better.
    #[inline]
    pub(super) fn rest(&mut self) -> &'a [u8] {
        while let Some(b'\n' | b'\r' | b' ' | b',') = self.text.as_bytes().get(self.at) {
            self.at += 1;
        }
        &self.text.as_bytes()[self.at..]
    }

    /// Moves past so many bytes of the [`rest`](Self::rest).
    #[inline]
    pub(super) const fn skip(&mut self, length: usize) {
        self.at += length;
    }

    #[inline]
    fn value<T: DeserializeOwned>(&mut self) -> Result<Object<'a, T>, ReadError> {
        let rest = &self.text[self.at..];
        let within = &rest[..rest.floor_char_boundary(self.limit.0)];
        let mut stream = Deserializer::from_str(within).into_iter();
        if let Some(Ok(value)) = stream.next() {
            self.at += stream.byte_offset();
            return Ok((within[..stream.byte_offset()].into(), Ok(value)));
        }
        // It may still be JSON, of another shape.
        let object = match <&RawValue>::deserialize(&mut Deserializer::from_str(within)) {
            Ok(object) => object.get(),
            Err(error) if error.is_eof() && within.len() < rest.len() => {
                return Err(ReadError::Limit(self.limit.1));
            }
            Err(_) => within,
        };
        self.at += object.len();
        Ok((object.into(), parsed(object)))
    }

    /// The next object, which must be of this type.
    pub(super) fn expect<T: DeserializeOwned>(&mut self) -> Result<Option<T>, ReadError> {
        self.next()?.map(|(_, read)| read.map_err(|error| self.placed(&error))).transpose()
    }

    pub(super) fn parse<T: DeserializeOwned>(&self, object: &str) -> Result<T, ReadError> {
        parsed(object).map_err(|error| self.placed(&error))
    }

    /// The parser's error in the last object, with its line in the file. It counts the lines, so it must end the reading.
    pub(super) fn placed(&self, error: &serde_json::Error) -> ReadError {
        let line = self.line() + error.line().saturating_sub(1);
        let message = error.to_string();
        let reason = message.rsplit_once(" at line ").map_or(&*message, |(reason, _)| reason);
        let reason = if error.is_eof() { "the file is cut off" } else { reason };
        ReadError::Malformed(format!("line {line}: {reason:.200}"))
    }

    /// What is wrong with the last object.
    pub(super) fn error(&self, reason: impl Display) -> ReadError {
        ReadError::Malformed(format!("line {}: {reason}", self.line()))
    }
}

pub(super) fn parsed<T: DeserializeOwned>(object: &str) -> serde_json::Result<T> {
    serde_json::from_str(object).or_else(|error| match frames::restored(object).map(T::deserialize) {
        // No data frame writes a key twice.
        Some(Ok(restored)) if !error.to_string().starts_with("duplicate") => Ok(restored),
        _ => Err(error),
    })
}

/// Whether the text is sound as far as it goes, but stops too soon.
pub(super) fn is_cut_off(object: &str) -> bool {
    serde_json::from_str::<IgnoredAny>(object).is_err_and(|error| error.is_eof())
}

/// The length of the white space, `#` comments, byte-order marks and DOS end marks that the text begins with.
pub(super) fn blank(text: &str) -> usize {
    let mut rest = text;
    loop {
        rest = rest.trim_start_matches(|c: char| c.is_whitespace() || matches!(c, '\u{feff}' | '\x1a'));
        if !rest.starts_with('#') {
            return text.len() - rest.len();
        }
        rest = rest.trim_start_matches(|c| c != '\n' && c != '\r');
    }
}

/// From 1, with any line ends.
pub(super) fn line_at(text: &[u8], place: usize) -> usize {
    let ends_line = |&at: &usize| text[at] == b'\n' || text[at] == b'\r' && text.get(at + 1) != Some(&b'\n');
    1 + (0..place).filter(ends_line).count()
}
