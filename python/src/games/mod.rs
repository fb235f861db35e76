//! The contest: single games, records, and runs of many games.

pub mod log;
mod run;
mod table;

use crate::convert::{invalid, strings, unknown};
use pyo3::prelude::*;
use suitwise::game::{Engine, Wall};

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<log::Log>()?;
    module.add_class::<log::Replay>()?;
    module.add_function(wrap_pyfunction!(log::play, module)?)?;
    module.add_function(wrap_pyfunction!(log::wall, module)?)?;
    module.add_function(wrap_pyfunction!(run::arena, module)?)?;
    module.add_function(wrap_pyfunction!(run::simulate, module)?)?;
    module.add_function(wrap_pyfunction!(run::simulate_walls, module)?)?;
    module.add("POLICIES", suitwise::policy::NAMES)?;
    module.add("CONTEST_FIELDS", suitwise::encoding::contest::FIELDS)
}

/// Own policies play on the tables alone.
fn engine(name: &str, own_policies: bool) -> PyResult<Engine> {
    match Engine::ALL.iter().copied().find(|engine| engine.name().eq_ignore_ascii_case(name)) {
        None => Err(unknown("engine", name, Engine::ALL.iter().map(|engine| engine.name()))),
        Some(engine) if own_policies && engine != Engine::Table => {
            Err(invalid(format!("engine is {name:?}, which plays built-in policies only")))
        }
        Some(engine) => Ok(engine),
    }
}

/// From text, or from a list of names, each of which then counts as a line.
fn read_wall(value: &Bound<'_, PyAny>) -> PyResult<Wall> {
    strings(value)?.join("\n").parse().map_err(invalid)
}
