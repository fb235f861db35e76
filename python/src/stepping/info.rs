//! Gymnasium's `info` for a batch of games. NumPy would take a fifth of a step to make it, since a step leaves
//! none of NumPy's code in the cache.

use numpy::prelude::*;
use numpy::{Element, PyArray1};
use pyo3::prelude::*;
use pyo3::types::PyDict;

/// Where an episode stands.
#[derive(Clone, Copy, Default)]
pub struct Status {
    pub over: bool,
    /// Whether an illegal action ended it.
    pub forfeited: bool,
    /// Whether the learner has acted.
    pub begun: bool,
    /// Whose view the learner has.
    pub seat: u8,
}

/// What is told of a game besides its observation.
#[derive(Clone, Copy, Default)]
pub struct Report<F> {
    pub legal: u128,
    pub number: u64,
    pub status: Status,
    pub reward: f32,
    pub figures: F,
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
