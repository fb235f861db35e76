//! One win as a JSON object.

use super::args::indicators;
use crate::scoring::{Circumstances, Flag, Preset, Rule, Rules, Wind};
use crate::{Hand, Notation, Piece};
use anyhow::{Context, Result, anyhow, bail, ensure};
use serde::de::{Deserializer, MapAccess, Visitor};
use serde_json::Value;
use std::fmt::{self, Display};

const KEYS: [&str; 11] =
    ["hand", "win", "self_draw", "seat", "round", "dora", "ura", "flags", "honba", "sticks", "rules"];

/// The arguments of [`crate::scoring::score`].
pub struct Case {
    pub hand: Hand,
    pub win: Piece,
    pub circumstances: Circumstances,
    pub rules: Rules,
}

/// An object's entries as written. A map would drop one of two equal keys in silence.
struct Entries;

impl<'de> Visitor<'de> for Entries {
    type Value = Vec<(String, Value)>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Self::Value, A::Error> {
        std::iter::from_fn(|| map.next_entry().transpose()).collect()
    }
}

impl Case {
    /// `rules` hold unless the object names a preset or changes a rule.
    pub fn from_json(text: &str, notation: Option<Notation>, rules: Rules) -> Result<Self> {
        // Joined files leave byte-order marks at the start of later lines.
        let text = text.trim_start_matches('\u{feff}').trim_end();
        ensure!(
            !text.trim_start().starts_with('['),
            "expected one JSON object on each line, found a list; `jq -c '.[]'` turns a list into such lines"
        );
        let mut reader = serde_json::Deserializer::from_str(text);
        let entries = reader.deserialize_map(Entries).and_then(|entries| reader.end().map(|()| entries));
        let entries = entries.map_err(|error| {
            let full = error.to_string();
            let reason = full.rsplit_once(" at line ").map_or(&*full, |(reason, _)| reason);
            let (column, text) = (error.column().max(1), short(text.trim()));
            anyhow!(
                "expected one JSON object on each line, found `{text}` (column {column}: {})",
                short(reason)
            )
        })?;
        Self::from_entries(&entries, notation, rules)
    }

    /// The same from keys and values. A null is as good as a missing key.
    pub fn from_entries(
        entries: &[(String, Value)],
        notation: Option<Notation>,
        mut rules: Rules,
    ) -> Result<Self> {
        let (mut hand, mut win, mut circumstances) = (None, None, Circumstances::new());
        let mut changes = Vec::new();
        for (place, (key, value)) in entries.iter().enumerate() {
            let rule = Rule::ALL.iter().find(|rule| rule.name() == key);
            if rule.is_none() && !KEYS.contains(&key.as_str()) {
                bail!("unknown key {:?}; expected {}, {}", short(key), list(&KEYS), list(Rule::ALL));
            }
            ensure!(
                entries[..place].iter().all(|(earlier, _)| earlier != key),
                "the key {key:?} is given twice"
            );
            let mut read = || -> Result<()> {
                match (key.as_str(), rule) {
                    _ if value.is_null() => {}
                    (_, Some(&rule)) => changes.push((rule, boolean(value)?)),
                    ("hand", _) => hand = Some(Hand::parse(text(value)?, notation)?),
                    ("win", _) => win = Some(Piece::parse(text(value)?, notation)?),
                    ("rules", _) => rules = named(value, Preset::ALL, Preset::from_name)?.rules(),
                    _ => circumstances = with_entry(circumstances.clone(), key, value, notation)?,
                }
                Ok(())
            };
            read().with_context(|| format!("{key:?}"))?;
        }
        Ok(Self {
            hand: hand.context("the key \"hand\" is missing")?,
            win: win.context("the key \"win\" is missing")?,
            circumstances,
            rules: changes.into_iter().fold(rules, |rules, (rule, on)| rules.with(rule, on)),
        })
    }
}

fn with_entry(
    before: Circumstances,
    key: &str,
    value: &Value,
    notation: Option<Notation>,
) -> Result<Circumstances> {
    let tiles = || -> Result<_> {
        let texts = value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice);
        Ok(indicators(&texts.iter().map(text).collect::<Result<Vec<_>>>()?, notation)?)
    };
    Ok(match key {
        "self_draw" => before.with_self_draw(boolean(value)?),
        "seat" => before.with_seat(named(value, Wind::ALL, Wind::from_name)?),
        "round" => before.with_round(named(value, Wind::ALL, Wind::from_name)?),
        "dora" => before.with_dora(&tiles()?)?,
        "ura" => before.with_ura(&tiles()?)?,
        "honba" => before.with_honba(count(value)?),
        "sticks" => before.with_sticks(count(value)?),
        _ => {
            let names = value.as_array().ok_or_else(|| expected("a list of flags", value))?;
            let add = |all: Circumstances, name| {
                named(name, Flag::ALL, Flag::from_name).map(|flag| all.with_flag(flag))
            };
            names.iter().try_fold(before, add)?
        }
    })
}

fn text(value: &Value) -> Result<&str> {
    value.as_str().ok_or_else(|| expected("a string", value))
}

fn boolean(value: &Value) -> Result<bool> {
    value.as_bool().ok_or_else(|| expected("true or false", value))
}

/// Data frames write whole numbers as `2.0`, and converted CSV has them as `"2"`.
fn count(value: &Value) -> Result<u16> {
    let number = value.as_f64().or_else(|| value.as_str()?.trim().parse::<u16>().ok().map(f64::from));
    let whole = number.filter(|&number| f64::from(number as u16) == number);
    whole.map(|number| number as u16).ok_or_else(|| expected("a whole number from 0 to 65535", value))
}

fn named<T: Display>(value: &Value, all: &[T], from_name: fn(&str) -> Option<T>) -> Result<T> {
    value.as_str().and_then(from_name).ok_or_else(|| expected(&format!("one of {}", list(all)), value))
}

fn expected(what: &str, found: &Value) -> anyhow::Error {
    anyhow!("found {}; expected {what}", short(&found.to_string()))
}

fn list(names: &[impl Display]) -> String {
    names.iter().map(ToString::to_string).collect::<Vec<_>>().join(", ")
}

/// Enough of a user's text to find it again.
fn short(text: &str) -> String {
    text.char_indices().nth(60).map_or_else(|| text.into(), |(end, _)| format!("{}...", &text[..end]))
}
