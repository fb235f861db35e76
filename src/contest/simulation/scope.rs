//! Which games a summary counts.

use super::error::MergeError;
use crate::contest::game::Player;
use std::ops::Range;

/// No summary counts more games than this, so that no total can overflow. One core plays as many in
/// about a thousand years.
pub(super) const MOST_GAMES: u64 = 1 << 55;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Scope {
    /// `None` for given walls.
    pub(super) seed: Option<u64>,
    pub(super) players: Vec<String>,
    /// Ascending, not empty, and with a gap between any two.
    pub(super) ranges: Vec<Range<u64>>,
    /// Where a run that was stopped would have gone on.
    pub(super) next_game: Option<u64>,
}

impl Scope {
    pub(super) fn of_run(seed: Option<u64>, players: &[Player], games: Range<u64>, stopped: bool) -> Self {
        Self {
            seed,
            players: players.iter().map(|player| player.name().into()).collect(),
            next_game: stopped.then_some(games.end),
            ranges: if games.is_empty() { Vec::new() } else { vec![games] },
        }
    }

    pub(super) fn games(&self) -> u64 {
        self.ranges.iter().map(|range| range.end - range.start).sum()
    }

    pub(super) fn merged(&self, other: &Self) -> Result<Self, MergeError> {
        let different = |setting, show: fn(&Self) -> String| {
            Err(MergeError::Different { setting, first: show(self), second: show(other) })
        };
        if self.seed != other.seed {
            return different("seeds", |scope| {
                scope.seed.map_or("given walls".into(), |seed| seed.to_string())
            });
        }
        if self.players != other.players {
            return different("players", |scope| scope.players.join(","));
        }
        let mut all = [&self.ranges[..], &other.ranges].concat();
        all.sort_by_key(|range| range.start);
        let mut ranges: Vec<Range<u64>> = Vec::new();
        for range in all {
            match ranges.last_mut() {
                Some(last) if range.start < last.end => {
                    return Err(MergeError::Overlap(range.start..range.end.min(last.end)));
                }
                Some(last) if range.start == last.end => last.end = range.end,
                _ => ranges.push(range),
            }
        }
        if self.games().saturating_add(other.games()) > MOST_GAMES {
            return Err(MergeError::TooManyGames);
        }
        Ok(Self { seed: self.seed, players: self.players.clone(), ranges, next_game: None })
    }
}

/// The methods that both kinds of summary have.
macro_rules! scope_methods {
    () => {
        /// The number of games.
        pub fn games(&self) -> u64 {
            self.scope.games()
        }

        /// The numbers of those games, ascending. Merged shards with a gap between them give several ranges.
        pub fn ranges(&self) -> &[std::ops::Range<u64>] {
            &self.scope.ranges
        }

        /// For a run that its watcher stopped early, the game that would have come next.
        pub const fn next_game(&self) -> Option<u64> {
            self.scope.next_game
        }
    };
}
pub(super) use scope_methods;
