//! The keys and values of one question.

use super::error::{Error, ErrorKind, short};
use crate::scoring::{Flag, Rule};
use crate::{Hand, Piece};
use alloc::boxed::Box;
use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt::{self, Display};
use serde::de::{Deserialize, Deserializer, MapAccess, Visitor};
use serde::ser::Serialize;
use serde_json::Value;
use serde_json::value::RawValue;

/// How a request was written, and so how messages name its keys.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Dialect {
    /// A JSON object: `"self_draw"`. A number may be written as text, as converted CSV has it.
    #[default]
    Json,
    /// Command-line options: `--self-draw`.
    Options,
    /// Keyword arguments: `self_draw`. Names may share one string, with commas between them.
    Keywords,
}

/// The keys of a question, as the manual lists them for a batch line. A null is as good as a missing key.
///
/// Values are judged when the question is asked, so that a bad request still has its `id`.
#[derive(Clone, Debug, Default)]
pub struct Request {
    /// As written: a map would drop one of two equal keys in silence.
    entries: Vec<(String, Value)>,
    /// As text, since a long or decimal number would not survive being read.
    id: Option<Box<RawValue>>,
    pub(super) hand: Option<(Hand, Option<Piece>)>,
    pub(super) dialect: Dialect,
}

#[derive(serde::Serialize)]
struct Reply<'a, A> {
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<&'a RawValue>,
    #[serde(flatten)]
    answer: A,
}

impl Request {
    /// A request without keys.
    pub fn new(dialect: Dialect) -> Self {
        Self { dialect, ..Self::default() }
    }

    /// Reads one line of JSON Lines.
    pub fn from_json(text: &str) -> Result<Self, Error> {
        const EXPECTED: &str = "expected one JSON object on each line";
        // Joined files leave byte-order marks at the start of later lines.
        let text = text.trim_start_matches('\u{feff}').trim_end();
        if text.trim_start().starts_with('[') {
            let hint = "`jq -c '.[]'` turns a list into such lines";
            return Err(Error::new(format_args!("{EXPECTED}, found a list; {hint}")));
        }
        let mut objects = serde_json::Deserializer::from_str(text).into_iter();
        let (column, reason) = match (objects.next(), text[objects.byte_offset()..].trim_start()) {
            (Some(Ok(request)), rest) if rest.is_empty() || rest.starts_with('#') => {
                return Ok(request);
            }
            (Some(Err(error)), _) => (error.column().max(1), error.to_string()),
            (_, rest) => (text.len() - rest.len() + 1, "trailing characters".into()),
        };
        let (text, reason) =
            (short(text.trim()), short(reason.split(" at line ").next().unwrap_or_default()));
        Err(Error::new(format_args!("{EXPECTED}, found `{text}` (column {column}: {reason})")))
    }

    /// Sets a key, in place of any value that it had.
    #[must_use]
    pub fn with(mut self, key: &str, value: impl Into<Value>) -> Self {
        self.entries.retain(|(other, _)| other != key);
        self.entries.push((key.into(), value.into()));
        self
    }

    /// Gives a hand that has been read already, and the tile after its `+`, in place of the key `hand`.
    #[must_use]
    pub fn with_hand(self, hand: Hand, tile: Option<Piece>) -> Self {
        Self { hand: Some((hand, tile)), ..self }
    }

    /// Takes the keys that this request lacks from `defaults`. A preset of its own replaces all their rules.
    #[must_use]
    pub fn or(self, defaults: &Self) -> Self {
        let (preset, seated) = (self.has("rules"), self.has("seat") || self.has("dealer"));
        defaults.entries.iter().fold(self, |request, (key, value)| {
            let settled = match key.as_str() {
                "seat" | "dealer" => seated,
                _ => request.has(key) || (preset && is_rule(key)),
            };
            if settled { request } else { request.with(key, value.clone()) }
        })
    }

