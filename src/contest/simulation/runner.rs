//! Spreads games over threads, and hands them back in order, in flat memory.

use super::error::SimulationError;
use super::played::Played;
use crate::contest::game::{Engine, Player, Wall};
use rayon::prelude::*;
use std::ops::{ControlFlow, Range};
use std::time::{Duration, Instant};

/// The most threads that a run starts.
const MOST_THREADS: usize = 1024;

/// Rounds grow until they take this long, so that progress and a stop are prompt with any policy.
const ROUND_TIME: Duration = Duration::from_millis(40);
/// The fewest games in a task. Tasks are multiples of it, which keeps an arena's walls whole.
const FEWEST: usize = 4;
/// Tasks for each thread in a round: enough that none waits long for the last.
const TASKS: usize = 64;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Runner {
    pub(super) engine: Engine,
    /// 0 is one for each core.
    pub(super) threads: usize,
    pub(super) logs: bool,
}

/// Where a run's games come from.
pub(super) trait Rounds {
    /// Whatever the games of one round need besides their numbers.
    type Round: Send + Sync;
    /// Whether a round takes a wall's worth of memory for each game.
    const HOLDS_WALLS: bool;

    /// The next games, at most this many; none at the end.
    fn next(&mut self, most: usize) -> (Range<u64>, Self::Round);
}

impl Rounds for Range<u64> {
    type Round = ();
    const HOLDS_WALLS: bool = false;

    fn next(&mut self, most: usize) -> (Range<u64>, ()) {
        let first = self.start;
        self.start += self.end.saturating_sub(first).min(most as u64);
        (first..self.start, ())
    }
}

/// Given walls, numbered from `next`.
pub(super) struct Given<I> {
    pub(super) next: u64,
    pub(super) walls: std::iter::Fuse<I>,
}

impl<I: Iterator<Item = Wall>> Rounds for Given<I> {
    type Round = (u64, Vec<Wall>);
    const HOLDS_WALLS: bool = true;

    fn next(&mut self, most: usize) -> (Range<u64>, Self::Round) {
        let first = self.next;
        let walls: Vec<Wall> =
            self.walls.by_ref().take((u64::MAX - first).min(most as u64) as usize).collect();
        self.next += walls.len() as u64;
        (first..self.next, (first, walls))
    }
}

type Batches = Vec<Result<Vec<Played>, SimulationError>>;

impl Runner {
    /// Plays every game and shows it to `watch`. Returns whether `watch` stopped the run before the end.
    ///
    /// While the threads play one round, the calling thread watches the one before and fetches the next.
    pub(super) fn run<'a, R: Rounds>(
        self,
        mut rounds: R,
        seat: impl Fn(&R::Round, u64) -> (Wall, [&'a Player; 4]) + Sync,
        mut watch: impl FnMut(&[Played]) -> ControlFlow<()>,
    ) -> Result<bool, SimulationError> {
        let pool = self.pool()?;
        let threads = pool.as_ref().map_or(1, |pool| pool.current_num_threads());
        let most = self.largest_round(threads, R::HOLDS_WALLS);
        let play = |(games, round): &(Range<u64>, R::Round)| -> Batches {
            let count = (games.end - games.start) as usize;
            let size =
                (count / if threads == 1 { 1 } else { threads * TASKS }).next_multiple_of(FEWEST).max(FEWEST);
            let batch = |task: usize| {
                let [first, end] = [task, task + 1].map(|task| games.start + count.min(task * size) as u64);
                Played::batch(first..end, |game| seat(round, game), self.engine, self.logs)
            };
            let tasks = 0..count.div_ceil(size);
            match &pool {
                Some(_) => tasks.into_par_iter().with_max_len(1).map(batch).collect(),
                None => tasks.map(batch).collect(),
            }
        };

        let mut size = threads * FEWEST;
        let (mut round, mut finished) = (rounds.next(size), Batches::new());
        while !(round.0.is_empty() && finished.is_empty()) {
            let (started, mut fresh) = (Instant::now(), Batches::new());
            let mut attend = || {
                let mut batches = std::mem::take(&mut finished).into_iter();
                while let Some(batch) = batches.next() {
                    if watch(&batch?).is_break() {
                        // Given walls may have ended only because the watcher wanted to stop.
                        let cut_short = R::HOLDS_WALLS || batches.len() > 0 || !round.0.is_empty();
                        return Ok(ControlFlow::Break(cut_short));
                    }
                }
                Ok(ControlFlow::Continue(rounds.next(size)))
            };
            let next = match &pool {
                Some(pool) => pool.in_place_scope(|scope| {
                    scope.spawn(|_| fresh = play(&round));
                    attend()
                })?,
                None => attend()?,
            };
            match next {
                ControlFlow::Break(cut_short) => return Ok(cut_short),
                ControlFlow::Continue(next) => {
                    finished = if pool.is_some() { fresh } else { play(&round) };
                    round = next;
                }
            }
            if started.elapsed() < ROUND_TIME / 2 {
                size = most.min(2 * size);
            }
        }
        Ok(false)
    }

    /// Large enough that threads seldom wait for each other, and at most a few megabytes.
    fn largest_round(self, threads: usize, walls: bool) -> usize {
        let (each, all) = match (self.logs, walls) {
            (true, _) => (1 << 10, 1 << 11),
            (false, true) => (1 << 12, 1 << 13),
            (false, false) => (1 << 14, 1 << 17),
        };
        (threads * each).min(all).max(threads * FEWEST)
    }

    /// `None` for one thread, which is then the caller's own.
    fn pool(self) -> Result<Option<rayon::ThreadPool>, SimulationError> {
        let threads = match self.threads {
            0 => std::thread::available_parallelism().map_or(1, usize::from).min(MOST_THREADS),
            threads => threads,
        };
        let refusal = |reason| SimulationError::Threads { threads, reason };
        match threads {
            1 => Ok(None),
            ..=MOST_THREADS => {
                let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build();
                pool.map(Some).map_err(|error| refusal(error.to_string()))
            }
            _ => Err(refusal(format!("the limit is {MOST_THREADS}"))),
        }
    }
}

/// The settings that a simulation and an arena have in common.
macro_rules! runner_settings {
    () => {
        /// The same with another engine. The games do not change.
        #[must_use]
        pub const fn with_engine(mut self, engine: $crate::contest::game::Engine) -> Self {
            self.runner.engine = engine;
            self
        }

        /// The same on this many threads, at most 1,024. The default, 0, is one for each core. The games
        /// do not change.
        #[must_use]
        pub const fn with_threads(mut self, threads: usize) -> Self {
            self.runner.threads = threads;
            self
        }

        /// The same, keeping each game's [`Played::log`] for the watcher.
        #[must_use]
        pub const fn with_logs(mut self, logs: bool) -> Self {
            self.runner.logs = logs;
            self
        }
    };
}
pub(super) use runner_settings;
