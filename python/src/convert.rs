//! Errors, names, numbers and JSON on their way between Rust and Python.

use pyo3::exceptions::{PyOverflowError, PyTypeError, PyValueError};
use pyo3::ffi;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyBytes, PyFrozenSet, PyInt, PyList, PyMapping, PySet, PyString, PyTuple};
use std::fmt::Display;
use suitwise::Tile;

pub type Counts = [u8; Tile::ORDINARY];

pub fn invalid(reason: impl Display) -> PyErr {
    PyValueError::new_err(reason.to_string())
}

pub fn wrong_type(value: &Bound<'_, PyAny>, expected: &str) -> PyErr {
    let name = value.get_type().name().map_or_else(|_| "another type".into(), |name| name.to_string());
    PyTypeError::new_err(format!("expected {expected}, not {name}"))
}

/// The same error, with the place where it arose in front of its message.
pub fn at(py: Python<'_>, place: impl Display, error: PyErr) -> PyErr {
    let kind = error.get_type(py);
    if kind.is(py.get_type::<PyValueError>()) || kind.is(py.get_type::<PyTypeError>()) {
        return PyErr::from_type(kind, format!("{place}: {}", error.value(py)));
    }
    error
}

/// The value that `find` gives for a name, or an error that lists `all`.
pub fn named<T: Display>(what: &str, name: &str, all: &[T], find: fn(&str) -> Option<T>) -> PyResult<T> {
    find(name).ok_or_else(|| unknown(what, name, all))
}

pub fn unknown(what: &str, name: &str, all: impl IntoIterator<Item: Display>) -> PyErr {
    let names: Vec<_> = all.into_iter().map(|name| name.to_string()).collect();
    let name: String = name.chars().take(60).collect();
    invalid(format!("no {what} is called {name:?}; expected one of {}", names.join(", ")))
}

/// The strings of an iterable, or one string by itself.
pub fn strings(value: &Bound<'_, PyAny>) -> PyResult<Vec<String>> {
    let text = |item: &Bound<'_, PyAny>| match item.cast::<PyString>() {
        Ok(text) => Ok(text.to_str()?.to_owned()),
        Err(_) => Err(wrong_type(item, "text")),
    };
    match value.try_iter() {
        Ok(items) if !value.is_instance_of::<PyString>() => items.map(|item| text(&item?)).collect(),
        _ => Ok(vec![text(value)?]),
    }
}

/// The text of an argument that names one tile. An integer could be a kind from 0 to 33 or a tile from 0 to
/// 135, so it is refused.
pub fn tile_text(argument: &str, value: &Bound<'_, PyAny>) -> PyResult<String> {
    if let Ok(text) = value.cast::<PyString>() {
        return Ok(text.to_str()?.to_owned());
    }
    let expected = match value.hasattr("__index__")? {
        true => {
            "a tile's name such as \"5m\" (suitwise.TILES[n] for a kind n, or TILES[n // 4] for a tile number)"
        }
        false => "a tile's name such as \"5m\"",
    };
    Err(at(value.py(), argument, wrong_type(value, expected)))
}

/// The text of an argument that names any number of tiles: one string, or an iterable of them.
pub fn tiles_text(argument: &str, value: &Bound<'_, PyAny>) -> PyResult<String> {
    // Iterating a mapping or bytes would give its keys without their counts, or numbers.
    let whole = value.is_instance_of::<PyString>()
        || value.is_instance_of::<PyBytes>()
        || value.cast::<PyMapping>().is_ok();
    match value.try_iter() {
        Ok(items) if !whole => {
            Ok(items.map(|item| tile_text(argument, &item?)).collect::<PyResult<Vec<_>>>()?.join(" "))
        }
        _ => tile_text(argument, value),
    }
}

