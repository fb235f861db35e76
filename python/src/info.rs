//! Gymnasium's `info` for a batch of games. NumPy would take a fifth of a step to make it, since a step leaves
//! none of NumPy's code in the cache.

use crate::own::Arrays;
use numpy::prelude::*;
use numpy::{Element, PyArray1};
use pyo3::prelude::*;
use pyo3::types::PyDict;
use suitwise::stepping::{Report, Steppable};

/// A caption, and the names of the tiles beside it.
pub type Line = (String, Vec<String>);

/// The observations, the rewards, whether each game is over, and the info.
pub type Observed<'py> =
    (Arrays<'py>, Bound<'py, PyArray1<f32>>, Bound<'py, PyArray1<bool>>, Bound<'py, PyDict>);

pub trait Shown: Steppable {
    /// Adds the keys of the figures.
    fn tell(info: &Info<'_, '_, Self::Figures>) -> PyResult<()>;

    /// What the seat sees, in words. It ends with `verdict`, or else with what the seat is asked.
    fn describe(&self, game: u64, seat: usize, verdict: Option<&str>) -> String;

    /// What the seat sees, for a picture.
    fn lines(&self, seat: usize) -> Vec<Line>;
}

pub fn observed<'py, T: Shown>(
    py: Python<'py>,
    (arrays, reports): (Arrays<'py>, Vec<Report<T::Figures>>),
    _: &suitwise::stepping::Vector<T>,
) -> PyResult<Observed<'py>> {
    let info = Info::new(py, &reports);
    T::tell(&info)?;
    info.add("game", Of::All, |report| report.number)?;
    info.add("illegal", Of::Ended, |report| report.status.forfeited)?;
    let rewards = PyArray1::from_iter(py, reports.iter().map(|report| report.reward));
    Ok((arrays, rewards, PyArray1::from_vec(py, info.over), info.dict))
}

/// Which games have a key, as its `_key` says.
#[derive(Clone, Copy)]
pub enum Of {
    All,
    Ended,
}

pub struct Info<'a, 'py, F> {
    pub dict: Bound<'py, PyDict>,
    /// For each game, whether it is over.
    pub over: Vec<bool>,
    reports: &'a [Report<F>],
}

impl<'a, 'py, F> Info<'a, 'py, F> {
    pub fn new(py: Python<'py>, reports: &'a [Report<F>]) -> Self {
        let over = reports.iter().map(|report| report.status.over).collect();
        Self { dict: PyDict::new(py), over, reports }
    }

    /// A key with a value for each game.
    pub fn add<E: Element>(&self, key: &str, of: Of, value: impl Fn(&Report<F>) -> E) -> PyResult<()> {
        self.put(key, of, PyArray1::from_iter(self.dict.py(), self.reports.iter().map(value)).as_any())
    }

    /// A key with a value for each game and seat.
    pub fn add_by_seat<E: Element>(&self, key: &str, of: Of, values: impl Fn(&F) -> [E; 4]) -> PyResult<()> {
        let rows: Vec<_> = self.reports.iter().map(|report| values(&report.figures)).collect();
        let array = PyArray1::from_vec(self.dict.py(), rows.into_flattened());
        self.put(key, of, array.reshape([self.reports.len(), 4])?.as_any())
    }

    fn put(&self, key: &str, of: Of, values: &Bound<'py, PyAny>) -> PyResult<()> {
        let has = match of {
            Of::All => vec![true; self.over.len()],
            Of::Ended => self.over.clone(),
        };
        self.dict.set_item(key, values)?;
        self.dict.set_item(format!("_{key}"), PyArray1::from_vec(self.dict.py(), has))
    }
}
