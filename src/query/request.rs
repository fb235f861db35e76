//! The keys and values of one question.

use super::error::{Dialect, Error, short};
use crate::scoring::{Flag, Rule};
use crate::{Hand, Piece};
use alloc::boxed::Box;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt;
use serde::de::{Deserialize, Deserializer, MapAccess, Visitor};
use serde::ser::Serialize;
use serde_json::Value;
use serde_json::value::RawValue;

/// The keys of a question, as the manual lists them for a batch line. A null is as good as a missing key.
///
/// Values are judged when the question is asked, so that a bad request still has its `id`.
#[derive(Clone, Debug, Default)]
pub struct Request {
    /// As written: a map would drop one of two equal keys in silence.
    pub(super) entries: Vec<(String, Value)>,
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
        let flagged = self.has("flags");
        defaults.entries.iter().fold(self, |request, (key, value)| {
            let settled = match key.as_str() {
                "seat" | "dealer" => seated,
                _ if Flag::from_name(key).is_some() => request.has(key) || flagged,
                _ => request.has(key) || (preset && Rule::from_name(key).is_some()),
            };
            if settled { request } else { request.with(key, value.clone()) }
        })
    }

    /// An answer or an [`Error`], with this request's `id` in front if it has one.
    pub fn reply<A: Serialize>(&self, answer: A) -> impl Serialize {
        Reply { id: self.id.as_deref(), answer }
    }

    fn has(&self, key: &str) -> bool {
        let spellings = super::keys::TABLE.iter().find(|known| known.names[0] == key);
        let is_it = |name: &str| spellings.map_or(name == key, |known| known.names.contains(&name));
        self.entries.iter().any(|(name, value)| is_it(name) && !value.is_null())
    }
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
