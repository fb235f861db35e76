//! The keys that suitwise adds to MJAI's `start_game` and to the `rule` of tenhou.net/6, since neither can say
//! the rules in full. A ranked hanchan on Tenhou has none.

use crate::riichi::logs::{Log, Unsupported};
use crate::riichi::{Length, Rules};
use crate::scoring::{Preset, Rule};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

/// Other programs may use these keys for other things, so only text counts as ours.
#[derive(Default, Deserialize, Serialize)]
pub(in crate::riichi::logs) struct TableKeys {
    /// A preset's name.
    #[serde(skip_serializing_if = "Option::is_none")]
    rules: Option<Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    length: Option<Value>,
    /// The scoring rules that differ from the preset's, each on or off.
    #[serde(skip_serializing_if = "Option::is_none")]
    rule_changes: Option<Map<String, Value>>,
    /// Present if three wins on one tile are paid, where the preset makes them a draw.
    #[serde(skip_serializing_if = "Option::is_none")]
    triple_ron_paid: Option<bool>,
    /// What a honba is worth, if it is not 300.
    #[serde(skip_serializing_if = "Option::is_none")]
    honba_points: Option<u16>,
    /// `own_ending`, or the name of a kind of game that the engine does not play.
    #[serde(skip_serializing_if = "Option::is_none")]
    house_rules: Option<String>,
}

const HONBA: u16 = 300;
const OWN_ENDING: &str = "own_ending";

fn unknown(key: &str, name: &str) -> String {
    format!("`{key}` names \"{name:.40}\", which suitwise does not know")
}

impl TableKeys {
    pub(super) fn of(log: &Log) -> Self {
        let (preset, length, scoring) = (log.rules.preset(), log.rules.length(), log.rules.scoring());
        let changed = Rule::ALL.iter().filter(|&&rule| scoring.has(rule) != preset.rules().has(rule));
        let changes: Map<_, _> =
            changed.map(|&rule| (rule.name().into(), scoring.has(rule).into())).collect();
        let house = log.unsupported.filter(|&kind| kind != Unsupported::HiddenHands).map(Unsupported::name);
        Self {
            rules: (preset != Preset::Tenhou).then(|| preset.name().into()),
            length: (length != Length::Hanchan).then(|| length.name().into()),
            rule_changes: (!changes.is_empty()).then_some(changes),
            triple_ron_paid: (Rules::new(preset).triple_ron_aborts && !log.rules.triple_ron_aborts)
                .then_some(true),
            honba_points: (log.rules.honba_multiple != 1).then(|| HONBA * log.rules.honba_multiple),
            house_rules: house.or(log.own_ending.then_some(OWN_ENDING)).map(String::from),
        }
    }

    pub(in crate::riichi::logs) fn names_rules(&self) -> bool {
        self.rules.as_ref().is_some_and(Value::is_string) || self.rule_changes.is_some()
    }

    pub(in crate::riichi::logs) fn names_length(&self) -> bool {
        self.length.as_ref().is_some_and(Value::is_string)
    }

    pub(in crate::riichi::logs) fn apply_to(&self, log: &mut Log) -> Result<(), String> {
        if let Some(name) = self.rules.as_ref().and_then(Value::as_str) {
            let preset = Preset::from_name(name).ok_or_else(|| unknown("rules", name))?;
            log.rules = Rules::new(preset).with_length(log.rules.length());
        }
        if let Some(name) = self.length.as_ref().and_then(Value::as_str) {
            log.rules =
                log.rules.with_length(Length::from_name(name).ok_or_else(|| unknown("length", name))?);
        }
        for (name, on) in self.rule_changes.iter().flatten() {
            let (rule, on) =
                Rule::from_name(name).zip(on.as_bool()).ok_or_else(|| unknown("rule_changes", name))?;
            log.rules = log.rules.with_scoring(log.rules.scoring().with(rule, on));
        }
        log.rules.triple_ron_aborts &= self.triple_ron_paid != Some(true);
        match self.honba_points {
            Some(points) if points.is_multiple_of(HONBA) => log.rules.honba_multiple = points / HONBA,
            Some(_) => return Err("`honba_points` must be a multiple of 300".into()),
            None => {}
        }
        match self.house_rules.as_deref() {
            Some(OWN_ENDING) => log.own_ending = true,
            Some(name) => {
                log.unsupported =
                    Some(Unsupported::from_name(name).ok_or_else(|| unknown("house_rules", name))?)
            }
            None => {}
        }
        Ok(())
    }
}
