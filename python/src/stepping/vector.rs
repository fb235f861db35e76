//! The games of a vector environment, which move on together by one decision of the learner's.

pub use super::episode::{Episode, Saved, Setup, Start};

use super::arrays::{self, Arrays};
use super::info::{Info, Of, Report};
use super::own::{self, OwnPolicy};
use super::{Table, masks, prefetch};
use crate::convert::invalid;
use crate::threads::Threads;
use numpy::PyArray1;
use pyo3::exceptions::PyIndexError;
use pyo3::prelude::*;
use pyo3::types::PyDict;

/// The observations, the rewards, whether each game is over, and the info.
pub type Observed<'py> =
    (Arrays<'py>, Bound<'py, PyArray1<f32>>, Bound<'py, PyArray1<bool>>, Bound<'py, PyDict>);

pub struct Vector<T: Table> {
    pub setup: Setup<T>,
    /// Empty until the first `start`.
    episodes: Vec<Episode<T>>,
    /// Each game's legal actions, kept apart so that reading them does not load the games.
    legal: Vec<u128>,
    threads: Threads,
}

impl<T: Table> Vector<T> {
    pub const fn new(setup: Setup<T>, threads: Threads) -> Self {
        Self { setup, episodes: Vec::new(), legal: Vec::new(), threads }
    }

    pub fn episode(&self, place: usize) -> PyResult<&Episode<T>> {
        self.episodes
            .get(place)
            .ok_or_else(|| PyIndexError::new_err(format!("there is no environment {place}")))
    }

    /// False before the first deal, and after an opponent's exception has left some games in mid-step.
    pub const fn is_ready(&self) -> bool {
        !self.legal.is_empty()
    }

    /// Deals in the chosen places: the game of its start, or with a stride of 0 the place's next game.
    /// The first call must start every place.
    pub fn deal<'py>(
        &mut self,
        py: Python<'py>,
        own: &[OwnPolicy<'py>],
        chosen: &[bool],
        starts: &[Start],
    ) -> PyResult<Observed<'py>> {
        if self.episodes.is_empty() {
            let first = |&start| Episode::first(&self.setup, start);
            self.episodes = py.detach(|| starts.iter().map(first).collect());
            return self.advance(py, own, |_, _, _| {});
        }
        self.advance(py, own, |setup, place, episode| match starts.get(place) {
            _ if !chosen[place] => {}
            None | Some([.., 0]) => episode.deal_next(setup),
            Some(&start) => *episode = Episode::first(setup, start),
        })
    }

    /// Takes an action in each game, and deals the next in place of one that is over. If `strict`, an
    /// illegal action is an error, after which no game has changed.
    pub fn step<'py>(
        &mut self,
        py: Python<'py>,
        own: &[OwnPolicy<'py>],
        actions: &[i64],
        strict: bool,
    ) -> PyResult<Observed<'py>> {
        if let Some(place) = actions.iter().position(|action| !(0..T::ACTIONS as i64).contains(action)) {
            let (action, last) = (actions[place], T::ACTIONS - 1);
            return Err(invalid(format!("environment {place}: action {action}; expected 0 to {last}")));
        }
        let is_illegal = |(&legal, &action): (&u128, &i64)| legal != 1 << T::IDLE && legal >> action & 1 == 0;
        if strict && let Some(place) = self.legal.iter().zip(actions).position(is_illegal) {
            let action = actions[place];
            return Err(invalid(format!("environment {place}: action {action} is not in its action_mask")));
        }
        self.advance(py, own, |setup, place, episode| match episode.is_over() {
            true => episode.deal_next(setup),
            false => episode.act(setup, actions[place] as usize),
        })
    }

    /// Changes each game, lets the opponents play on, and observes it.
    fn advance<'py>(
        &mut self,
        py: Python<'py>,
        own: &[OwnPolicy<'py>],
        change: impl Fn(&Setup<T>, usize, &mut Episode<T>) + Sync,
    ) -> PyResult<Observed<'py>> {
        self.legal.clear();
        let (setup, threads, alone) = (&self.setup, &self.threads, own.is_empty());
        if !alone {
            py.detach(|| threads.each(&mut self.episodes, |place, episode| change(setup, place, episode)));
            while own::answer(
                own,
                &mut Vec::from_iter(self.episodes.iter_mut().map(|it| &mut it.game)),
                threads,
            )? {
                let skipped = self.episodes.iter_mut().filter(|episode| episode.is_over() && !episode.begun);
                skipped.for_each(|episode| episode.deal_next(setup));
            }
        }
        let (arrays, reports) = arrays::fill(py, T::WIDTHS, &mut self.episodes, threads, |episodes, row| {
            let (episode, later) = episodes.split_first_mut().expect("it begins with the row's game");
            let load = |third| later.get(1).into_iter().for_each(|ahead| prefetch::third(ahead, third));
            load(0);
            // Without Python opponents, one pass changes a game and observes it while it is in the cache.
            if alone {
                change(setup, row.place, episode);
            }
            load(1);
            let (status, number) = (episode.status(), episode.game.number);
            let legal = episode.game.table.observe(episode.seat, !status.over, row.arrays, row.index);
            load(2);
            later.first().into_iter().for_each(Episode::prefetch);
            let (reward, figures) = episode.game.table.settle(&setup.rewards, status);
            Report { legal, number, status, reward, figures }
        })?;

        self.legal.extend(reports.iter().map(|report| report.legal));
        let info = Info::new(py, &reports);
        T::tell(&info)?;
        info.add("game", Of::All, |report| report.number)?;
        info.add("illegal", Of::Ended, |report| report.status.forfeited)?;
        let rewards = PyArray1::from_iter(py, reports.iter().map(|report| report.reward));
        Ok((arrays, rewards, PyArray1::from_vec(py, info.over), info.dict))
    }

    pub fn masks(&self) -> Vec<bool> {
        masks::flags(&self.legal, T::ACTIONS)
    }

    /// What a built-in policy would do in each game.
    pub fn ask(&self, policy: &str) -> PyResult<Vec<i64>> {
        let (player, mut actions) = (policy.parse().map_err(invalid)?, vec![0; self.episodes.len()]);
        self.threads.each(&mut actions, |place, action| {
            let episode = &self.episodes[place];
            let choice = if episode.is_over() { None } else { episode.game.table.ask(&player) };
            *action = choice.unwrap_or(T::IDLE) as i64;
        });
        Ok(actions)
    }

    /// For each game, the legal action that its number from 0 to below 1 picks.
    pub fn sample(&self, picks: &[f64]) -> Vec<i64> {
        self.legal.iter().zip(picks).map(|(&legal, &pick)| masks::pick(legal, pick).into()).collect()
    }

    pub fn save(&self) -> (Vec<Saved>, Vec<u128>) {
        (self.episodes.iter().map(Episode::save).collect(), self.legal.clone())
    }

    pub fn restore(&mut self, saved: &[Saved], legal: Vec<u128>) -> PyResult<()> {
        self.episodes =
            saved.iter().map(|saved| Episode::restore(&self.setup, saved)).collect::<PyResult<_>>()?;
        self.legal = legal;
        Ok(())
    }
}
