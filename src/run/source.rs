//! Where a run's games come from.

use std::iter::Fuse;
use std::ops::Range;
use std::sync::atomic::{AtomicU64, Ordering};

/// Hands out consecutive games.
pub(crate) trait Source {
    /// Whatever some games need besides their numbers.
    type Input: Send;
    /// Whether the end may come early, because whoever feeds it wants the run to stop.
    const MAY_END_EARLY: bool;

    /// The next games, at most this many; none at the end.
    fn next(&mut self, most: usize) -> (Range<u64>, Self::Input);
}

impl Source for Range<u64> {
    type Input = ();
    const MAY_END_EARLY: bool = false;

    fn next(&mut self, most: usize) -> (Range<u64>, ()) {
        let first = self.start;
        self.start += self.end.saturating_sub(first).min(most as u64);
        (first..self.start, ())
    }
}

/// One game for each item of an iterator, such as a wall.
pub(crate) struct Given<I> {
    next: u64,
    items: Fuse<I>,
}

impl<I: Iterator> Given<I> {
    pub(crate) fn new(first_game: u64, items: I) -> Self {
        Self { next: first_game, items: items.fuse() }
    }
}

impl<I: Iterator<Item: Send>> Source for Given<I> {
    type Input = Vec<I::Item>;
    const MAY_END_EARLY: bool = true;

    fn next(&mut self, most: usize) -> (Range<u64>, Self::Input) {
        let first = self.next;
        let items: Vec<_> = self.items.by_ref().take((u64::MAX - first).min(most as u64) as usize).collect();
        self.next += items.len() as u64;
        (first..self.next, items)
    }
}

/// Consecutive games for one thread to play. There is at least one.
pub(crate) struct Task<'a, I> {
    pub(crate) games: Range<u64>,
    pub(crate) input: I,
    /// No game from this number on will be counted: the run has stopped, or an earlier game has failed.
    pub(super) unwanted: &'a AtomicU64,
}

impl<I> Task<'_, I> {
    /// The games, for as long as the run has a use for them.
    pub(crate) fn wanted(&self) -> impl Iterator<Item = u64> {
        self.games.clone().take_while(|&game| game < self.unwanted.load(Ordering::Relaxed))
    }
}
