//! What one seat can see: its samples, its advice, and what it needs.

use super::game::{self, Game};
use super::leaks::language;
use super::log::Log;
use crate::convert::{invalid, json};
use numpy::PyArray1;
use pyo3::prelude::*;
use std::ops::ControlFlow;
use suitwise::riichi::Seat;
use suitwise::riichi::needs::Needs;
use suitwise::riichi::policy::Expert;
use suitwise::riichi::position::{self, Description, Rollouts, Setting};
use suitwise::riichi::review::Advice;

/// What `suitwise.riichi.Position` is built on.
#[pyclass(frozen, module = "suitwise._native", name = "BasePosition")]
pub struct Position(pub position::Position);

/// The most samples, their seed, how many moves, the policy and the threads.
type Plan = (u64, u64, usize, String, usize);

#[pymethods]
impl Position {
    #[staticmethod]
    fn of_log(log: &Log, seat: usize, at: Option<usize>) -> PyResult<Self> {
        log.log.position(Seat::ALL[seat], at).map(Self).map_err(invalid)
    }

    #[staticmethod]
    fn described(description: &str) -> PyResult<Self> {
        let description = Description::from_json(description).map_err(invalid)?;
        position::Position::described(&description).map(Self).map_err(invalid)
    }

    fn seat(&self) -> usize {
        self.0.view().seat().index()
    }

    fn seats(&self) -> usize {
        self.0.view().table().seats().count()
    }

    fn hand(&self) -> String {
        self.0.view().hand().to_string()
    }

    fn legal(&self) -> PyResult<String> {
        game::legal(&self.0.view(), self.0.choices())
    }

    fn number_of(&self, answer: &str) -> PyResult<usize> {
        let choices = self.0.choices().ok_or_else(|| invalid("the seat has nothing to decide"))?;
        game::number_of(answer, &self.0.view(), &choices)
    }

    fn sample(&self, seed: u64, number: u64) -> Game {
        Game::of(&self.0.clone().into(), seed, number)
    }

    /// For each of a seed's first samples and each other seat, the concealed copies of each kind.
    fn hands<'py>(&self, py: Python<'py>, seed: u64, count: u64) -> Bound<'py, PyArray1<u8>> {
        let others = self.0.view().table().seats().others(self.0.view().seat());
        let hands = |number| {
            let game = self.0.sample_for(seed, number);
            others.clone().into_iter().map(move |seat| *game.view(seat).hand().counts())
        };
        PyArray1::from_vec(py, py.detach(|| (0..count).flat_map(hands).flatten().collect()))
    }

    fn advise(&self, py: Python<'_>, plan: Option<Plan>, lang: Option<&str>) -> PyResult<String> {
        let language = language(lang)?;
        let worded = |advice| json(&language.into_iter().fold(advice, Advice::in_language));
        let Some((samples, seed, moves, policy, threads)) = plan else {
            return worded(py.detach(|| Advice::on(&self.0, &mut Expert::new())).map_err(invalid)?);
        };
        let rollouts =
            Rollouts::new(samples, seed).with_threads(threads).with_policy(&policy).map_err(invalid)?;
        let mut heard = Ok(());
        let watch = |_| {
            heard = Python::attach(|py| py.check_signals());
            if heard.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        };
        let advice =
            py.detach(|| Advice::with_rollouts(&self.0, &mut Expert::new(), (&rollouts, moves), watch));
        heard.and_then(|()| worded(advice.map_err(invalid)?))
    }
}

/// From a setting's keys as JSON.
#[pyfunction]
pub fn riichi_needs(setting: &str) -> PyResult<String> {
    let setting: Setting =
        serde_json::from_value(serde_json::from_str(setting).map_err(invalid)?).map_err(invalid)?;
    let (rules, start, seat) = setting.read().map_err(invalid)?;
    json(&Needs::of(rules, start, seat))
}
