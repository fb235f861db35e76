//! The decisions of games, as arrays to learn from.

use super::log::Log;
use crate::convert::invalid;
use numpy::PyArray1;
use pyo3::prelude::*;
use suitwise::encoding::riichi::Samples;

type Array<'py, T> = Bound<'py, PyArray1<T>>;
/// One game's observations, actions and outcomes. Each array is flat.
type Arrays<'py> = (Array<'py, i8>, Array<'py, u8>, Array<'py, i32>);

fn arrays(py: Python<'_>, Samples { observations, actions, outcomes }: Samples) -> Arrays<'_> {
    let (observations, outcomes) = (observations.into_flattened(), outcomes.into_flattened());
    (PyArray1::from_vec(py, observations), PyArray1::from_vec(py, actions), PyArray1::from_vec(py, outcomes))
}

#[pyfunction]
pub fn samples_of_log<'py>(py: Python<'py>, log: &Log, seats: [bool; 4]) -> PyResult<Arrays<'py>> {
    Ok(arrays(py, py.detach(|| Samples::of(&log.log, seats)).map_err(invalid)?))
}