/// Names in an iterable, or in one string with commas between them as on the command line.
pub fn names(value: &Bound<'_, PyAny>) -> PyResult<Vec<String>> {
    let strings = strings(value)?;
    let names = strings.iter().flat_map(|text| text.split(',')).map(str::trim);
    Ok(names.filter(|name| !name.is_empty()).map(String::from).collect())
}

/// A whole number from 0 to `most`. It may be written as `1e6`.
#[pyfunction]
pub fn whole(name: &str, value: &Bound<'_, PyAny>, most: u64) -> PyResult<u64> {
    let number = match value.extract::<u64>() {
        Ok(number) => Some(number),
        Err(error) if error.is_instance_of::<PyOverflowError>(value.py()) => None,
        Err(_) => {
            let float = value.extract::<f64>();
            let float = float.map_err(|_| at(value.py(), name, wrong_type(value, "a whole number")))?;
            // Past 2^53 a float no longer says which whole number was meant.
            Some(float as u64).filter(|&number| number as f64 == float && number <= 1 << 53)
        }
    };
    let refusal = || invalid(format!("{name} is {value}; expected a whole number from 0 to {most}"));
    number.filter(|&number| number <= most).ok_or_else(refusal)
}

pub fn json(value: &impl serde::Serialize) -> PyResult<String> {
    serde_json::to_string(value).map_err(invalid)
}

/// The counts in a list or tuple of 34 small integers, which is what nearly every caller passes. For
/// anything else, the caller takes a slower way that can say what is wrong.
#[inline]
pub fn plain_counts(value: &Bound<'_, PyAny>) -> Option<Counts> {
    let get_item = if value.is_exact_instance_of::<PyList>() {
        ffi::PyList_GetItem
    } else {
        value.is_exact_instance_of::<PyTuple>().then_some(ffi::PyTuple_GetItem)?
    };
    // CPython has one object for each small integer, and telling those apart is far cheaper than reading them.
    static SMALL: PyOnceLock<[Py<PyInt>; 5]> = PyOnceLock::new();
    let small =
        SMALL.get_or_init(value.py(), || [0, 1, 2, 3, 4].map(|count| PyInt::new(value.py(), count).unbind()));
    // They lie at equal steps, so an address says which it would be. The comparison says whether it is.
    let (zero, one) = (small[0].as_ptr().addr(), small[1].as_ptr().addr());
    let step = one.wrapping_sub(zero).trailing_zeros();
    let mut counts = (value.len().ok()? == Tile::ORDINARY).then_some([0; Tile::ORDINARY])?;
    for (place, count) in (0..).zip(&mut counts) {
        #[allow(
            unsafe_code,
            reason = "PyO3's way to an item counts a reference, which doubles the time of a call"
        )]
        // SAFETY: the function suits the value's type, and nothing here runs Python, which could shorten it. The
        // item is only compared.
        let item = unsafe { get_item(value.as_ptr(), place) };
        let guess = item.addr().wrapping_sub(zero) >> step;
        if small.get(guess).is_none_or(|number| number.as_ptr() != item) {
            return other_counts(value);
        }
        *count = guess as u8;
    }
    Some(counts)
}

#[cold]
fn other_counts(value: &Bound<'_, PyAny>) -> Option<Counts> {
    value.extract().ok()
}

/// Why a number is no count of the tile with this index.
pub fn bad_count(index: usize, count: impl Display) -> String {
    let tile = Tile::from_index(index).expect("counts are of the ordinary tiles");
    format!("{count} copies of {tile}; expected 0 to 4")
}

/// Whether iterating would mislead: a set has no order, a mapping gives its keys, and bytes that are not
/// 34 counts are text that was not decoded.
pub fn is_no_sequence(value: &Bound<'_, PyAny>) -> bool {
    value.is_instance_of::<PySet>()
        || value.is_instance_of::<PyFrozenSet>()
        || value.cast::<PyMapping>().is_ok()
        || value.cast::<PyBytes>().is_ok_and(|bytes| bytes.as_bytes().len() != Tile::ORDINARY)
}
