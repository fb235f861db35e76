//! Rules by key: the one form in which flags, files, logs, summaries and other languages give them.

use super::values::{Points, RuleValue};
use super::{Length, Rules, TABLE_RULES, TripleRon};
use crate::riichi::game::seats::Seats;
use crate::scoring::{Preset, Rule};
use serde::de::{self, Deserialize, Deserializer, MapAccess, Visitor};
use serde::ser::{Serialize, Serializer};
use serde_json::Value;
use std::fmt;

const FORMAT: &str = "suitwise-rules";
const FORMAT_VERSION: u64 = 1;
/// The key of the preset.
const PRESET: &str = "rules";
const LENGTH: &str = "length";
const THREE_PLAYER: &str = "three_player";
/// The rule that is listed for three players alone.
const OF_THREE: &str = "kong_dora_before_kita";

/// Rules that cannot be read, or cannot be.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RulesError {
    /// No rule has this key.
    #[error("no rule is called {0:.40?}; `suitwise riichi rules` lists them")]
    UnknownKey(String),
    /// A value that its rule does not take.
    #[error("`{key}` is {found:.60}; expected {expected}")]
    #[allow(missing_docs, reason = "the message shows them")]
    Value { key: String, found: String, expected: String },
    /// Two rules that exclude each other.
    #[error("{0}")]
    Conflict(&'static str),
    /// A text that is no file of rules, and why.
    #[error("{0}; a file of rules is a JSON object, as `suitwise riichi rules --json` prints it")]
    File(String),
}

/// Rules by key, to be laid over others. The key `rules` names a preset, which replaces all but their length and
/// `three_player`.
///
/// With serde it is a JSON object, and is also read from a preset's name alone.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct RuleChanges(Vec<(String, Value)>);

/// A key may be in either letter case, and have `-` for `_`.
fn plain(key: &str) -> String {
    key.trim().to_ascii_lowercase().replace(['-', ' '], "_")
}

fn refusal(key: &str, found: &Value) -> impl FnOnce(String) -> RulesError {
    move |expected| RulesError::Value { key: key.into(), found: found.to_string(), expected }
}

impl RuleChanges {
    /// The same with one more rule, in place of any value that it had. It is judged as the changes are applied.
    #[must_use]
    pub fn with(mut self, key: &str, value: impl Into<Value>) -> Self {
        let key = plain(key);
        self.0.retain(|(other, _)| *other != key);
        self.0.push((key, value.into()));
        self
    }

    /// Reads and checks the text of a file of rules: JSON, in which a `#` begins a comment.
    pub fn from_file(text: &str) -> Result<Self, RulesError> {
        // No key or value has a `#`.
        let lines = text.replace("\r\n", "\n");
        let lines: Vec<&str> = lines.split(['\n', '\r']).filter_map(|line| line.split('#').next()).collect();
        let changes: Self = serde_json::from_str(lines.join("\n").trim_start_matches('\u{feff}'))
            .map_err(|error| RulesError::File(format!("{:.200}", error.to_string())))?;
        changes.check().map(|()| changes)
    }

    /// Refuses an unknown key, a wrong value, and rules that exclude each other whatever they are laid over.
    pub fn check(&self) -> Result<(), RulesError> {
        let over =
            |seats| self.apply_to(Rules { starting_points: Points(0), ..Rules::DEFAULT.with_seats(seats) });
        over(Seats::Four).or_else(|error| over(Seats::Three).or(Err(error))).map(drop)
    }

    /// Whether it changes nothing.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    #[cfg(feature = "logs")]
    pub(crate) fn names_preset(&self) -> bool {
        self.get(PRESET).is_some()
    }

    #[cfg(feature = "logs")]
    pub(crate) fn names_length(&self) -> bool {
        self.get(LENGTH).is_some()
    }

    fn get(&self, key: &str) -> Option<&Value> {
        self.0.iter().find(|(other, _)| other == key).map(|(_, value)| value)
    }

    /// The rules that these changes make of `base`.
    pub fn apply_to(&self, base: Rules) -> Result<Rules, RulesError> {
        let mut rules = match self.get(PRESET) {
            Some(name) => base.with_preset(Preset::read(name).map_err(refusal(PRESET, name))?),
            None => base,
        };
        if let Some(value) = self.get(THREE_PLAYER) {
            rules =
                rules.with_seats(Seats::three_if(bool::read(value).map_err(refusal(THREE_PLAYER, value))?));
        }
        let had_oka = rules.return_points != rules.starting_points;
        for (key, value) in self.0.iter().filter(|(key, _)| key != PRESET && key != THREE_PLAYER) {
            let set = match (TABLE_RULES.iter().find(|rule| rule.key == key), Rule::from_name(key)) {
                (Some(rule), _) => (rule.set)(&mut rules, value),
                (_, Some(rule)) => bool::read(value).map(|on| rules.scoring = rules.scoring.with(rule, on)),
                _ if key == LENGTH => Length::read(value).map(|length| rules.length = length),
                _ => return Err(RulesError::UnknownKey(key.clone())),
            };
            set.map_err(refusal(key, value))?;
        }
        // Other starting points alone bring no oka about, and no negative one.
        if self.get("return_points").is_none() && (!had_oka || rules.return_points < rules.starting_points) {
            rules.return_points = rules.starting_points;
        }
        if rules.return_points < rules.starting_points {
            return Err(RulesError::Conflict("`return_points` cannot be below `starting_points`"));
        }
        if rules.uma.0.seats() != rules.seats {
            let expected = format!("an amount for each of the {} places", rules.seats);
            return Err(refusal("uma", &rules.uma.write())(expected));
        }
        if !rules.honba_points.0.is_multiple_of(rules.honba_step()) {
            let expected = format!("a multiple of {} from 0 to 3000", rules.honba_step());
            return Err(refusal("honba_points", &rules.honba_points.write())(expected));
        }
        if rules.triple_ron == TripleRon::All && !rules.double_ron {
            return Err(RulesError::Conflict(
                "`triple_ron` cannot be all without `double_ron`; make it nearest or draw",
            ));
        }
        Ok(rules)
    }
}

