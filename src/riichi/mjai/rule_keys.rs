//! The keys of `start_game` that say the rules. suitwise writes its own in the `rule` of tenhou.net/6 too, since
//! neither format can say them in full. A ranked hanchan on Tenhou has none.

use crate::riichi::{Length, RuleChanges, Rules, RulesError, Seats};
use crate::scoring::Preset;
use serde::{Deserialize, Serialize};
use serde_json::Value;

/// Other programs may use `rules` and `length` for other things, so only text counts as ours.
#[derive(Default, Deserialize, Serialize)]
#[cfg_attr(not(feature = "logs"), allow(dead_code, reason = "only logs and bots read them"))]
pub(crate) struct RuleKeys {
    #[serde(skip_serializing_if = "Option::is_none")]
    rules: Option<Value>,
    /// The edition of that preset; without it, 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    rules_version: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    length: Option<Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    rule_changes: Option<RuleChanges>,
    /// Akagi's key. It is written only for three.
    #[serde(skip_serializing_if = "Option::is_none")]
    num_players: Option<Value>,

    /// Stored logs of version 1 say two rules apart from the others.
    #[serde(skip_serializing)]
    triple_ron_paid: Option<bool>,
    #[serde(skip_serializing)]
    honba_points: Option<Value>,
    /// The original's `tonpu` or `tonnan`.
    #[serde(skip_serializing)]
    gametype: Option<Value>,
    /// Converters of Tenhou's logs write 4 for an east game and 0 for a hanchan.
    #[serde(skip_serializing)]
    kyoku_first: Option<u8>,
    /// Whether the wall has red fives.
    #[serde(skip_serializing)]
    pub(crate) aka_flag: Option<bool>,
}

impl RuleKeys {
    pub(crate) fn of(rules: &Rules) -> Self {
        let preset = Some(rules.preset()).filter(|&preset| preset != Preset::Tenhou);
        Self {
            rules: preset.map(|preset| preset.name().into()),
            rules_version: preset.map(|_| Rules::VERSION),
            length: (rules.length() != Length::Hanchan).then(|| rules.length().name().into()),
            rule_changes: Some(rules.changes()).filter(|changes| !changes.is_empty()),
            num_players: rules.seats().is_three().then(|| 3.into()),
            ..Self::default()
        }
    }
}

#[cfg_attr(not(feature = "logs"), allow(dead_code, reason = "only logs and bots read them"))]
impl RuleKeys {
    fn preset(&self) -> Option<&Value> {
        self.rules.as_ref().filter(|name| name.is_string())
    }

    pub(crate) fn names_rules(&self) -> bool {
        self.preset().is_some() || self.rule_changes.is_some()
    }

    pub(crate) fn length(&self) -> Option<Value> {
        let others = match (self.gametype.as_ref().and_then(Value::as_str), self.kyoku_first) {
            (Some("tonpu"), _) | (_, Some(4)) => Some(Length::East),
            (Some("tonnan"), _) | (_, Some(0)) => Some(Length::Hanchan),
            _ => None,
        };
        self.length.clone().filter(Value::is_string).or(others.map(|length| length.name().into()))
    }

    /// The rules that the keys make of `base`.
    pub(crate) fn apply_to(&self, base: Rules) -> Result<Rules, RulesError> {
        if let Some(newer) = self.rules_version.filter(|&version| version > Rules::VERSION) {
            let expected = format!("at most {}; it takes a newer release of suitwise", Rules::VERSION);
            return Err(RulesError::Value {
                key: "rules_version".into(),
                found: newer.to_string(),
                expected,
            });
        }
        let seats = self.num_players.as_ref().and_then(|count| Seats::new(count.as_u64()?.try_into().ok()?));
        let base = base.with_seats(seats.unwrap_or(base.seats()));
        self.change(self.preset().map_or(Ok(base), |name| base.with("rules", name.clone()))?)
    }

    /// What the keys mean if they are those of a preset's first edition, which did not name its version.
    pub(crate) fn as_version_1(&self) -> Option<Rules> {
        let preset = Preset::from_name(self.preset()?.as_str()?)?;
        self.change(Rules::of_version_1(preset)).ok().filter(|_| self.rules_version.unwrap_or(1) == 1)
    }

    fn change(&self, rules: Rules) -> Result<Rules, RulesError> {
        let apart = [
            ("length", self.length()),
            ("honba_points", self.honba_points.clone()),
            ("triple_ron", (self.triple_ron_paid == Some(true)).then(|| "all".into())),
        ];
        let given = apart.into_iter().filter_map(|(key, value)| Some((key, value?)));
        let changes = self.rule_changes.clone().unwrap_or_default();
        given.fold(changes, |changes, (key, value)| changes.with(key, value)).apply_to(rules)
    }
}
