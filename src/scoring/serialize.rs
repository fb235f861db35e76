//! Scores as the command line's JSON, or any other serde format.

use super::{FuItem, Language, Limit, Payments, Score, ScoreError, Value, WaitShape, Yaku};
use crate::Tile;
use crate::json::written_as;
use alloc::collections::BTreeMap;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use serde::{Serialize, Serializer};

written_as! {
    Payments: [i32; 4] as "Payments" = |payments| payments.to_array();
    Score: ScoreKeys = |score| ScoreKeys::new(score, None);
}

/// From the names of yaku and limits in JSON to those in a language.
pub(crate) type Names = BTreeMap<&'static str, &'static str>;

impl Score {
    pub(crate) fn names(&self, language: Language) -> Names {
        let yaku = self.yaku().map(|(yaku, _)| (yaku.name(), yaku.name_in(language)));
        yaku.chain(self.limit().map(|limit| (limit.name(), limit.name_in(language)))).collect()
    }
}

/// One yaku, or one sort of dora, with its value in han or in yakuman.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct YakuItem {
    name: &'static str,
    english: &'static str,
    han: u8,
    yakuman: u8,
}

/// One source of fu, with its tile if it has one.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(rename = "FuItem"))]
struct FuKeys {
    name: &'static str,
    tile: Option<Tile>,
    fu: u8,
}

/// What a win is worth.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(rename = "Score"))]
pub(crate) struct ScoreKeys {
    /// How many; 0 for a counted one.
    yakuman: u8,
    han: u8,
    fu: u8,
    limit: Option<Limit>,
    /// The winner's gain, then the losers' changes, largest payment first.
    payments: Payments,
    /// The sorted names.
    yaku: Vec<&'static str>,
    wait: WaitShape,
    yaku_items: Vec<YakuItem>,
    fu_items: Vec<FuKeys>,
    /// With `lang`, the name in that language of each yaku and of the limit.
    #[serde(skip_serializing_if = "Names::is_empty")]
    names: Names,
}

impl ScoreKeys {
    fn new(score: &Score, language: Option<Language>) -> Self {
        let yaku_item = |(yaku, value): (Yaku, Value)| {
            let (han, yakuman) = match value {
                Value::Han(han) => (han, 0),
                Value::Yakuman(count) => (0, count),
            };
            YakuItem { name: yaku.name(), english: yaku.english(), han, yakuman }
        };
        let fu_item = |(item, fu): (FuItem, u8)| FuKeys { name: item.name(), tile: item.tile(), fu };
        let mut yaku: Vec<_> = score.yaku().map(|(yaku, _)| yaku.name()).collect();
        yaku.sort_unstable();
        Self {
            yakuman: score.yakuman(),
            han: score.han(),
            fu: score.fu(),
            limit: score.limit(),
            payments: score.payments(),
            yaku,
            wait: score.wait(),
            yaku_items: score.yaku().map(yaku_item).collect(),
            fu_items: score.fu_items().map(fu_item).collect(),
            names: language.map(|language| score.names(language)).unwrap_or_default(),
        }
    }
}

/// Why a hand has no score.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct NoScore {
    /// `invalid` comes with a `message`.
    #[cfg_attr(test, schemars(extend("enum" = ["no_yaku", "not_winning", "furiten", "invalid"])))]
    error: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    message: Option<String>,
}

/// A score, or the reason for none.
#[derive(Clone, Debug, Serialize)]
#[serde(untagged)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(inline))]
pub(crate) enum Scored {
    Score(ScoreKeys),
    NoScore(NoScore),
}

impl Scored {
    pub(crate) fn new(result: Result<Score, ScoreError>, language: Option<Language>) -> Self {
        match result {
            Ok(score) => Self::Score(ScoreKeys::new(&score, language)),
            Err(error) => Self::NoScore(NoScore {
                error: error.answer().unwrap_or("invalid"),
                message: error.answer().is_none().then(|| error.to_string()),
            }),
        }
    }
}
