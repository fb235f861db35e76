//! Why games could not be played.

use crate::contest::game::IllegalAction;
use crate::run::NoThreads;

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

impl From<NoThreads> for SimulationError {
    fn from(NoThreads { threads, reason }: NoThreads) -> Self {
        Self::Threads { threads, reason }
    }
}
