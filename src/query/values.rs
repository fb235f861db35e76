//! A request's values, read as what their keys need. Each is `None` or empty for a missing key.

use super::error::{Error, ErrorKind, short};
use super::request::{Dialect, Request, list};
use crate::{Notation, ParseError, Piece, Tile, parse_pieces};
use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt::Display;
use core::ops::RangeInclusive;
use serde_json::Value;

/// Every value of a named type, and the function that reads a name.
pub(super) type Names<T> = (&'static [T], fn(&str) -> Option<T>);

impl Request {
    pub(super) fn wrong_type(&self, key: &str, expected: &str, found: &Value) -> Error {
        let (key, found) = (self.spell(key), short(found));
        Error::of(ErrorKind::WrongType, format_args!("{key}: expected {expected}, found {found}"))
    }

    pub(crate) fn boolean(&self, key: &str) -> Result<Option<bool>, Error> {
        let read =
            |value: &Value| value.as_bool().ok_or_else(|| self.wrong_type(key, "true or false", value));
        self.get(key).map(read).transpose()
    }

    pub(crate) fn whole(&self, key: &str, range: RangeInclusive<u32>) -> Result<Option<u32>, Error> {
        let (least, most) = (*range.start(), *range.end());
        self.whole_as(key, range, format_args!("a whole number from {least} to {most}"))
    }

    /// Data frames write whole numbers as `2.0`. A range that ends at `u32::MAX` takes larger ones as that.
    pub(super) fn whole_as(
        &self,
        key: &str,
        range: RangeInclusive<u32>,
        expected: impl Display,
    ) -> Result<Option<u32>, Error> {
        let Some(value) = self.get(key) else { return Ok(None) };
        let number = match (value, self.dialect) {
            (Value::Number(number), _) => number.as_f64(),
            // Python counts them among the integers.
            (&Value::Bool(one), Dialect::Keywords) => Some(u8::from(one).into()),
            (Value::String(text), Dialect::Json | Dialect::Options) => text.trim().parse().ok(),
            _ => return Err(self.wrong_type(key, "a whole number", value)),
        };
        let is_whole =
            |&number: &f64| f64::from(number as u32) == number || (4e9..f64::MAX).contains(&number);
        let whole = number.filter(is_whole).map(|number| number as u32).filter(|whole| range.contains(whole));
        let refusal =
            || Error::new(format_args!("{} is {}; expected {expected}", self.spell(key), short(value)));
        whole.map(Some).ok_or_else(refusal)
    }

    pub(super) fn named<T: Display>(&self, key: &str, names: Names<T>) -> Result<Option<T>, Error> {
        let read = |value: &Value| match value.as_str() {
            Some(name) => self.find(key, name, names),
            None => Err(self.wrong_type(key, &format!("one of {}", list(names.0)), value)),
        };
        self.get(key).map(read).transpose()
    }

    pub(super) fn find<T: Display>(&self, key: &str, name: &str, (all, find): Names<T>) -> Result<T, Error> {
        let refusal = || format!("found {:?}; expected one of {}", short(name), list(all));
        find(name).ok_or_else(|| self.invalid(key, refusal()))
    }

    /// The names in a list.
    pub(super) fn names(&self, key: &str) -> Result<Vec<&str>, Error> {
        let texts = match self.get(key) {
            Some(value) if !value.is_array() && self.dialect != Dialect::Keywords => {
                return Err(self.wrong_type(key, &format!("a list of {key}"), value));
            }
            _ => self.items(key).iter().map(|item| self.text(key, item)).collect::<Result<Vec<_>, _>>()?,
        };
        Ok(texts
            .iter()
            .flat_map(|text| text.split(','))
            .map(str::trim)
            .filter(|name| !name.is_empty())
            .collect())
    }

    /// One value, or those of a list.
    fn items(&self, key: &str) -> &[Value] {
        self.get(key)
            .map_or(&[], |value| value.as_array().map_or(core::slice::from_ref(value), Vec::as_slice))
    }

    fn text<'a>(&self, key: &str, item: &'a Value) -> Result<&'a str, Error> {
        item.as_str().ok_or_else(|| self.wrong_type(key, "text", item))
    }

    pub(super) fn notation(&self) -> Result<Option<Notation>, Error> {
        self.named("notation", (Notation::KNOWN, Notation::from_name))
    }

    /// Tiles as one text, for the parsers.
    pub(super) fn spelled(&self, key: &str) -> Result<Option<String>, Error> {
        let spell = |item: &Value| match item {
            Value::Number(number) if self.notation()? == Some(Notation::Numbers) => Ok(number.to_string()),
            Value::Number(_) => {
                Err(self.wrong_type(key, "text, or with the notation `numbers` 0 to 135", item))
            }
            _ => self.text(key, item).map(String::from),
        };
        let joined = || Ok(self.items(key).iter().map(spell).collect::<Result<Vec<_>, _>>()?.join(" "));
        self.has(key).then(joined).transpose()
    }

    pub(super) fn piece(&self, key: &str) -> Result<Option<Piece>, Error> {
        let read =
            |text: String| Piece::parse(&text, self.notation()?).map_err(|error| self.invalid(key, error));
        self.spelled(key)?.map(read).transpose()
    }

    /// Pieces in order. Those that are `seen` may be melds, whose brackets say nothing here.
    pub(super) fn pieces(&self, key: &str) -> Result<Vec<Piece>, Error> {
        let mut pieces = Vec::new();
        if let Some(mut text) = self.spelled(key)? {
            if key == "seen" {
                text = text.replace(['[', ']', '(', ')', '［', '］', '（', '）'], " ");
            }
            let parsed = parse_pieces::<ParseError>(&text, self.notation()?, |piece, _| {
                pieces.push(piece);
                Ok(())
            });
            parsed.map_err(|error| self.invalid(key, error))?;
        }
        Ok(pieces)
    }

    /// The same where a red five is as good as a plain one.
    pub(super) fn tiles(&self, key: &str) -> Result<Vec<Tile>, Error> {
        Ok(self.pieces(key)?.into_iter().map(Piece::tile).collect())
    }
}
