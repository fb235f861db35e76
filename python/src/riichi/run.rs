//! Single games, simulations and arenas, whose summaries cross to Python as the command's JSON.

use super::function::{Function, NotInMask};
use super::log::Log;
use crate::convert::{invalid, named};
use crate::files::os_error;
use crate::own::{self, Seats};
use crate::watcher::{Ran, Row, Watcher};
use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;
use std::collections::HashMap;
use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;
use suitwise::riichi::bot::{Dialect, Program};
use suitwise::riichi::simulation::{
    self, Arena, ArenaSummary, LogFolder, OnIllegal, Played, Simulation, SimulationError, Summary, Unfinished,
};
use suitwise::riichi::{Event, Rules};
use suitwise::stepping::{BuiltIn, Occupant, Seated, Steppable};

/// `suitwise.riichi._runs._Run`.
#[derive(FromPyObject)]
pub struct Run<'py> {
    seats: Bound<'py, PyAny>,
    seed: u64,
    #[pyo3(from_py_with = super::rules)]
    rules: Rules,
    /// By name: the words of the command, and whether it speaks as Mortal does.
    bots: HashMap<String, (Vec<OsString>, bool)>,
    bot_timeout: f64,
    on_illegal: String,
    threads: usize,
    results: bool,
    logs: Option<PathBuf>,
    gzip: bool,
    batch_size: usize,
}

impl Row for Played {
    type Figure = i32;

    fn figures(&self) -> impl IntoIterator<Item = i32> {
        self.row().map(|figure| figure as i32)
    }
}

impl<'py> Run<'py> {
    /// The players, unless the user's own functions can have their decisions in batches, which bots and a
    /// function of positions rule out.
    fn players<const N: usize>(&self) -> PyResult<Option<[simulation::Player; N]>> {
        let functions = Function::all(self.seats.getattr("own")?.extract()?)?;
        let occupants = own::occupants::<String>(&self.seats.getattr("occupants")?)?;
        let has_bot =
            occupants.iter().filter_map(Occupant::built_in).any(|name| self.bots.contains_key(name));
        if !functions.is_empty() && !has_bot && !functions.iter().any(Function::takes_positions) {
            return Ok(None);
        }
        let player = |(name, occupant): (&String, &Occupant<String>)| {
            if let Some(place) = occupant.own() {
                return Ok(simulation::Player::new(name, functions[usize::from(place)].clone()));
            }
            let Some((words, mortal)) = self.bots.get(name) else { return name.parse().map_err(invalid) };
            let dialect = if *mortal { Dialect::Mortal } else { Dialect::Arrays };
            let program = Program::new(&words[0], &words[1..], dialect, self.rules);
            Ok(program.with_timeout(Duration::from_secs_f64(self.bot_timeout)).player(name))
        };
        let names: [String; N] = self.seats.getattr("names")?.extract()?;
        Ok(names.iter().zip(&occupants).map(player).collect::<PyResult<Vec<_>>>()?.try_into().ok())
    }

    fn on_illegal(&self) -> PyResult<OnIllegal> {
        named("on_illegal", &self.on_illegal, OnIllegal::ALL, OnIllegal::from_name)
    }

    fn simulation(&self) -> PyResult<Option<Simulation>> {
        let simulation =
            Simulation::new(self.rules).with_threads(self.threads).on_illegal(self.on_illegal()?);
        Ok(self.players::<4>()?.map(|players| simulation.with_players(players)))
    }

    fn watcher(&self) -> PyResult<(Watcher<Played>, Option<LogFolder>)> {
        let names: Vec<String> = self.seats.getattr("names")?.extract()?;
        let names: Vec<&str> = names.iter().map(String::as_str).collect();
        let create =
            |path| LogFolder::create(path, self.gzip, self.rules, self.seed, &names).map_err(os_error);
        let folder = self.logs.as_deref().map(create).transpose()?;
        Ok((Watcher::new(self.results, folder.clone().map(|folder| Box::new(folder) as _)), folder))
    }

    /// Plays the games of a simulation, or with two seats those of an arena, and hands on each one's events.
    fn play_own<const N: usize>(
        &self,
        seats: &Seats<'_, BuiltIn, N>,
        games: (u64, u64),
        mut finished: impl FnMut(Played, Vec<Event>) -> PyResult<()>,
    ) -> PyResult<()> {
        let (origin, set) = (self.rules.into(), self.rules.seats().count() as u64);
        let games = (games.0..games.1).map(|game| {
            let (walls, order) =
                if N == 2 { (game / set, own::arena_order(game, set)) } else { (game, [0, 1, 2, 3]) };
            seats.seat(game, order, |players| Seated::deal(&origin, self.seed, walls, players))
        });
        own::play(&seats.own, self.batch_size, self.threads, games, |game| {
            let events = game.table.events(game.moves()).expect("a seeded game has its events");
            finished(Played::of_events(game.number, &events, game.table.standings()), events)
        })
    }
}

