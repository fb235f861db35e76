//! A policy at another program's table.

use super::function::Function;
use crate::convert::invalid;
use pyo3::prelude::*;
use suitwise::riichi::policy::{self, Policy};
use suitwise::riichi::{Seat, bot};

/// What `suitwise.riichi.Bot` is built on.
#[pyclass(unsendable, module = "suitwise._native", name = "BaseBot")]
pub struct Responder(bot::Responder);

#[pymethods]
impl Responder {
    /// The policy is a built-in one's name, or what `suitwise._policies.OwnPolicy` wraps a function in.
    #[new]
    fn new(policy: &Bound<'_, PyAny>, rules: &Bound<'_, PyAny>, seat: Option<usize>) -> PyResult<Self> {
        let policy: Box<dyn Policy> = match policy.extract::<&str>() {
            Ok(name) => policy::named(name).map_err(invalid)?,
            Err(_) => Box::new(Function::all(vec![policy.clone().unbind()])?.remove(0)),
        };
        Ok(Self(bot::Responder::new(policy, super::rules(rules)?, seat.and_then(Seat::new))))
    }

    /// The answer, and what was wrong with the line.
    fn respond(&mut self, line: &str) -> (Option<String>, Option<String>) {
        let bot::Response { answer, fault } = self.0.respond(line.trim());
        (answer, fault)
    }

    fn is_game_over(&self) -> bool {
        self.0.is_game_over()
    }
}
