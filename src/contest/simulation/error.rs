//! Why games could not be played, or summaries not merged.

use crate::contest::game::IllegalAction;
use std::ops::Range;

/// Why a simulation or an arena did not finish.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SimulationError {
    /// A policy broke the rules. Of several such games, this is the first.
    #[error("in game {game}, {action}")]
    #[non_exhaustive]
    Illegal {
        /// The game's number.
        game: u64,
        /// What was illegal.
        action: IllegalAction,
    },
    /// An arena's games do not come in whole walls.
    #[error(
        "an arena plays each wall four times, so its first game and its number of games must be multiples of 4"
    )]
    NotWholeWalls,
    /// The threads could not be started.
    #[error("cannot start {threads} threads: {reason}")]
    #[non_exhaustive]
    Threads {
        /// How many were asked for.
        threads: usize,
        /// Why not.
        reason: String,
    },
}

/// Why two summaries do not merge.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MergeError {
    /// They come from different settings.
    #[error("different {setting}: {first} and {second}")]
    #[non_exhaustive]
    Different {
        /// `seeds` or `players`.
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
