//! Which games a summary counts, and whether two summaries merge.

use super::ranges::Ranges;
use std::ops::Range;

/// No summary counts more games than this, so that no total can overflow. One core plays as many in
/// about a thousand years.
pub(super) const MOST_GAMES: u64 = 1 << 55;

/// Why two summaries do not merge.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MergeError {
    /// They come from different settings.
    #[error("different {setting}: {first} and {second}")]
    #[non_exhaustive]
    Different {
        /// `formats`, `seeds` or `players`; in riichi also `rules`, `lengths` or `versions of the policies`.
        setting: &'static str,
        /// The one summary's value.
        first: String,
        /// The other's.
        second: String,
    },
    /// They both count these games.
    #[error("games {} to {} overlap: they would count twice", .0.start, .0.end - 1)]
    Overlap(Range<u64>),
    /// Together they count more than 2^55 games.
    #[error("more than 2^55 games in all")]
    TooManyGames,
}

impl MergeError {
    /// Refuses two values of a `setting` that differ.
    pub(crate) fn unless_same<T: PartialEq + ?Sized>(
        setting: &'static str,
        [first, second]: [&T; 2],
        show: impl Fn(&T) -> String,
    ) -> Result<(), Self> {
        match first == second {
            true => Ok(()),
            false => Err(Self::Different { setting, first: show(first), second: show(second) }),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Scope {
    /// `None` for given walls.
    pub(crate) seed: Option<u64>,
    pub(crate) players: Vec<String>,
    pub(crate) ranges: Ranges,
    /// Where a run that was stopped would have gone on.
    pub(crate) next_game: Option<u64>,
}

impl Scope {
    pub(crate) fn of_run<'a>(
        seed: Option<u64>,
        players: impl IntoIterator<Item = &'a str>,
        games: Range<u64>,
        stopped: bool,
    ) -> Self {
        let (next_game, mut ranges) = (stopped.then_some(games.end), Ranges::default());
        ranges.insert(games);
        Self { seed, players: players.into_iter().map(String::from).collect(), ranges, next_game }
    }

    /// Adds games that it does not count yet.
    pub(crate) fn add(&mut self, games: Range<u64>) {
        self.ranges.insert(games);
    }

    /// Marks a run from `first_game` as stopped after the games that it counts.
    pub(crate) fn cut_short(&mut self, first_game: u64) {
        self.next_game = Some(first_game + self.ranges.games());
    }

    /// Adds the games of `other`. After an error nothing has changed.
    pub(crate) fn merge(&mut self, other: &Self) -> Result<(), MergeError> {
        MergeError::unless_same("seeds", [&self.seed, &other.seed], |seed| {
            seed.map_or("given walls".into(), |seed| seed.to_string())
        })?;
        MergeError::unless_same("players", [&self.players, &other.players], |players| players.join(","))?;
        if let Some(games) = self.ranges.overlap(&other.ranges) {
            return Err(MergeError::Overlap(games));
        }
        if self.ranges.games().saturating_add(other.ranges.games()) > MOST_GAMES {
            return Err(MergeError::TooManyGames);
        }
        other.ranges.iter().for_each(|games| self.ranges.insert(games));
        self.next_game = None;
        Ok(())
    }
}

/// The methods that every kind of summary has.
macro_rules! scope_methods {
    () => {
        /// The number of games.
        pub fn games(&self) -> u64 {
            self.scope.ranges.games()
        }

        /// The numbers of those games, ascending. Merged shards with a gap between them give several ranges.
        pub fn ranges(&self) -> &[std::ops::Range<u64>] {
            self.scope.ranges.as_slice()
        }

        /// For a run that stopped early, the game that would have come next.
        pub const fn next_game(&self) -> Option<u64> {
            self.scope.next_game
        }
    };
}
pub(crate) use scope_methods;
