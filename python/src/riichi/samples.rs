//! The decisions of games, as arrays to learn from.

use super::log::Log;
use crate::convert::invalid;
use numpy::PyArray1;
use pyo3::prelude::*;
use suitwise::encoding::riichi::Samples;

type Array<'py, T> = Bound<'py, PyArray1<T>>;
/// One game's observations, actions, outcomes and hindsight. Each array is flat.
type Arrays<'py> = (Array<'py, i8>, Array<'py, u8>, Array<'py, i32>, Array<'py, i8>);

#[pyfunction]
pub fn samples_of_log<'py>(
    py: Python<'py>,
    log: &Log,
    seats: [bool; 4],
    hindsight: bool,
) -> PyResult<Arrays<'py>> {
    let Samples { observations, actions, outcomes, hindsight } =
        py.detach(|| Samples::of(&log.log, seats, hindsight)).map_err(invalid)?;
    Ok((
        PyArray1::from_vec(py, observations.into_flattened()),
        PyArray1::from_vec(py, actions),
        PyArray1::from_vec(py, outcomes.into_flattened()),
        PyArray1::from_vec(py, hindsight.into_flattened().into_flattened().into_flattened()),
    ))
}
