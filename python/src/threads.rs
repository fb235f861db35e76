//! The `threads` argument.

use crate::convert::{invalid, whole};
use pyo3::prelude::*;
pub use suitwise::stepping::Threads;

/// A number of threads; 0 is one for each core.
pub fn count(threads: &Bound<'_, PyAny>) -> PyResult<usize> {
    whole("threads", threads, 1024).map(|threads| threads as usize)
}

pub fn start(count: usize) -> PyResult<Threads> {
    Threads::start(count).map_err(invalid)
}
