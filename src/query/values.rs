//! A key's value, read as its type.

use super::error::{Dialect, Error, ErrorKind, list, short};
use crate::scoring::{Language, Preset, Wind};
use crate::{Form, Notation, ParseError, Piece, parse_pieces};
use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt::Display;
use core::ops::RangeInclusive;
use serde_json::Value;

/// A value that is not null, with all that reading it depends on.
#[derive(Clone, Copy)]
pub(super) struct Given<'a> {
    pub(super) key: &'a str,
    pub(super) value: &'a Value,
    pub(super) dialect: Dialect,
    pub(super) notation: Option<Notation>,
}

pub(super) trait Read: Sized {
    fn read(given: Given<'_>) -> Result<Self, Error>;
}

#[derive(Clone, Copy)]
pub(crate) struct Whole<const LEAST: u32, const MOST: u32>(pub(super) u32);
pub(crate) struct Han(pub(super) u32);
pub(crate) struct Fu(pub(super) u32);
/// Tiles as one text, for a parser.
pub(crate) struct Spelled(pub(super) String);
pub(crate) struct Names(pub(super) Vec<String>);

macro_rules! read {
    ($($type:ty = |$given:ident| $value:expr;)*) => {$(
        impl Read for $type {
            fn read($given: Given<'_>) -> Result<Self, Error> {
                $value
            }
        }
    )*};
}

read! {
    bool = |given| given.value.as_bool().ok_or_else(|| given.wrong_type("true or false", given.value));
    Han = |given| given.whole(0..=u32::MAX, "1 to 13, or more, which pays as 13").map(Han);
    Fu = |given| given.whole(0..=130, "25, or an even number from 20 to 130 (at most 110 at 1 or 2 han)").map(Fu);
    Wind = |given| given.named(Wind::ALL, Wind::from_name);
    Preset = |given| given.named(Preset::ALL, Preset::from_name);
    Language = |given| given.named(Language::ALL, Language::from_name);
    Notation = |given| given.named(Notation::KNOWN, Notation::from_name);
    Names = |given| given.names().map(Names);
    Vec<Form> = |given| given.forms();
    Spelled = |given| given.spelled().map(Spelled);
    Piece = |given| Piece::parse(&given.spelled()?, given.notation).map_err(|error| given.invalid(error));
    Vec<Piece> = |given| given.pieces();
}

impl<const LEAST: u32, const MOST: u32> Read for Whole<LEAST, MOST> {
    fn read(given: Given<'_>) -> Result<Self, Error> {
        given.whole(LEAST..=MOST, format_args!("a whole number from {LEAST} to {MOST}")).map(Self)
    }
}

impl<'a> Given<'a> {
    fn invalid(self, reason: impl Display) -> Error {
        self.dialect.invalid(self.key, reason)
    }

    fn wrong_type(self, expected: &str, found: &Value) -> Error {
        let (key, found) = (self.dialect.spell(self.key), short(found));
        Error::of(ErrorKind::WrongType, format_args!("{key}: expected {expected}, found {found}"))
    }

    /// Data frames write whole numbers as `2.0`. A range that ends at `u32::MAX` takes larger ones as that.
    fn whole(self, range: RangeInclusive<u32>, expected: impl Display) -> Result<u32, Error> {
        let number = match (self.value, self.dialect) {
            (Value::Number(number), _) => number.as_f64(),
            // Python counts them among the integers.
            (&Value::Bool(one), Dialect::Keywords) => Some(u8::from(one).into()),
            (Value::String(text), Dialect::Json | Dialect::Options) => text.trim().parse().ok(),
            _ => return Err(self.wrong_type("a whole number", self.value)),
        };
        let is_whole =
            |&number: &f64| f64::from(number as u32) == number || (4e9..f64::MAX).contains(&number);
        let whole = number.filter(is_whole).map(|number| number as u32).filter(|whole| range.contains(whole));
        whole.ok_or_else(|| {
            Error::new(format_args!(
                "{} is {}; expected {expected}",
                self.dialect.spell(self.key),
                short(self.value)
            ))
        })
    }

    fn named<T: Display>(self, all: &[T], find: fn(&str) -> Option<T>) -> Result<T, Error> {
        let name = self
            .value
            .as_str()
            .ok_or_else(|| self.wrong_type(&format!("one of {}", list(all)), self.value))?;
        find(name).ok_or_else(|| self.dialect.unnamed(self.key, name, all))
    }

    /// One value, or those of a list.
    fn items(self) -> &'a [Value] {
        self.value.as_array().map_or(core::slice::from_ref(self.value), Vec::as_slice)
    }

    fn text(self, item: &'a Value) -> Result<&'a str, Error> {
        item.as_str().ok_or_else(|| self.wrong_type("text", item))
    }

    fn names(self) -> Result<Vec<String>, Error> {
        if !self.value.is_array() && self.dialect != Dialect::Keywords {
            return Err(self.wrong_type(&format!("a list of {}", self.key), self.value));
        }
        let texts = self.items().iter().map(|item| self.text(item)).collect::<Result<Vec<_>, _>>()?;
        let names = texts.iter().flat_map(|text| text.split(',')).map(str::trim);
        Ok(names.filter(|name| !name.is_empty()).map(String::from).collect())
    }

    fn forms(self) -> Result<Vec<Form>, Error> {
        let form = |name: &String| {
            Form::from_name(&name.replace('_', "-"))
                .ok_or_else(|| self.dialect.unnamed(self.key, name, Form::ALL))
        };
        match &self.names()?[..] {
            [] => Err(self.invalid("empty; expected at least one form")),
            names => names.iter().map(form).collect(),
        }
    }

    fn spelled(self) -> Result<String, Error> {
        let spell = |item| match item {
            &Value::Number(_) if self.notation == Some(Notation::Numbers) => Ok(item.to_string()),
            Value::Number(_) => Err(self.wrong_type("text, or with the notation `numbers` 0 to 135", item)),
            _ => self.text(item).map(String::from),
        };
        Ok(self.items().iter().map(spell).collect::<Result<Vec<_>, _>>()?.join(" "))
    }

    /// Pieces in order. Those that are `seen` may be melds, whose brackets say nothing here.
    fn pieces(self) -> Result<Vec<Piece>, Error> {
        let (mut text, mut pieces) = (self.spelled()?, Vec::new());
        if self.key == "seen" {
            text = text.replace(['[', ']', '(', ')', '［', '］', '（', '）'], " ");
        }
        let parsed = parse_pieces::<ParseError>(&text, self.notation, |piece, _| {
            pieces.push(piece);
            Ok(())
        });
        parsed.map_err(|error| self.invalid(error))?;
        // Two players' discards joined would make tiles look safe that are safe against one only.
        if self.key == "against" && self.items().len() > 1 && self.items().len() != pieces.len() {
            return Err(self.invalid("expected one player's discards, as one text or tile by tile"));
        }
        Ok(pieces)
    }
}
