//! A set of game numbers.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::OnceLock;

/// Runs of consecutive games, with a gap between any two. Adding one takes logarithmic time, in any order.
#[derive(Clone, Default)]
pub(crate) struct Ranges {
    /// From each run's first game to its end.
    ends: BTreeMap<u64, u64>,
    games: u64,
    listed: OnceLock<Vec<Range<u64>>>,
}

impl Ranges {
    pub(crate) const fn games(&self) -> u64 {
        self.games
    }

    /// Ascending.
    pub(crate) fn as_slice(&self) -> &[Range<u64>] {
        self.listed.get_or_init(|| self.iter().collect())
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = Range<u64>> {
        self.ends.iter().map(|(&start, &end)| start..end)
    }

    /// The first run of games that both hold.
    pub(super) fn overlap(&self, other: &Self) -> Option<Range<u64>> {
        other.iter().find_map(|games| {
            let before = self.ends.range(..games.start).next_back().filter(|&(_, &end)| end > games.start);
            let (&start, &end) = before.or_else(|| self.ends.range(games.clone()).next())?;
            Some(start.max(games.start)..end.min(games.end))
        })
    }

    /// Adds games, none of which it holds yet.
    pub(super) fn insert(&mut self, games: Range<u64>) {
        if games.is_empty() {
            return;
        }
        self.games += games.end - games.start;
        self.listed.take();
        let end = self.ends.remove(&games.end).unwrap_or(games.end);
        let before = self.ends.range(..games.start).next_back().filter(|&(_, &end)| end == games.start);
        self.ends.insert(before.map_or(games.start, |(&start, _)| start), end);
    }
}

impl PartialEq for Ranges {
    fn eq(&self, other: &Self) -> bool {
        self.ends == other.ends
    }
}

impl Eq for Ranges {}

impl std::fmt::Debug for Ranges {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_list().entries(self.iter()).finish()
    }
}