    /// An answer or an [`Error`], with this request's `id` in front if it has one.
    pub fn reply<A: Serialize>(&self, answer: A) -> impl Serialize {
        Reply { id: self.id.as_deref(), answer }
    }

    pub(super) fn get(&self, key: &str) -> Option<&Value> {
        self.entries
            .iter()
            .find(|(other, value)| main_spelling(other) == key && !value.is_null())
            .map(|(_, value)| value)
    }

    pub(crate) fn has(&self, key: &str) -> bool {
        self.get(key).is_some()
    }

    /// Refuses a key that is given twice, or that is not `id`, a rule, or in these lists.
    pub(crate) fn allow(&self, lists: &[&[&str]]) -> Result<(), Error> {
        for (place, (key, value)) in self.entries.iter().enumerate() {
            let listed = match main_spelling(key) {
                "ron" => "self_draw",
                key if flag_keys().any(|flag| flag == key) => "flags",
                key => key,
            };
            if !(lists.iter().any(|keys| keys.contains(&listed)) || key == "id" || is_rule(key)) {
                return Err(self.unknown(key, &lists.concat()));
            }
            let repeats = |(earlier, other): &(String, Value)| {
                earlier == key
                    || main_spelling(earlier) == main_spelling(key) && !other.is_null() && !value.is_null()
            };
            if self.entries[..place].iter().any(repeats) {
                return Err(Error::new(format_args!("the key {:?} is given twice", main_spelling(key))));
            }
        }
        Ok(())
    }

    fn unknown(&self, key: &str, known: &[&str]) -> Error {
        let what = if self.dialect == Dialect::Keywords { "unexpected keyword" } else { "unknown key" };
        let message =
            format!("{what} {:?}; expected {}; the rules are {}", short(key), list(known), list(Rule::ALL));
        Error::of(ErrorKind::UnknownKey, message)
    }

    /// A key as its writer knows it.
    pub(crate) fn spell(&self, key: &str) -> String {
        match (self.dialect, key) {
            (Dialect::Json, _) => format!("{key:?}"),
            (Dialect::Options, "hand") => "the hand".into(),
            (Dialect::Options, "han" | "fu") => key.to_uppercase(),
            (Dialect::Options, _) => format!("--{}", key.replace('_', "-")),
            (Dialect::Keywords, _) => key.into(),
        }
    }

    /// An error about one key.
    pub(crate) fn invalid(&self, key: &str, reason: impl Display) -> Error {
        Error::new(format_args!("{}: {reason}", self.spell(key)))
    }

    pub(super) fn missing(&self, key: &str, advice: &str) -> Error {
        Error::of(ErrorKind::MissingKey, format_args!("{} is missing{advice}", self.spell(key)))
    }
}

/// Keys are also spelled as the command line's options may be.
fn main_spelling(key: &str) -> &str {
    match key {
        "tsumo" => "self_draw",
        "pao" => "liable",
        "kita" => "norths",
        _ => key,
    }
}

/// Each flag is a key of its own too.
pub(super) fn flag_keys() -> impl Iterator<Item = &'static str> {
    Flag::ALL.iter().map(|flag| flag.name()).chain(["haitei", "houtei"])
}

fn is_rule(key: &str) -> bool {
    Rule::ALL.iter().any(|rule| rule.name() == key)
}

pub(super) fn list(names: &[impl Display]) -> String {
    names.iter().map(ToString::to_string).collect::<Vec<_>>().join(", ")
}

impl<'de> Deserialize<'de> for Request {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Entries)
    }
}

struct Entries;

impl<'de> Visitor<'de> for Entries {
    type Value = Request;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Request, A::Error> {
        let mut request = Request::default();
        while let Some(key) = map.next_key::<String>()? {
            let mut value = Value::Null;
            if key == "id" {
                request.id = Some(map.next_value()?);
            } else {
                value = map.next_value()?;
            }
            request.entries.push((key, value));
        }
        Ok(request)
    }
}
