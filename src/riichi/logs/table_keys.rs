//! What suitwise adds to a log about its table: the rules, and what kind of table it was beyond them.

use super::log::RulesSource;
use super::{Log, Unsupported};
use crate::riichi::mjai::RuleKeys;
use serde::{Deserialize, Serialize};

#[derive(Default, Deserialize, Serialize)]
pub(super) struct TableKeys {
    #[serde(flatten)]
    pub(super) rules: RuleKeys,
    /// `own_ending`, or the name of a kind of game that the engine does not play.
    #[serde(skip_serializing_if = "Option::is_none")]
    house_rules: Option<String>,
}

const OWN_ENDING: &str = "own_ending";

impl TableKeys {
    pub(super) fn of(log: &Log) -> Self {
        let house = log.unsupported.map(Unsupported::name);
        let house_rules = house.or(log.own_ending.then_some(OWN_ENDING)).map(String::from);
        Self { rules: RuleKeys::of(&log.rules), house_rules }
    }

    pub(super) fn apply_to(&self, log: &mut Log) -> Result<(), String> {
        log.rules = self.rules.apply_to(log.rules).map_err(|error| error.to_string())?;
        if self.rules.names_rules() {
            log.rules_source = RulesSource::Named;
        }
        log.names_length |= self.rules.length().is_some();
        match self.house_rules.as_deref() {
            Some(OWN_ENDING) => log.own_ending = true,
            Some(name) => {
                let unknown = || format!("`house_rules` names \"{name:.40}\", which suitwise does not know");
                log.unsupported = Some(Unsupported::from_name(name).ok_or_else(unknown)?);
            }
            None => {}
        }
        Ok(())
    }
}
