//! Scores as the command line's JSON, or any other serde format.

use super::{FuItem, Limit, Payments, Score, ScoreError, Value, WaitValue, Yaku};
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use serde::ser::{Serialize, SerializeMap, Serializer};

/// The four numbers of [`Payments::to_array`].
impl Serialize for Payments {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.to_array().serialize(serializer)
    }
}

#[derive(serde::Serialize)]
struct YakuEntry {
    name: &'static str,
    english: &'static str,
    han: u8,
    yakuman: u8,
}

impl YakuEntry {
    fn new((yaku, value): (Yaku, Value)) -> Self {
        let (han, yakuman) = match value {
            Value::Han(han) => (han, 0),
            Value::Yakuman(count) => (0, count),
        };
        Self { name: yaku.name(), english: yaku.english(), han, yakuman }
    }
}

#[derive(serde::Serialize)]
struct FuEntry {
    name: &'static str,
    tile: Option<String>,
    fu: u8,
}

impl FuEntry {
    fn new((item, fu): (FuItem, u8)) -> Self {
        Self { name: item.name(), tile: item.tile().map(|tile| tile.to_string()), fu }
    }
}

#[derive(serde::Serialize)]
struct ScoreEntry {
    yakuman: u8,
    han: u8,
    fu: u8,
    limit: Option<&'static str>,
    payments: Payments,
    yaku: Vec<&'static str>,
    wait: &'static str,
    yaku_items: Vec<YakuEntry>,
    fu_items: Vec<FuEntry>,
}

/// `yakuman`, `han`, `fu`, `limit`, `payments`, `yaku` (sorted names), `wait`, `yaku_items` and `fu_items`.
impl Serialize for Score {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut yaku: Vec<_> = self.yaku().map(|(yaku, _)| yaku.name()).collect();
        yaku.sort_unstable();
        let entry = ScoreEntry {
            yakuman: self.yakuman(),
            han: self.han(),
            fu: self.fu(),
            limit: self.limit().map(Limit::name),
            payments: self.payments(),
            yaku,
            wait: self.wait().name(),
            yaku_items: self.yaku().map(YakuEntry::new).collect(),
            fu_items: self.fu_items().map(FuEntry::new).collect(),
        };
        entry.serialize(serializer)
    }
}

/// `{"error": "no_yaku"}`, `{"error": "not_winning"}`, or `{"error": "invalid"}` with a `message`.
impl Serialize for ScoreError {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(Some(if self.answer().is_some() { 1 } else { 2 }))?;
        map.serialize_entry("error", self.answer().unwrap_or("invalid"))?;
        if self.answer().is_none() {
            map.serialize_entry("message", &format_args!("{self}"))?;
        }
        map.end()
    }
}

/// `tile`, `ron` and `self_draw`; the last two are each a score or an error.
impl Serialize for WaitValue {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(Some(3))?;
        map.serialize_entry("tile", &format_args!("{}", self.tile()))?;
        for (key, result) in [("ron", self.ron()), ("self_draw", self.self_draw())] {
            match result {
                Ok(score) => map.serialize_entry(key, &score)?,
                Err(error) => map.serialize_entry(key, &error)?,
            }
        }
        map.end()
    }
}