impl Rules {
    /// The same with one rule changed. The value is JSON's, or text as `--rule` takes it.
    pub fn with(self, key: &str, value: impl Into<Value>) -> Result<Self, RulesError> {
        RuleChanges::default().with(key, value).apply_to(self)
    }

    /// One rule's value, if there is such a rule.
    pub fn get(&self, key: &str) -> Option<Value> {
        let key = plain(key);
        self.list().find(|&(other, ..)| other == key).map(|(_, value, _)| value)
    }

    /// Each rule's key, value and meaning: the table's, and then those for scoring.
    pub fn list(&self) -> impl Iterator<Item = (&'static str, Value, &'static str)> {
        let table = TABLE_RULES.iter().filter(|rule| rule.key != OF_THREE || self.seats.is_three());
        let table = table.map(|rule| (rule.key, (rule.get)(self), rule.meaning));
        table
            .chain(Rule::ALL.iter().map(|&rule| (rule.name(), self.scoring.has(rule).into(), rule.meaning())))
    }

    /// What makes these rules of their preset's, but for the length and the number of players.
    pub fn changes(&self) -> RuleChanges {
        self.changes_from(self.with_preset(self.preset))
    }

    fn changes_from(&self, preset: Self) -> RuleChanges {
        if *self == preset.with_length(self.length) {
            return RuleChanges::default();
        }
        // The return points would otherwise follow the starting ones.
        let restarted = self.starting_points != preset.starting_points;
        let pairs = self.list().zip(preset.list());
        let changed = pairs.filter(|(own, usual)| own != usual || restarted && own.0 == "return_points");
        RuleChanges(changed.map(|((key, value, _), _)| (key.into(), value)).collect())
    }
}

/// The preset and its changes, as `tenhou starting_points=20000 -red_fives`. The rules of a stored file that
/// had a preset's first edition end in `(version 1)`, unless the format has `#`.
impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (newest, first) = (Self::new(self.preset), Self::of_version_1(self.preset));
        let is_first = first != newest && first.with_scoring(self.scoring).with_length(self.length) == *self;
        f.write_str(self.preset.name())?;
        f.write_str(if self.seats.is_three() { " +three_player" } else { "" })?;
        self.changes_from(if is_first { first } else { newest.with_seats(self.seats) })
            .0
            .iter()
            .try_for_each(|(key, value)| match value {
                Value::Bool(on) => write!(f, " {}{key}", if *on { '+' } else { '-' }),
                _ => write!(f, " {key}={}", value.to_string().replace(['"', '[', ']'], "")),
            })?;
        f.write_str(if is_first && !f.alternate() { " (version 1)" } else { "" })
    }
}

impl Serialize for RuleChanges {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(key, value)| (key, value)))
    }
}

/// A hanchan has no `length`, so that a file of rules also suits the log of an east game.
impl Serialize for Rules {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let head =
            [("format", FORMAT.into()), ("version", FORMAT_VERSION.into()), (PRESET, self.preset.write())];
        let length = (self.length != Length::Hanchan).then(|| (LENGTH, self.length.write()));
        let three = self.seats.is_three().then(|| (THREE_PLAYER, true.into()));
        serializer.collect_map(
            head.into_iter()
                .chain(length)
                .chain(three)
                .chain(self.list().map(|(key, value, _)| (key, value))),
        )
    }
}

impl<'de> Deserialize<'de> for RuleChanges {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(Self::default())
    }
}

impl<'de> Visitor<'de> for RuleChanges {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a preset's name, or an object of rules")
    }

    fn visit_str<E: de::Error>(self, name: &str) -> Result<Self, E> {
        Ok(self.with(PRESET, name))
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
        let refuse = |reason: String| Err(de::Error::custom(reason));
        while let Some((key, value)) = map.next_entry::<String, Value>()? {
            match (plain(&key).as_str(), &value) {
                (_, Value::Null) => {}
                ("format", format) if format == FORMAT => {}
                ("format", other) => {
                    return refuse(format!("the format is {:.60}; expected {FORMAT:?}", other.to_string()));
                }
                ("version", version) if version.as_f64() == Some(FORMAT_VERSION as f64) => {}
                ("version", other) => {
                    let other = other.to_string();
                    return refuse(format!(
                        "these rules have version {other:.20}, and this release reads {FORMAT_VERSION}"
                    ));
                }
                (key, _) if self.get(key).is_some() => return refuse(format!("`{key:.40}` is given twice")),
                // There are far fewer rules, and each key is sought among those before it.
                _ if self.0.len() > 256 => return refuse("more keys than there are rules".into()),
                (key, _) => self.0.push((key.into(), value)),
            }
        }
        Ok(self)
    }
}

/// Rules that are left out are those of the preset under `rules`, or else Tenhou's.
impl<'de> Deserialize<'de> for Rules {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        RuleChanges::deserialize(deserializer)?.apply_to(Self::DEFAULT).map_err(de::Error::custom)
    }
}
