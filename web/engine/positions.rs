//! Described positions, and what a seat needs.

use crate::logs::Lang;
use crate::{Result, json};
use serde_json::{Map, Value};
use suitwise::riichi::needs::Needs;
use suitwise::riichi::policy::Expert;
use suitwise::riichi::position::{Description, Position, Setting};
use suitwise::riichi::review::Advice;

pub fn advise(request: &str) -> Result<String> {
    let mut keys: Map<String, Value> = serde_json::from_str(request)?;
    let lang: Lang = serde_json::from_value(keys.remove("lang").unwrap_or_default())?;
    let position = Position::described(&Description::from_json(&json(&keys)?)?)?;
    json(&lang.read()?.into_iter().fold(Advice::on(&position, &mut Expert::new())?, Advice::in_language))
}

pub fn needs(setting: &str) -> Result<String> {
    let (rules, start, seat) = serde_json::from_value::<Setting>(serde_json::from_str(setting)?)?.read()?;
    json(&Needs::of(rules, start, seat))
}
