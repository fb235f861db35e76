//! The forms that one hand takes in Python: text, names, tile numbers, counts, labelled counts or a `Hand`.

use crate::convert::{Counts, at, bad_count, invalid, is_no_sequence, plain_counts, wrong_type};
use pyo3::exceptions::PyOverflowError;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyBool, PyList, PyString, PyTuple};
use suitwise::{Hand, Notation, Piece, Tile};

type Any<'py> = Bound<'py, PyAny>;

/// As for a line that the command reads.
const MOST_BYTES: usize = 1 << 20;

/// More than any hand has, and few enough to refuse at once.
const MOST_TILES: usize = 136;

#[inline]
pub fn text<'a>(text: &'a Bound<'_, PyString>) -> PyResult<&'a str> {
    match text.to_str()? {
        text if text.len() > MOST_BYTES => Err(invalid("the text is over 1 MiB; expected one hand")),
        text => Ok(text.trim_start_matches('\u{feff}').trim_end()),
    }
}

/// Counts in the order of the tiles if the value's labels name tiles, and otherwise the value itself.
pub fn in_tile_order<'py>(value: &Any<'py>) -> PyResult<Any<'py>> {
    static BY_LABELS: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
    if value.is_instance_of::<PyList>() || value.is_instance_of::<PyTuple>() {
        return Ok(value.clone());
    }
    BY_LABELS.import(value.py(), "suitwise._labels", "in_tile_order")?.call1((value,))
}

/// A hand that is neither text nor a `Hand`.
pub fn of_items(value: &Any<'_>, notation: Option<Notation>) -> PyResult<Hand> {
    let numbers = notation == Some(Notation::Numbers);
    if !numbers && let Some(counts) = plain_counts(value) {
        return Hand::from_counts(&counts).map_err(invalid);
    }
    let value = &in_tile_order(value)?;
    let length = value.len().ok().filter(|_| !is_no_sequence(value));
    let expected = "a hand as text, as a list of names, as 34 counts or as a Hand";
    let length = length.ok_or_else(|| wrong_type(value, expected))?;
    let first = value.try_iter()?.next().transpose()?;
    if length <= MOST_TILES && first.is_some_and(|first| first.is_instance_of::<PyString>()) {
        of_names(value, notation)
    } else if length <= MOST_TILES && numbers {
        of_numbers(value)
    } else if length == Tile::ORDINARY {
        Hand::from_counts(&counts(value)?).map_err(invalid)
    } else {
        let hint =
            if length <= 14 { " (for tile numbers from 0 to 135, pass notation=\"numbers\")" } else { "" };
        Err(invalid(format!("{length} counts; expected 34, one for each kind of tile{hint}")))
    }
}

/// Each name is one tile or one meld, so that a row such as a hand and its winning tile is not run together.
fn of_names(names: &Any<'_>, notation: Option<Notation>) -> PyResult<Hand> {
    let (mut pieces, mut melds) = (Vec::with_capacity(14), String::new());
    for (place, name) in names.try_iter()?.enumerate() {
        let name = name?;
        let blame = |error| at(name.py(), format_args!("item {place}"), error);
        let name = text(name.cast().map_err(|_| blame(wrong_type(&name, "a tile's name")))?)?;
        match Piece::parse(name, notation) {
            Ok(piece) => pieces.push(piece),
            Err(_) if name.starts_with(['[', '(']) => melds.extend([" ", name]),
            Err(error) => return Err(blame(invalid(error))),
        }
    }
    if melds.is_empty() {
        return Hand::new(pieces, &[]).map_err(invalid);
    }
    let concealed = notation.unwrap_or_default().display(pieces.iter().copied());
    Hand::parse(&format!("{concealed}{melds}"), notation).map_err(invalid)
}

fn of_numbers(numbers: &Any<'_>) -> PyResult<Hand> {
    let (mut pieces, mut taken) = (Vec::with_capacity(14), [false; MOST_TILES]);
    for item in numbers.try_iter()? {
        let item = item?;
        let expected = "whole tile numbers";
        if item.is_instance_of::<PyBool>() {
            return Err(wrong_type(&item, expected));
        }
        let number = byte(&item, expected)?.filter(|&number| usize::from(number) < MOST_TILES);
        let number =
            number.ok_or_else(|| invalid(format!("no tile has the number {item}; expected 0 to 135")))?;
        if std::mem::replace(&mut taken[usize::from(number)], true) {
            return Err(invalid(format!(
                "the tile number {number} comes twice; each of the 136 tiles has its own"
            )));
        }
        pieces.extend(Piece::from_number(number));
    }
    Hand::new(pieces, &[]).map_err(invalid)
}

fn counts(value: &Any<'_>) -> PyResult<Counts> {
    let mut counts = [0; Tile::ORDINARY];
    for (index, (count, item)) in counts.iter_mut().zip(value.try_iter()?).enumerate() {
        let item = item?;
        *count = byte(&item, "integer counts")?.ok_or_else(|| invalid(bad_count(index, &item)))?;
    }
    Ok(counts)
}

/// `None` for an integer that is no byte.
fn byte(item: &Any<'_>, expected: &str) -> PyResult<Option<u8>> {
    match item.extract::<u8>() {
        Ok(number) => Ok(Some(number)),
        Err(error) if error.is_instance_of::<PyOverflowError>(item.py()) => Ok(None),
        Err(_) => Err(wrong_type(item, expected)),
    }
}
