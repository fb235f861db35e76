//! Described positions, and what a seat needs.

use crate::{Result, json};
use suitwise::riichi::needs::Needs;
use suitwise::riichi::policy::Expert;
use suitwise::riichi::position::{Description, Position, Setting};
use suitwise::riichi::review::Advice;

pub fn advise(description: &str) -> Result<String> {
    let position = Position::described(&Description::from_json(description)?)?;
    json(&Advice::on(&position, &mut Expert::new())?)
}

pub fn needs(setting: &str) -> Result<String> {
    let (rules, start, seat) = serde_json::from_value::<Setting>(serde_json::from_str(setting)?)?.read()?;
    json(&Needs::of(rules, start, seat))
}
