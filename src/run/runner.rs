//! Spreads numbered games over threads, and hands them back in order, in flat memory.

use super::source::{Source, Task};
use super::workers::{NoThreads, Workers};
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant};

/// The most threads that a run starts.
const MOST_THREADS: usize = 1024;
/// Tasks are sized to take this long: handing them out costs next to nothing, and a stop is prompt.
const TASK_TIME: Duration = Duration::from_millis(4);
/// The tasks handed out for each thread, so that one slow task does not leave the other threads idle.
const TASKS_AHEAD: usize = 8;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Runner {
    /// 0 is one for each core. A single thread is the caller's own.
    pub(crate) threads: usize,
    /// Games are played and shown in multiples of this, so that an arena counts whole sets of seatings.
    pub(crate) unit: usize,
    /// The most games that wait in memory: for each thread, and in all.
    pub(crate) held: (usize, usize),
}

/// What a run's watcher makes of the games that it was shown. A [`ControlFlow`] converts to the first two.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Receipt {
    /// They count, and the run goes on.
    Continue,
    /// They count, and the run stops.
    Stop,
    /// They could not be kept, so the run stops before them.
    Refuse,
}

impl Receipt {
    pub(crate) fn counts(self) -> bool {
        self != Self::Refuse
    }
}

impl From<ControlFlow<()>> for Receipt {
    fn from(flow: ControlFlow<()>) -> Self {
        if flow.is_break() { Self::Stop } else { Self::Continue }
    }
}

/// How a run ended. The watcher has taken every game before that point, and none after it.
#[derive(Debug)]
pub(crate) enum Ending<E> {
    Complete,
    /// The watcher broke off before the end.
    Stopped,
    /// Of several games that failed, this is the first one's error.
    Failed(E),
}

/// What came of a task.
struct Done<T, E> {
    games: Vec<T>,
    failure: Option<E>,
    time: Duration,
}

/// Tells the threads, however the run ends, to play no more.
struct Halt<'a>(&'a AtomicU64);

impl Drop for Halt<'_> {
    fn drop(&mut self) {
        self.0.store(0, Ordering::Relaxed);
    }
}

impl Runner {
    /// Plays every game and shows it to `watch`: in order, at least one at a time, on the calling thread.
    ///
    /// Each thread calls `start` once. The function that it makes plays a task's games in order, pushing
    /// each, until one fails. It stays on its thread, with whatever it holds, and is dropped before this returns.
    pub(crate) fn run<S, T, E, Play>(
        self,
        mut source: S,
        start: impl Fn() -> Play + Sync,
        mut watch: impl FnMut(&[T]) -> Receipt,
    ) -> Ending<E>
    where
        S: Source,
        T: Send,
        E: Send + From<NoThreads>,
        Play: FnMut(&Task<'_, S::Input>, &mut Vec<T>) -> Result<(), E>,
    {
        let threads = match self.thread_count() {
            Ok(threads) => threads,
            Err(error) => return Ending::Failed(error.into()),
        };
        let unwanted = AtomicU64::new(u64::MAX);
        let mut fetch = |size| {
            let (games, input) = source.next(size);
            (!games.is_empty()).then_some(Task { games, input, unwanted: &unwanted })
        };
        // Gives the size of the next task. `more` is whether other tasks follow this one.
        let mut show = |done: Done<T, E>, more: bool| {
            let receipt = if done.games.is_empty() { Receipt::Continue } else { watch(&done.games) };
            if receipt != Receipt::Continue {
                let cut_short = more || S::MAY_END_EARLY || done.failure.is_some() || !receipt.counts();
                return ControlFlow::Break(if cut_short { Ending::Stopped } else { Ending::Complete });
            }
            match done.failure {
                Some(error) => ControlFlow::Break(Ending::Failed(error)),
                None => ControlFlow::Continue(self.task_size(done.games.len(), done.time, threads)),
            }
        };
        let start_worker = || {
            let mut play = start();
            move |task: Task<'_, S::Input>| self.perform(&mut play, &task)
        };

        let mut size = self.unit;
        let flow = if threads == 1 {
            let (mut work, mut next) = (start_worker(), fetch(size));
            loop {
                let Some(task) = next else { break ControlFlow::Continue(()) };
                let done = work(task);
                next = done.failure.is_none().then(|| fetch(size)).flatten();
                match show(done, next.is_some()) {
                    ControlFlow::Continue(better) => size = better,
                    ControlFlow::Break(ending) => break ControlFlow::Break(ending),
                }
            }
        } else {
            std::thread::scope(|scope| {
                let (mut workers, _halt) = (Workers::new(scope, threads, &start_worker), Halt(&unwanted));
                loop {
                    while workers.open() < threads * TASKS_AHEAD
                        && let Some(task) = fetch(size)
                    {
                        if let Err(error) = workers.give(task) {
                            return ControlFlow::Break(Ending::Failed(error.into()));
                        }
                    }
                    let Some(done) = workers.take() else { return ControlFlow::Continue(()) };
                    size = show(done, workers.open() > 0)?;
                }
            })
        };
        flow.break_value().unwrap_or(Ending::Complete)
    }

    fn perform<I, T, E>(
        self,
        play: &mut impl FnMut(&Task<'_, I>, &mut Vec<T>) -> Result<(), E>,
        task: &Task<'_, I>,
    ) -> Done<T, E> {
        let (started, mut games) = (Instant::now(), Vec::new());
        let mut failure = None;
        if task.wanted().next().is_some() {
            games.reserve_exact((task.games.end - task.games.start) as usize);
            failure = play(task, &mut games).err();
        }
        if failure.is_some() {
            task.unwanted.fetch_min(task.games.start + games.len() as u64, Ordering::Relaxed);
            games.truncate(games.len() - games.len() % self.unit);
        }
        Done { games, failure, time: started.elapsed() }
    }

    /// How many games to hand out at once, given that so many took so long.
    fn task_size(self, games: usize, time: Duration, threads: usize) -> usize {
        // A few quick games may be luck, so tasks grow by steps.
        let growth = TASK_TIME.div_duration_f64(time).min(4.0);
        let room = (threads * self.held.0).min(self.held.1) / (threads * TASKS_AHEAD);
        (((games as f64 * growth) as usize).min(room) / self.unit).max(1) * self.unit
    }

    fn thread_count(self) -> Result<usize, NoThreads> {
        match self.threads {
            0 => Ok(std::thread::available_parallelism().map_or(1, usize::from).min(MOST_THREADS)),
            threads @ ..=MOST_THREADS => Ok(threads),
            threads => Err(NoThreads { threads, reason: format!("the limit is {MOST_THREADS}") }),
        }
    }
}

#[cfg(test)]
mod tests;
