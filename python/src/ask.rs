//! Questions that take one hand or a batch, and tell the two apart.

use crate::convert::{at, invalid, is_no_sequence, plain_counts};
use crate::hand::{Hand, Options};
use crate::hands::{discards, forms};
use crate::question::{BLOCK, Concealed, Distances, Question, Spare, Tiles, Useful, Waits};
use crate::rows::{self, BadRow, Job};
use crate::threads;
use numpy::prelude::*;
use numpy::{PyArrayDyn, PyUntypedArray};
use pyo3::IntoPyObjectExt;
use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::{PyInt, PyList, PyString, PyTuple};
use suitwise::{Notation, Piece, Tile, Variant};

type Any<'py> = Bound<'py, PyAny>;

enum Hands<'py> {
    One(Any<'py>),
    /// A list or a tuple of hands.
    Several(Any<'py>),
    Rows(Bound<'py, PyUntypedArray>),
}

impl<'py> Hands<'py> {
    fn of(value: Any<'py>, notation: Option<Notation>) -> PyResult<Self> {
        let py = value.py();
        if value.is_instance_of::<PyString>() || value.is_instance_of::<Hand>() {
            Ok(Self::One(value))
        } else if value.is_instance_of::<PyList>() || value.is_instance_of::<PyTuple>() {
            let is_hand = |item: PyResult<Any<'_>>| {
                item.is_ok_and(|item| item.is_instance_of::<Hand>() || item.len().is_ok())
            };
            // A column of hands may begin with missing ones.
            let several = match value.get_item(0) {
                Ok(first) => !first.is_instance_of::<PyInt>() && value.try_iter()?.any(is_hand),
                Err(_) => true,
            };
            Ok(if several { Self::Several(value) } else { Self::One(value) })
        } else if value.hasattr("__array__")? {
            let numpy = py.import("numpy")?;
            if value.hasattr("mask")?
                && py.import("numpy.ma")?.call_method1("is_masked", (&value,))?.is_truthy()?
            {
                return Err(invalid("the array has masked entries; expected a count in each"));
            }
            let array = numpy.call_method1("asarray", (forms::in_tile_order(&value)?,))?;
            Self::of_array(array.cast_into()?, notation)
        } else if is_no_sequence(&value) || value.try_iter().is_err() {
            Ok(Self::One(value))
        } else {
            Self::of(py.get_type::<PyList>().call1((value,))?, notation)
        }
    }

    fn of_array(array: Bound<'py, PyUntypedArray>, notation: Option<Notation>) -> PyResult<Self> {
        // Rows of names or of tile numbers are read as lists are.
        let as_lists =
            matches!(array.dtype().kind(), b'O' | b'U' | b'T') || notation == Some(Notation::Numbers);
        match array.shape() {
            [] | [_] => Self::of(array.call_method0("tolist")?, notation),
            [_, _] if as_lists => Self::of(array.call_method0("tolist")?, notation),
            [_, Tile::ORDINARY] => Ok(Self::Rows(array)),
            _ => Err(invalid(format!(
                "an array of shape {}; expected (N, 34) or (34,)",
                array.getattr("shape")?
            ))),
        }
    }
}

/// A tile by itself is a hand too, but a short list of nothing else was meant as one hand.
fn refuse_loose_tiles(hands: &Any<'_>) -> PyResult<()> {
    let is_tile = |item: PyResult<Any<'_>>| {
        item.is_ok_and(|item| item.extract::<&str>().is_ok_and(|text| text.parse::<Piece>().is_ok()))
    };
    if (2..=14).contains(&hands.len()?) && hands.try_iter()?.all(is_tile) {
        return Err(invalid(
            "a list of single tiles: for one hand pass Hand(tiles), and for a batch make each a Hand",
        ));
    }
    Ok(())
}

/// Hands, how to read them, and how to run a batch of them.
pub struct Call<'py> {
    hands: Any<'py>,
    options: Options,
    threads: usize,
    keep_going: bool,
}

impl<'py> FromPyObject<'_, 'py> for Call<'py> {
    type Error = PyErr;

    fn extract(call: Borrowed<'_, 'py, PyAny>) -> PyResult<Self> {
        let (hands, options, threads, keep_going): (_, _, Any<'py>, _) = call.extract()?;
        Ok(Self { hands, options, threads: threads::count(&threads)?, keep_going })
    }
}

impl<'py> Call<'py> {
    /// Gives what `one` makes of one hand, and an array for a batch. Under `keep_going` the array comes in a
    /// pair with the bad rows.
    fn ask<Q: Question>(
        self,
        question: &Q,
        one: impl FnOnce(&suitwise::Hand) -> PyResult<Any<'py>>,
    ) -> PyResult<Any<'py>> {
        let Self { hands, options, threads, keep_going } = self;
        let py = hands.py();
        let (array, bad_rows) = match Hands::of(hands, options.notation)? {
            Hands::One(hand) => {
                question.check_rows(1)?;
                return one(&options.read(&hand)?);
            }
            Hands::Several(hands) => {
                refuse_loose_tiles(&hands)?;
                question.check_rows(hands.len()?)?;
                filled::<Q, _>(py, &[hands.len()?], |cells| {
                    each(question, &hands, options, keep_going, cells)
                })?
            }
            Hands::Rows(array) => {
                let (rows, variant) = (array.shape()[0], options.variant(Variant::DEFAULT));
                question.check_rows(rows)?;
                let threads = threads::start(if rows < 4 * BLOCK { 1 } else { threads })?;
                let job = Job { question, variant, threads, keep_going };
                filled::<Q, _>(py, &[rows], |cells| rows::answer(&array, &job, cells))?
            }
        };
        if keep_going { (array, bad_rows).into_bound_py_any(py) } else { Ok(array) }
    }

