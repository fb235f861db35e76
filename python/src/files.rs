//! Trouble with files, as Python's errors.

use pyo3::PyErr;
use std::io;

/// The `OSError` that suits the cause.
pub fn os_error(error: anyhow::Error) -> PyErr {
    let kind = error.root_cause().downcast_ref().map_or(io::ErrorKind::Other, io::Error::kind);
    io::Error::new(kind, format!("{error:#}")).into()
}
