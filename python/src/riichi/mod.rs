//! Riichi: games by hand, runs, logs and data sets.

mod function;
mod game;
pub mod log;
pub mod rewards;
mod run;
mod samples;
mod sight;
pub mod table;

use crate::convert::named;
use pyo3::prelude::*;
use suitwise::encoding::riichi::{FIELDS, Samples};
use suitwise::riichi::simulation::Played;
use suitwise::riichi::{Length, Rules, logs, policy};
use suitwise::scoring::Preset;

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<game::Game>()?;
    module.add_class::<log::Log>()?;
    module.add_class::<log::Stats>()?;
    module.add_function(wrap_pyfunction!(run::riichi_arena, module)?)?;
    module.add_function(wrap_pyfunction!(run::riichi_play, module)?)?;
    module.add_function(wrap_pyfunction!(run::riichi_simulate, module)?)?;
    module.add_function(wrap_pyfunction!(samples::samples_of_log, module)?)?;
    module.add_function(wrap_pyfunction!(log::log_files, module)?)?;
    module.add_function(wrap_pyfunction!(log::read_logs, module)?)?;
    module.add_function(wrap_pyfunction!(check_rules, module)?)?;
    module.add("MOST_LOG_BYTES", logs::Log::MOST_BYTES)?;
    module.add("RIICHI_OUTCOMES", Samples::OUTCOMES)?;
    module.add("RIICHI_RESULTS", Played::columns())?;
    module.add("RIICHI_POLICIES", policy::NAMES)?;
    module.add("RIICHI_FIELDS", FIELDS.to_vec())
}

/// Refuses an unknown preset or length.
#[pyfunction]
fn check_rules(names: &Bound<'_, PyAny>) -> PyResult<()> {
    rules(names).map(drop)
}

fn preset(name: &str) -> PyResult<Preset> {
    named("preset of rules", name, Preset::ALL, Preset::from_name)
}

/// From the names of a preset and a length.
pub fn rules(names: &Bound<'_, PyAny>) -> PyResult<Rules> {
    let (rules, length): (String, String) = names.extract()?;
    Ok(Rules::new(preset(&rules)?).with_length(named("length", &length, Length::ALL, Length::from_name)?))
}
