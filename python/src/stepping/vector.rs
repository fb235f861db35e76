//! The games of a vector environment, which move on together by one decision of the learner's.

pub use super::episode::{Episode, Saved, Setup, Start};

use super::Table;
use super::arrays::{self, Arrays};
use super::own::{self, OwnPolicy};
use crate::convert::invalid;
use crate::threads::Threads;
use numpy::PyArray1;
use pyo3::exceptions::PyIndexError;
use pyo3::prelude::*;

/// The observations, the statuses, and the games' numbers. The statuses are rows of a number for each game:
/// whether it is over, is forfeited and has begun, the seat observed, and then each of the table's figures.
pub type Observed<'py> = (Arrays<'py>, Bound<'py, PyArray1<i32>>, Bound<'py, PyArray1<u64>>);

/// What is told of a game besides its observation.
#[derive(Clone, Copy, Default)]
struct Report<F> {
    legal: u128,
    number: u64,
    status: [u8; 4],
    figures: F,
}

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
            Episode::prefetch_after(episodes);
            let episode = &mut episodes[0];
            // Without Python opponents, one pass changes a game and observes it while it is in the cache.
            if alone {
                change(setup, row.place, episode);
            }
            let (table, over) = (&episode.game.table, episode.is_over());
            Report {
                legal: table.observe(episode.seat, !over, row.arrays, row.index),
                number: episode.game.number,
                status: [over.into(), episode.forfeited.into(), episode.begun.into(), episode.seat as u8],
                figures: table.figures(),
            }
        })?;

        self.legal.extend(reports.iter().map(|report| report.legal));
        let figures = T::Figures::default().as_ref().len();
        let mut statuses = Vec::with_capacity((4 + figures) * reports.len());
        (0..4).for_each(|at| statuses.extend(reports.iter().map(|report| i32::from(report.status[at]))));
        (0..figures).for_each(|at| statuses.extend(reports.iter().map(|report| report.figures.as_ref()[at])));
        let numbers = PyArray1::from_iter(py, reports.iter().map(|report| report.number));
        Ok((arrays, PyArray1::from_vec(py, statuses), numbers))
    }

    pub fn masks(&self) -> Vec<bool> {
        self.legal
            .iter()
            .flat_map(|legal| (0..T::ACTIONS).map(move |action| legal >> action & 1 == 1))
            .collect()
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
        let choose = |(&legal, &pick): (&u128, &f64)| {
            let skipped = (pick * f64::from(legal.count_ones())) as u32;
            i64::from((0..skipped).fold(legal, |left, _| left & (left - 1)).trailing_zeros())
        };
        self.legal.iter().zip(picks).map(choose).collect()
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
