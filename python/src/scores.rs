//! Analyses, scores and payments: keyword arguments in, and the JSON that the command prints out.

use crate::chances::search;
use crate::convert::{at, invalid, json, wrong_type};
use crate::hand::{Hand, Options};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyDict, PyMapping, PyString};
use serde_json::Value;
use suitwise::query::{self, Dialect, ErrorKind, Request};

/// Far more than any key takes, so that an endless iterator is refused.
const MOST_ITEMS: usize = 1000;

/// The exception that Python's own functions raise for such a fault.
pub fn raised(error: query::Error) -> PyErr {
    match error.kind() {
        ErrorKind::UnknownKey | ErrorKind::MissingKey | ErrorKind::WrongType => {
            PyTypeError::new_err(error.to_string())
        }
        _ => invalid(error),
    }
}

/// The request about a hand with these keywords.
pub fn request(hand: &Bound<'_, PyAny>, options: Options, keywords: &Bound<'_, PyDict>) -> PyResult<Request> {
    let (hand, tile) = options.read_with_tile(hand)?;
    Ok(of_keywords(keywords)?.with_hand(hand, tile).with("notation", options.notation.map(|it| it.name())))
}

fn of_keywords(keywords: &Bound<'_, PyDict>) -> PyResult<Request> {
    keywords.iter().try_fold(Request::new(Dialect::Keywords), |request, (key, value)| {
        let key: &str = key.extract()?;
        Ok(request.with(key, as_json(&value).map_err(|error| at(value.py(), key, error))?))
    })
}

/// A plain value, or a list of them from any iterable.
fn as_json(value: &Bound<'_, PyAny>) -> PyResult<Value> {
    let whole = value.is_instance_of::<PyString>()
        || value.is_instance_of::<PyBytes>()
        || value.cast::<PyMapping>().is_ok();
    let Some(items) = (!whole).then(|| value.try_iter().ok()).flatten() else { return plain(value) };
    let items = items.take(MOST_ITEMS + 1).map(|item| plain(&item?)).collect::<PyResult<Vec<_>>>()?;
    if items.len() > MOST_ITEMS {
        return Err(invalid(format!("more than {MOST_ITEMS} items")));
    }
    Ok(items.into())
}

fn plain(value: &Bound<'_, PyAny>) -> PyResult<Value> {
    if value.is_none() {
        Ok(Value::Null)
    } else if let Ok(text) = value.cast::<PyString>() {
        Ok(text.to_str()?.into())
    } else if let Ok(truth) = value.extract::<bool>() {
        Ok(truth.into())
    } else if let Ok(whole) = value.extract::<i64>() {
        Ok(whole.into())
    } else if let Ok(number) = value.extract::<f64>() {
        // JSON would make a null of it, and so the default.
        if number.is_finite() { Ok(number.into()) } else { Err(invalid(format!("{number} is no value"))) }
    } else {
        Err(wrong_type(value, "text, a number, True or False"))
    }
}

/// The answer as JSON, and the hand that it is about.
#[pyfunction]
fn analyze(
    hand: &Bound<'_, PyAny>,
    options: Options,
    keywords: &Bound<'_, PyDict>,
) -> PyResult<(String, Hand)> {
    let request = request(hand, options, keywords)?;
    let answer = search(hand.py(), |solver, stop| query::analyze_with(&request, solver, stop))?;
    Ok((json(&answer)?, Hand(answer.analysis().hand)))
}

/// The score or the reason for none as JSON, and the same in words.
#[pyfunction]
fn score(
    hand: &Bound<'_, PyAny>,
    options: Options,
    keywords: &Bound<'_, PyDict>,
) -> PyResult<(String, String)> {
    match query::score(&request(hand, options, keywords)?) {
        Ok(answer) => Ok((json(&answer)?, answer.to_string())),
        Err(error) if error.kind() == ErrorKind::ImpossibleWin => Ok((json(&error)?, error.to_string())),
        Err(error) => Err(raised(error)),
    }
}

#[pyfunction]
fn pay(keywords: &Bound<'_, PyDict>) -> PyResult<[i32; 4]> {
    Ok(query::pay(&of_keywords(keywords)?).map_err(raised)?.payments().to_array())
}

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_function(wrap_pyfunction!(analyze, module)?)?;
    module.add_function(wrap_pyfunction!(pay, module)?)?;
    module.add_function(wrap_pyfunction!(score, module)?)?;
    Ok(())
}
