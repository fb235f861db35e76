//! The games of a vector environment. `suitwise.env` gives them Gymnasium's shape.

use crate::convert::invalid;
use crate::games::log::Log;
use crate::info::{Line, Observed, Shown, observed};
use crate::own::{Interpreter, OwnPolicy, occupants};
use crate::{riichi, threads};
use numpy::{PyArray1, PyReadonlyArray1};
use pyo3::IntoPyObjectExt;
use pyo3::exceptions::PyIndexError;
use pyo3::prelude::*;
use suitwise::game;
use suitwise::stepping::{Episode, Rewards, Saved, Seated, Setup, Steppable, Vector};

enum Kind {
    Contest(Vector<game::Game>),
    Riichi(Vector<Seated>),
}

/// The same expression for the vector of either game.
macro_rules! either {
    ($kind:expr, $vector:ident => $body:expr) => {
        match $kind {
            Kind::Contest($vector) => $body,
            Kind::Riichi($vector) => $body,
        }
    };
}

/// The user's own policies come with each call, so that no cycle of references is hidden from Python's
/// collector.
#[pyclass(module = "suitwise._native")]
pub struct Games(Kind);

#[pymethods]
impl Games {
    /// With `rules`, as `riichi::origin` takes them, the game is riichi, whose `rewards` these are.
    #[new]
    fn new(
        seat: Option<usize>,
        against: &Bound<'_, PyAny>,
        #[pyo3(from_py_with = threads::count)] threads: usize,
        rules: Option<&Bound<'_, PyAny>>,
        rewards: Rewards,
    ) -> PyResult<Self> {
        let threads = threads::start(threads)?;
        Ok(Self(match rules.map(riichi::origin).transpose()? {
            None => Kind::Contest(Vector::new(
                Setup { rules: (), rewards: (), seat, against: occupants(against)? },
                threads,
            )),
            Some(rules) => Kind::Riichi(Vector::new(
                Setup { rules, rewards, seat, against: occupants(against)? },
                threads,
            )),
        }))
    }

    fn is_ready(&self) -> bool {
        either!(&self.0, vector => vector.is_ready())
    }

    fn deal<'py>(
        &mut self,
        own: Vec<OwnPolicy<'py>>,
        chosen: PyReadonlyArray1<'py, bool>,
        starts: Option<PyReadonlyArray1<'py, u64>>,
    ) -> PyResult<Observed<'py>> {
        let starts = starts.map(|starts| starts.as_array().to_vec()).unwrap_or_default();
        let (py, chosen) = (chosen.py(), chosen.as_array().to_vec());
        either!(&mut self.0, vector => observed(py, vector.deal(&Interpreter(py, &own), &chosen, starts.as_chunks().0)?, vector))
    }

    fn step<'py>(
        &mut self,
        own: Vec<OwnPolicy<'py>>,
        actions: PyReadonlyArray1<'py, i64>,
        strict: bool,
    ) -> PyResult<Observed<'py>> {
        let (py, actions) = (actions.py(), actions.as_array().to_vec());
        either!(&mut self.0, vector => observed(py, vector.step(&Interpreter(py, &own), &actions, strict)?, vector))
    }

    fn masks<'py>(&self, py: Python<'py>) -> Bound<'py, PyArray1<bool>> {
        PyArray1::from_vec(py, either!(&self.0, vector => vector.masks()))
    }

    fn ask<'py>(&self, py: Python<'py>, policy: &str) -> PyResult<Bound<'py, PyArray1<i64>>> {
        Ok(PyArray1::from_vec(py, py.detach(|| either!(&self.0, vector => policy.parse().map(|player| vector.ask(&player)).map_err(invalid)))?))
    }

    fn sample<'py>(&self, picks: PyReadonlyArray1<'py, f64>) -> PyResult<Bound<'py, PyArray1<i64>>> {
        Ok(PyArray1::from_vec(picks.py(), either!(&self.0, vector => vector.sample(picks.as_slice()?))))
    }

    /// The log of a game that was played to its end. `names` are the learner's and then the opponents'.
    /// Riichi's comes with its seed and its number.
    fn log(&self, py: Python<'_>, place: usize, names: Vec<String>) -> PyResult<Option<Py<PyAny>>> {
        match &self.0 {
            Kind::Riichi(vector) => {
                let Episode { game, seed, .. } = episode(vector, place)?;
                let names = seated(&vector.setup, game.number, &names);
                let log = || {
                    let events = game.table.events(game.moves()).ok_or_else(riichi::game::no_history)?;
                    let (names, rules) = (names.each_ref().map(String::as_str), vector.setup.rules.rules());
                    (riichi::log::Log::played(names, rules, events), seed, game.number).into_py_any(py)
                };
                game.table.waiting().is_none().then(log).transpose()
            }
            Kind::Contest(vector) => {
                let episode = episode(vector, place)?;
                let (seed, game) = (Some(episode.seed), episode.game.number);
                let players = seated(&vector.setup, game, &names);
                // A game gives up its log only by value, so this plays it again.
                let log =
                    Episode::restore(&vector.setup, &episode.save()).map_err(invalid)?.game.table.into_log();
                log.map(|log| Log { log, game, seed, players }.into_py_any(py)).transpose()
            }
        }
    }

    /// The table as the learner sees it, in words.
    fn describe(&self, place: usize) -> PyResult<String> {
        either!(&self.0, vector => {
            let Episode { game, seat, forfeited, .. } = episode(vector, place)?;
            Ok(game.table.describe(game.number, *seat, forfeited.then_some("forfeited by an illegal action")))
        })
    }

    fn lines(&self, place: usize) -> PyResult<Vec<Line>> {
        either!(&self.0, vector => episode(vector, place).map(|episode| episode.game.table.lines(episode.seat)))
    }

    fn save(&self) -> (Vec<Saved>, Vec<u128>) {
        either!(&self.0, vector => vector.save())
    }

    fn restore(&mut self, py: Python<'_>, saved: Vec<Saved>, legal: Vec<u128>) -> PyResult<()> {
        py.detach(|| either!(&mut self.0, vector => vector.restore(&saved, legal))).map_err(invalid)
    }
}

fn episode<T: Steppable>(vector: &Vector<T>, place: usize) -> PyResult<&Episode<T>> {
    vector.episode(place).ok_or_else(|| PyIndexError::new_err(format!("there is no environment {place}")))
}

/// The name in each seat of a game.
fn seated<T: Steppable>(setup: &Setup<T>, game: u64, names: &[String]) -> [String; 4] {
    let mut opponents = names[1..].iter();
    setup.occupants(game).map(|seat| seat.and_then(|_| opponents.next()).unwrap_or(&names[0]).clone())
}