    /// For one hand, an array too.
    fn array<Q: Question>(self, question: &Q) -> PyResult<Any<'py>> {
        let py = self.hands.py();
        self.ask(question, |hand| {
            Ok(filled::<Q, _>(py, &[], |cells| question.of_hand(0, hand, cells).map_err(invalid))?.0)
        })
    }

    /// For one hand, the bits of the tiles.
    fn tiles<T: Tiles>(self, question: &T) -> PyResult<Any<'py>> {
        let py = self.hands.py();
        self.ask(question, |hand| <T as Tiles>::of_hand(hand).bits().into_bound_py_any(py))
    }
}

/// An array for the answers of so many rows, and what `fill` returns.
fn filled<'py, Q: Question, T>(
    py: Python<'py>,
    rows: &[usize],
    fill: impl FnOnce(&mut [Q::Cell]) -> PyResult<T>,
) -> PyResult<(Any<'py>, T)> {
    // NumPy's own function raises MemoryError where the crate's would panic.
    let shape = PyTuple::new(py, [rows, Q::SHAPE].concat())?;
    let array = py.import("numpy")?.call_method1("zeros", (shape, numpy::dtype::<Q::Cell>(py)))?;
    let result = fill(array.cast::<PyArrayDyn<Q::Cell>>()?.try_readwrite()?.as_slice_mut()?)?;
    Ok((array, result))
}

/// Answers the hands of a list.
fn each<Q: Question>(
    question: &Q,
    hands: &Any<'_>,
    options: Options,
    keep_going: bool,
    cells: &mut [Q::Cell],
) -> PyResult<Vec<BadRow>> {
    let (py, mut bad_rows) = (hands.py(), Vec::new());
    let is_about_the_row =
        |error: &PyErr| error.is_instance_of::<PyValueError>(py) || error.is_instance_of::<PyTypeError>(py);
    for (row, (hand, cells)) in hands.try_iter()?.zip(cells.chunks_mut(Q::WIDTH)).enumerate() {
        match options.read(&hand?).and_then(|hand| question.of_hand(row, &hand, cells).map_err(invalid)) {
            Ok(()) => {}
            Err(error) if keep_going && is_about_the_row(&error) => {
                bad_rows.push((row, error.value(py).to_string()))
            }
            Err(error) => return Err(at(py, format_args!("row {row}"), error)),
        }
        if row % BLOCK == BLOCK - 1 {
            py.check_signals()?;
        }
    }
    Ok(bad_rows)
}

#[pyfunction]
pub fn distance(call: Call<'_>) -> PyResult<Any<'_>> {
    let py = call.hands.py();
    call.ask(&Distances, |hand| hand.distance().get().into_bound_py_any(py))
}

/// The distance of a list of counts or a text, without options. `None` leaves anything else to [`distance`].
#[pyfunction]
#[pyo3(signature = (hand, /))]
pub fn plain_distance(hand: &Any<'_>) -> Option<u8> {
    let hand = match hand.cast_exact::<PyString>() {
        Ok(text) => suitwise::Hand::parse(forms::text(text).ok()?, None).ok()?,
        Err(_) => suitwise::Hand::from_counts(&plain_counts(hand)?).ok()?,
    };
    Some(hand.distance().get())
}

#[pyfunction]
pub fn useful(call: Call<'_>) -> PyResult<Any<'_>> {
    call.tiles(&Useful)
}

#[pyfunction]
pub fn spare(call: Call<'_>) -> PyResult<Any<'_>> {
    call.tiles(&Spare)
}

#[pyfunction]
pub fn waits(call: Call<'_>) -> PyResult<Any<'_>> {
    call.tiles(&Waits)
}

#[pyfunction]
pub fn counts(call: Call<'_>) -> PyResult<Any<'_>> {
    call.array(&Concealed)
}

#[pyfunction]
pub fn after_discards(call: Call<'_>) -> PyResult<Any<'_>> {
    call.array(&discards::Distances)
}

#[pyfunction]
pub fn useful_after_discards(call: Call<'_>) -> PyResult<Any<'_>> {
    call.array(&discards::Useful)
}

#[pyfunction]
pub fn unseen_after_discards<'py>(call: Call<'py>, seen: &Any<'py>) -> PyResult<Any<'py>> {
    let question = discards::Unseen::new(seen, call.options.notation)?;
    call.array(&question)
}
