//! Follows a run of either game: keeps its results, writes its files, and hears signals.

use crate::convert::json;
use numpy::{Element, PyArray1};
use pyo3::exceptions::{PyBaseException, PyException, PyMemoryError};
use pyo3::prelude::*;
use std::ops::ControlFlow;
use std::time::{Duration, Instant};

/// Each look at signals takes the GIL, which a busy thread may hold for milliseconds.
const BETWEEN_LOOKS: Duration = Duration::from_millis(50);

/// The summary as JSON, the figures of each game if they were asked for, and what cut the run short.
pub type Ran<'py> = (String, Option<Bound<'py, PyAny>>, Option<Py<PyBaseException>>);

/// What is kept of each game of a run.
pub trait Keeper: Sized {
    type Played;
    type Figure: Element;

    fn figures(game: &Self::Played) -> impl IntoIterator<Item = Self::Figure>;

    fn write(&mut self, game: &Self::Played) -> PyResult<()>;

    /// Finishes the files, after the last game or a signal.
    fn finish(self) -> PyResult<()> {
        Ok(())
    }

    /// Keeps what it can of a run that failed, and tells of it in the error.
    fn salvage(self, _py: Python<'_>, _error: &PyErr) {}
}

pub struct Watcher<K: Keeper> {
    results: Option<Vec<K::Figure>>,
    files: Option<K>,
    any_game: bool,
    looked: Instant,
    failure: Option<PyErr>,
}

impl<K: Keeper> Watcher<K> {
    pub fn new(results: bool, files: Option<K>) -> Self {
        let results = results.then(Vec::new);
        Self { results, files, any_game: false, looked: Instant::now(), failure: None }
    }

    /// For a run that has let go of the GIL.
    pub fn watch(&mut self, played: &[K::Played]) -> ControlFlow<()> {
        let followed = self.keep(played).and_then(|()| self.look());
        self.failure = followed.err();
        if self.failure.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    pub fn keep(&mut self, played: &[K::Played]) -> PyResult<()> {
        if let Some(results) = &mut self.results {
            let width = played.first().map_or(0, |game| K::figures(game).into_iter().count());
            results
                .try_reserve(width * played.len())
                .map_err(|_| PyMemoryError::new_err("too many results"))?;
            results.extend(played.iter().flat_map(K::figures));
        }
        self.any_game |= !played.is_empty();
        self.files.as_mut().map_or(Ok(()), |files| played.iter().try_for_each(|game| files.write(game)))
    }

    fn look(&mut self) -> PyResult<()> {
        if self.looked.elapsed() > BETWEEN_LOOKS {
            Python::attach(|py| py.check_signals())?;
            self.looked = Instant::now();
        }
        Ok(())
    }

    /// The signal that stopped a run which keeps nothing.
    pub fn heard(self) -> PyResult<()> {
        self.failure.map_or(Ok(()), Err)
    }

    /// Whatever stopped the run, the summary and the finished games are kept. A run that stopped before its
    /// first game writes no file, and a failed one replaces none.
    pub fn finish<'py>(
        self,
        py: Python<'py>,
        summary: &impl serde::Serialize,
        failure: Option<PyErr>,
    ) -> PyResult<Ran<'py>> {
        let mut failure = self.failure.or(failure);
        match (self.files, &failure) {
            (None, _) => {}
            (Some(_), Some(_)) if !self.any_game => {}
            (Some(files), Some(error)) if error.is_instance_of::<PyException>(py) => files.salvage(py, error),
            (Some(files), _) => failure = files.finish().err().or(failure),
        }
        let results = self.results.map(|results| PyArray1::from_vec(py, results).into_any());
        Ok((json(summary)?, results, failure.map(|error| error.into_value(py))))
    }
}
