//! A user's function at a table with bots. A bot's process plays one game at a time, so there the function is an
//! ordinary policy, whose batches have one row.

use numpy::{PyArray1, PyReadonlyArray1};
use pyo3::prelude::*;
use std::sync::{Arc, Mutex};
use suitwise::encoding::riichi as encoding;
use suitwise::riichi::policy::{Policy, PolicyError};
use suitwise::riichi::{Action, Choices, View};

/// An action outside the mask.
#[derive(Debug)]
pub struct NotInMask(i64);

impl std::fmt::Display for NotInMask {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "it chose action {}, which is not in its action_mask", self.0)
    }
}

impl std::error::Error for NotInMask {}

/// One of a run's functions. Its error is the function's own exception, or [`NotInMask`].
#[derive(Clone)]
pub struct Function {
    /// They are locked together, since users' functions need not be safe for threads.
    all: Arc<Mutex<Vec<Py<PyAny>>>>,
    place: usize,
}

impl Function {
    /// From what `suitwise._policies.OwnPolicy` wraps them in.
    pub fn all(policies: Vec<Py<PyAny>>) -> Vec<Self> {
        let (places, all) = (0..policies.len(), Arc::new(Mutex::new(policies)));
        places.map(|place| Self { all: Arc::clone(&all), place }).collect()
    }
}

impl Policy for Function {
    fn choose(&mut self, view: &View<'_>, choices: &Choices) -> Result<Action, PolicyError> {
        let mut row = [0; encoding::WIDTH];
        encoding::write(view, Some(choices), &mut row);
        // Taken before the GIL, which whoever holds it needs to finish.
        let all = self.all.lock().expect("no call panics");
        let number = Python::attach(|py| -> PyResult<i64> {
            let actions = all[self.place].bind(py).call1(([PyArray1::from_slice(py, &row)],))?;
            Ok(actions.extract::<PyReadonlyArray1<'_, i64>>()?.as_array()[0])
        })?;
        let action = usize::try_from(number).ok().and_then(|number| encoding::decode(number, view, choices));
        Ok(action.ok_or(NotInMask(number))?)
    }

    fn observes(&self) -> bool {
        false
    }
}
