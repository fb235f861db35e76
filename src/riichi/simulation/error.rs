//! Why games could not be played.

use crate::riichi::policy::PolicyError;
use crate::riichi::{Seat, Seats};
use crate::run::NoThreads;
use std::fmt;

/// Why a simulation or an arena did not finish.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum SimulationError {
    /// A policy failed, or broke the rules. Of several such games, this is the first.
    #[error("in game {game}, player {player:?} in seat {seat} failed: {error}")]
    #[non_exhaustive]
    Failed {
        /// The game's number.
        game: u64,
        /// The policy's seat.
        seat: Seat,
        /// Its player's name.
        player: String,
        /// What it reported, or an [`IllegalAction`](crate::riichi::IllegalAction).
        error: PolicyError,
    },
    /// An arena's games do not come in whole sets.
    #[error(
        "an arena plays each set of walls {0} times, so its first game and its number of games must be multiples of {count}", count = .0.count()
    )]
    NotWholeSets(Seats),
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

/// A run that failed, with the games before the failure.
#[non_exhaustive]
pub struct Unfinished<S> {
    /// The summary of those games. Its `next_game` is where the run can go on.
    pub summary: Box<S>,
    /// What went wrong.
    pub error: SimulationError,
}

impl<S> fmt::Display for Unfinished<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.error.fmt(f)
    }
}

/// Without the summary, which would bury the error that `main` returns.
impl<S> fmt::Debug for Unfinished<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Unfinished").field("error", &self.error).finish_non_exhaustive()
    }
}

impl<S> std::error::Error for Unfinished<S> {}