/// A function's own exception, or else the words for what a player did wrong.
fn failed(failure: SimulationError) -> PyErr {
    let words = failure.to_string();
    match failure {
        SimulationError::Failed { error, .. } if error.is::<NotInMask>() => invalid(words),
        SimulationError::Failed { error, .. } if error.is::<PyErr>() => *error.downcast().expect("it is one"),
        _ => PyRuntimeError::new_err(words),
    }
}

fn finish<'py, S: serde::Serialize>(
    py: Python<'py>,
    watcher: Watcher<Played>,
    outcome: Result<S, Unfinished<S>>,
) -> PyResult<Ran<'py>> {
    match outcome {
        Ok(summary) => watcher.finish(py, &summary, None),
        Err(unfinished) => watcher.finish(py, &unfinished.summary, Some(failed(unfinished.error))),
    }
}

/// The logs of a few games.
#[pyfunction]
pub fn riichi_play(run: Run<'_>, games: (u64, u64)) -> PyResult<Vec<Log>> {
    let (names, seed, mut kept) =
        (run.seats.getattr("names")?.extract::<[String; 4]>()?, run.seed, Vec::new());
    if let Some(simulation) = run.simulation()? {
        let mut watcher = Watcher::<Played>::new(false, None);
        let keep = |played: &[Played]| {
            kept.extend(played.iter().filter_map(|game| Some(game.events()?.to_vec())));
            watcher.watch(&[])
        };
        let play = || simulation.with_logs(true).run_watched(seed, games.0..games.1, keep);
        run.seats.py().detach(play).map_err(|unfinished| failed(unfinished.error))?;
        watcher.heard()?;
    } else {
        run.play_own(&Seats::<BuiltIn, 4>::read(&run.seats)?, games, |_, events| {
            kept.push(events);
            Ok(())
        })?;
    }
    let names = names.each_ref().map(String::as_str);
    Ok(kept.into_iter().map(|events| Log::played(names, run.rules, events)).collect())
}

#[pyfunction]
pub fn riichi_simulate(run: Run<'_>, games: (u64, u64)) -> PyResult<Ran<'_>> {
    let (py, seed, simulation, (mut watcher, folder)) =
        (run.seats.py(), run.seed, run.simulation()?, run.watcher()?);
    let Some(simulation) = simulation else {
        let seats = Seats::<BuiltIn, 4>::read(&run.seats)?;
        let mut summary = Summary::empty(run.rules, seed, seats.names());
        let played = run.play_own(&seats, games, |mut game, events| {
            folder.iter().for_each(|folder| folder.prepare(&mut game, &events));
            let played = [game];
            watcher.keep(&played).map(|()| summary.count(&played))
        });
        return watcher.finish(py, &summary, played.err());
    };
    let simulation = simulation.with_logs_for(folder.as_ref());
    let outcome =
        py.detach(|| simulation.run_watched(seed, games.0..games.1, |played| watcher.watch(played)));
    finish(py, watcher, outcome)
}

#[pyfunction]
pub fn riichi_arena(run: Run<'_>, games: (u64, u64)) -> PyResult<Ran<'_>> {
    let (py, seed, players, on_illegal) = (run.seats.py(), run.seed, run.players()?, run.on_illegal()?);
    let (mut watcher, folder) = run.watcher()?;
    let Some([challenger, against]) = players else {
        let seats = Seats::<BuiltIn, 2>::read(&run.seats)?;
        let mut summary = ArenaSummary::empty(run.rules, seed, seats.names());
        let mut count = own::in_sets(run.rules.seats().count(), |set: &[Played]| {
            watcher.keep(set).map(|()| summary.count(set))
        });
        let played = run.play_own(&seats, games, move |mut game, events| {
            folder.iter().for_each(|folder| folder.prepare(&mut game, &events));
            count(game)
        });
        return watcher.finish(py, &summary, played.err());
    };
    let arena = Arena::new(run.rules, challenger, against).with_threads(run.threads).on_illegal(on_illegal);
    let arena = arena.with_logs_for(folder.as_ref());
    let outcome = py.detach(|| arena.run_watched(seed, games.0..games.1, |played| watcher.watch(played)));
    finish(py, watcher, outcome)
}
