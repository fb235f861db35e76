//! A user's function as an ordinary policy: at a table with bots, whose processes play one game at a time, or where
//! it is given a position.

use super::position::Position;
use numpy::{PyArray1, PyReadonlyArray1};
use pyo3::prelude::*;
use std::sync::{Arc, Mutex};
use suitwise::encoding::riichi as encoding;
use suitwise::riichi::policy::{Policy, PolicyError};
use suitwise::riichi::position;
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
    takes_positions: bool,
}

impl Function {
    /// From what `suitwise._policies.OwnPolicy` wraps them in.
    pub fn all(policies: Vec<Py<PyAny>>) -> PyResult<Vec<Self>> {
        let takes = |policy: &Py<PyAny>| {
            Python::attach(|py| policy.bind(py).getattr("function")?.hasattr("_at_position"))
        };
        let (takes, all) =
            (policies.iter().map(takes).collect::<PyResult<Vec<_>>>()?, Arc::new(Mutex::new(policies)));
        let function = |(place, takes_positions)| Self { all: Arc::clone(&all), place, takes_positions };
        Ok(takes.into_iter().enumerate().map(function).collect())
    }

    pub fn takes_positions(&self) -> bool {
        self.takes_positions
    }
}

impl Policy for Function {
    fn choose(&mut self, view: &View<'_>, choices: &Choices) -> Result<Action, PolicyError> {
        let position = self.takes_positions.then(|| position::Position::of(view)).transpose()?;
        // Taken before the GIL, which whoever holds it needs to finish.
        let all = self.all.lock().expect("no call panics");
        let number = Python::attach(|py| -> PyResult<i64> {
            let (policy, mut row) = (all[self.place].bind(py), [0; encoding::WIDTH]);
            if let Some(position) = position {
                return policy
                    .getattr("function")?
                    .call_method1("_at_position", (Position(position),))?
                    .extract();
            }
            encoding::write(view, Some(choices), &mut row);
            let actions = policy.call1(([PyArray1::from_slice(py, &row)],))?;
            Ok(actions.extract::<PyReadonlyArray1<'_, i64>>()?.as_array()[0])
        })?;
        let action = usize::try_from(number).ok().and_then(|number| encoding::decode(number, view, choices));
        Ok(action.ok_or(NotInMask(number))?)
    }

    fn observes(&self) -> bool {
        false
    }
}
