//! Simulations and arenas, whose summaries cross to Python as the command's JSON.

use super::table::dealt;
use super::{engine, read_wall};
use crate::convert::{at, invalid};
use crate::files::os_error;
use crate::own::{self, Seats};
use crate::watcher::{Ran, Row, Watcher};
use pyo3::prelude::*;
use pyo3::types::PyIterator;
use std::path::PathBuf;
use std::sync::OnceLock;
use suitwise::game::{Outcome, Player, Seat, Wall};
use suitwise::record::{Header, RecordFile};
use suitwise::simulation::{Arena, ArenaSummary, Played, Simulation, Summary};

/// `suitwise._runs._Run`.
#[derive(FromPyObject)]
pub struct Run<'py> {
    seats: Bound<'py, PyAny>,
    seed: Option<u64>,
    engine: String,
    threads: usize,
    results: bool,
    record: Option<PathBuf>,
    batch_size: usize,
}

impl Row for Played {
    type Figure = u8;

    /// The outcome, the winner, the discarder, turns, chows and pongs. Seat 4 is nobody.
    fn figures(&self) -> impl IntoIterator<Item = u8> {
        let (outcome, seat) =
            (self.outcome(), |seat: Option<Seat>| seat.map_or(4, |seat| seat.index() as u8));
        let kind = match outcome {
            Outcome::SelfDrawn { .. } => 0,
            Outcome::Ron { .. } => 1,
            Outcome::Draw => 2,
        };
        [kind, seat(outcome.winner()), seat(outcome.discarder()), self.turns(), self.chows(), self.pongs()]
    }
}

impl<'py> Run<'py> {
    fn watcher(&self, header: Header) -> PyResult<Watcher<Played>> {
        let record = self.record.as_ref().map(|path| RecordFile::create(path, &header.with_seed(self.seed)));
        Ok(Watcher::new(self.results, record.transpose().map_err(os_error)?.map(|file| Box::new(file) as _)))
    }

    /// Plays these walls, which are the seed's if there is an `end`. `failure` tells afterwards why they ended early.
    fn simulate(
        &self,
        first_game: u64,
        walls: impl Iterator<Item = Wall> + Send,
        end: Option<u64>,
        failure: impl FnOnce() -> Option<PyErr>,
    ) -> PyResult<Ran<'py>> {
        let (py, seats) = (self.seats.py(), Seats::<Player, 4>::read(&self.seats)?);
        let engine = engine(&self.engine, !seats.own.is_empty())?;
        let mut watcher = self.watcher(Header::new(seats.names()))?;
        let Some(players) = seats.built_in() else {
            let mut summary = Summary::empty(self.seed, seats.names());
            let games = (first_game..u64::MAX).zip(walls).map(|(game, wall)| (game, wall, [0, 1, 2, 3]));
            let played = self.play_own(&seats, games, |game| {
                watcher.keep(std::slice::from_ref(&game)).map(|()| summary.count(&game))
            });
            return watcher.finish(py, &summary, played.err().or_else(failure));
        };
        let simulation = Simulation::new().with_players(players).with_engine(engine);
        let simulation = simulation.with_threads(self.threads).with_logs(self.record.is_some());
        let seeded = self.seed.zip(end);
        let summary = py.detach(|| match seeded {
            Some((seed, end)) => {
                simulation.run_watched(seed, first_game..end, |played| watcher.watch(played))
            }
            None => simulation.run_walls(first_game, walls, |played| watcher.watch(played)),
        });
        watcher.finish(py, &summary.map_err(invalid)?, failure())
    }

    /// Each game comes with its number, its wall, and which of `seats` sits where.
    fn play_own<const N: usize>(
        &self,
        seats: &Seats<'_, Player, N>,
        games: impl Iterator<Item = (u64, Wall, [usize; 4])>,
        mut finished: impl FnMut(Played) -> PyResult<()>,
    ) -> PyResult<()> {
        let games = games.map(|(game, wall, order)| seats.seat(game, order, |players| dealt(wall, players)));
        own::play(&seats.own, self.batch_size, self.threads, games, |game| {
            finished(Played::of_log(game.number, game.table.into_log().expect("the game is over")))
        })
    }
}

#[pyfunction]
pub fn simulate(run: Run<'_>, games: (u64, u64)) -> PyResult<Ran<'_>> {
    let seed = run.seed.ok_or_else(|| invalid("a run without walls needs a seed"))?;
    run.simulate(games.0, (games.0..games.1).map(|game| Wall::seeded(seed, game)), Some(games.1), || None)
}

/// As in the command, the walls are numbered from 0, and those before `first_game` are checked and skipped.
#[pyfunction]
pub fn simulate_walls(run: Run<'_>, walls: Py<PyIterator>, first_game: u64) -> PyResult<Ran<'_>> {
    let read = |py: Python<'_>, number: u64| -> PyResult<Option<Wall>> {
        let Some(wall) = walls.bind(py).clone().next().transpose()? else { return Ok(None) };
        read_wall(&wall).map(Some).map_err(|error| at(py, format!("wall {number}"), error))
    };
    let py = run.seats.py();
    let skipped = (0..first_game).try_for_each(|number| {
        py.check_signals()?;
        let too_few =
            || format!("walls holds {number} walls; expected at least {first_game}, for first_game");
        read(py, number)?.map(drop).ok_or_else(|| invalid(too_few()))
    });
    let end = if skipped.is_ok() { u64::MAX } else { first_game };
    let failure = skipped.err().map_or_else(OnceLock::new, OnceLock::from);
    let next = |number| Python::attach(|py| read(py, number)).map_err(|error| failure.set(error)).ok()?;
    run.simulate(first_game, (first_game..end).map_while(next), None, || Some(failure.get()?.clone_ref(py)))
}

#[pyfunction]
pub fn arena(run: Run<'_>, games: (u64, u64)) -> PyResult<Ran<'_>> {
    let (py, seats) = (run.seats.py(), Seats::<Player, 2>::read(&run.seats)?);
    let seed = run.seed.ok_or_else(|| invalid("an arena needs a seed"))?;
    let (engine, [challenger, against]) = (engine(&run.engine, !seats.own.is_empty())?, seats.names());
    let mut watcher = run.watcher(Header::arena(challenger, against))?;
    let Some([challenger, against]) = seats.built_in() else {
        let mut summary = ArenaSummary::empty(seed, challenger, against);
        let games =
            (games.0..games.1).map(|game| (game, Wall::seeded(seed, game / 4), own::arena_order(game, 4)));
        let count = own::in_sets(4, |wall| {
            watcher.keep(wall).map(|()| summary.count(wall.try_into().expect("a set has four")))
        });
        let played = run.play_own(&seats, games, count);
        return watcher.finish(py, &summary, played.err());
    };
    let arena = Arena::new(challenger, against).with_engine(engine);
    let arena = arena.with_threads(run.threads).with_logs(run.record.is_some());
    let summary = py.detach(|| arena.run_watched(seed, games.0..games.1, |played| watcher.watch(played)));
    watcher.finish(py, &summary.map_err(invalid)?, None)
}
