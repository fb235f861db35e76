//! Riichi: games by hand, runs, logs and data sets.

mod function;
pub mod game;
mod leaks;
pub mod log;
mod position;
mod responder;
mod run;
mod samples;
mod sight;

use crate::convert::{invalid, json, named};
use pyo3::prelude::*;
use std::io::ErrorKind;
use std::path::PathBuf;
use suitwise::encoding::riichi::{FIELDS, Samples};
use suitwise::riichi::position::Origin;
use suitwise::riichi::simulation::Played;
use suitwise::riichi::{Length, RuleChanges, Rules, Seats, logs, policy};

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<game::Game>()?;
    module.add_class::<leaks::Leaks>()?;
    module.add_class::<log::Log>()?;
    module.add_class::<log::LogFile>()?;
    module.add_class::<log::Stats>()?;
    module.add_class::<position::Position>()?;
    module.add_function(wrap_pyfunction!(position::riichi_needs, module)?)?;
    module.add_class::<responder::Responder>()?;
    module.add_function(wrap_pyfunction!(run::riichi_arena, module)?)?;
    module.add_function(wrap_pyfunction!(run::riichi_play, module)?)?;
    module.add_function(wrap_pyfunction!(run::riichi_simulate, module)?)?;
    module.add_function(wrap_pyfunction!(samples::samples_of_log, module)?)?;
    module.add_function(wrap_pyfunction!(log::log_files, module)?)?;
    module.add_function(wrap_pyfunction!(log::read_logs, module)?)?;
    module.add_function(wrap_pyfunction!(rule_changes, module)?)?;
    module.add_function(wrap_pyfunction!(rule_values, module)?)?;
    module.add("MOST_LOG_BYTES", logs::Log::MOST_BYTES)?;
    module.add("RIICHI_OUTCOMES", Samples::OUTCOMES)?;
    module.add("RIICHI_RESULTS", [Seats::Four, Seats::Three].map(Played::columns))?;
    module.add("RIICHI_POLICIES", policy::NAMES)?;
    module.add("RIICHI_FIELDS", FIELDS.to_vec())
}

/// A preset's name, a file's path, or with `is_json` an object of rules, as the JSON that the other functions take.
#[pyfunction]
fn rule_changes(given: PathBuf, is_json: bool) -> PyResult<String> {
    if is_json {
        let changes = changes(&given.to_string_lossy())?;
        return changes.check().map_err(invalid).and_then(|()| json(&changes));
    }
    json(&RuleChanges::open(&given).map_err(|error| match error.kind() {
        ErrorKind::NotFound | ErrorKind::InvalidData => invalid(error),
        _ => error.into(),
    })?)
}

/// Every rule, as a file of rules has them.
#[pyfunction]
fn rule_values(given: &Bound<'_, PyAny>) -> PyResult<String> {
    json(&rules(given)?)
}

/// From an object of rules as JSON, or from a preset's name.
fn changes(text: &str) -> PyResult<RuleChanges> {
    if !text.starts_with('{') {
        return Ok(RuleChanges::default().with("rules", text));
    }
    serde_json::from_str(text).map_err(invalid)
}

/// From such changes, and a length in place of theirs.
pub fn rules(given: &Bound<'_, PyAny>) -> PyResult<Rules> {
    let (text, length): (String, Option<String>) = given.extract()?;
    let rules = changes(&text)?.apply_to(Rules::DEFAULT).map_err(invalid)?;
    length.map_or(Ok(rules), |name| {
        Ok(rules.with_length(named("length", &name, Length::ALL, Length::from_name)?))
    })
}

/// From what [`rules`] takes, from a pair of that and four hands, or from a `suitwise.riichi.Position`.
pub fn origin(given: &Bound<'_, PyAny>) -> PyResult<Origin> {
    if let Some(base) = given.getattr_opt("_position")? {
        return Ok(base.cast::<position::Position>()?.get().0.clone().into());
    }
    let Ok(rules) = rules(&given.get_item(0)?) else { return Ok(rules(given)?.into()) };
    game::with_hands(rules, rules.first_round(), &given.get_item(1)?)
}
