//! Follows a run of either game: keeps its results, writes its files, and hears signals.

use crate::convert::json;
use crate::files::os_error;
use numpy::{Element, PyArray1};
use pyo3::exceptions::{PyBaseException, PyException, PyMemoryError};
use pyo3::prelude::*;
use std::time::{Duration, Instant};
use suitwise::file::{NewFile, Sink};
use suitwise::simulation::Receipt;

/// Each look at signals takes the GIL, which a busy thread may hold for milliseconds.
const BETWEEN_LOOKS: Duration = Duration::from_millis(50);

/// The summary as JSON, the figures of each game if they were asked for, and what cut the run short.
pub type Ran<'py> = (String, Option<Bound<'py, PyAny>>, Option<Py<PyBaseException>>);

/// A game as a row of results.
pub trait Row {
    type Figure: Element;

    fn figures(&self) -> impl IntoIterator<Item = Self::Figure>;
}

pub struct Watcher<G: Row> {
    results: Option<Vec<G::Figure>>,
    files: Option<Box<dyn Sink<G>>>,
    any_game: bool,
    looked: Instant,
    failure: Option<PyErr>,
}

impl<G: Row> Watcher<G> {
    pub fn new(results: bool, files: Option<Box<dyn Sink<G>>>) -> Self {
        let results = results.then(Vec::new);
        Self { results, files, any_game: false, looked: Instant::now(), failure: None }
    }

    /// For a run that has let go of the GIL.
    pub fn watch(&mut self, played: &[G]) -> Receipt {
        self.failure = self.keep(played).err();
        if self.failure.is_some() {
            return Receipt::Refuse;
        }
        self.failure = self.look().err();
        if self.failure.is_some() { Receipt::Stop } else { Receipt::Continue }
    }

    /// Keeps all of these games, or none.
    pub fn keep(&mut self, played: &[G]) -> PyResult<()> {
        let cells = played.first().map_or(0, |game| game.figures().into_iter().count()) * played.len();
        let room = self.results.iter_mut().try_for_each(|results| results.try_reserve(cells));
        room.map_err(|_| PyMemoryError::new_err("too many results"))?;
        if let Some(files) = &mut self.files {
            files.add(played).or_else(|error| files.undo().and(Err(error))).map_err(os_error)?;
        }
        self.results.iter_mut().for_each(|results| results.extend(played.iter().flat_map(G::figures)));
        self.any_game |= !played.is_empty();
        Ok(())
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
            (Some(files), Some(error)) if error.is_instance_of::<PyException>(py) => {
                salvage(files, error.value(py))
            }
            (Some(files), _) => {
                let named = files.close().and_then(|file| file.map(NewFile::commit).transpose());
                failure = named.err().map(os_error).or(failure);
            }
        }
        let results = self.results.map(|results| PyArray1::from_vec(py, results).into_any());
        Ok((json(summary)?, results, failure.map(|error| error.into_value(py))))
    }
}

/// Keeps what it can of a run that failed, and tells of it in the error.
fn salvage<G>(files: Box<dyn Sink<G>>, error: &Bound<'_, PyBaseException>) {
    if let Ok(Some(path)) = files.close().and_then(|file| file.map(NewFile::salvage).transpose()) {
        // The error matters more than these, which Python 3.10 or a user's own class may refuse.
        let _ = error.setattr("record", path.as_os_str());
        let _ = error.call_method1("add_note", (format!("the finished games are in {}", path.display()),));
    }
}
