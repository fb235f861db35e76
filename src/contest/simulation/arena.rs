//! One policy against three of another, on the same walls in every seat.

use super::arena_summary::{ArenaSummary, Tally};
use super::error::SimulationError;
use super::played::Played;
use super::settings::{Settings, settings_methods};
use crate::contest::game::{Player, Wall};
use crate::run::{Receipt, Scope, Task};
use std::ops::{ControlFlow, Range};

/// A fair match. Game N is played on [`Wall::seeded`]`(seed, N / 4)`, with the challenger in seat `N % 4`.
///
/// ```
/// use suitwise::simulation::Arena;
///
/// let summary = Arena::new("efficiency".parse()?, "contest".parse()?).run(1, 0..4000)?;
/// assert!(summary.lead().low > 0.0);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Arena {
    /// The challenger, then the opponent.
    players: [Player; 2],
    settings: Settings,
}

impl Arena {
    /// A challenger against three of `against`, on the tables and on every core.
    pub fn new(challenger: Player, against: Player) -> Self {
        Self { players: [challenger, against], settings: Settings::default() }
    }

    settings_methods!();

    /// Plays these games of a seed. Both ends of the range must be multiples of 4.
    pub fn run(&self, seed: u64, games: Range<u64>) -> Result<ArenaSummary, SimulationError> {
        self.run_watched(seed, games, |_| ControlFlow::Continue(()))
    }

    /// Like [`run`](Self::run), and shows every game to `watch`: in order, a few whole walls at a time, on
    /// the calling thread. If it breaks, the summary counts exactly the games that it took: see [`Receipt`].
    pub fn run_watched<R: Into<Receipt>>(
        &self,
        seed: u64,
        games: Range<u64>,
        mut watch: impl FnMut(&[Played]) -> R,
    ) -> Result<ArenaSummary, SimulationError> {
        if !(games.start.is_multiple_of(4) && games.end.is_multiple_of(4)) {
            return Err(SimulationError::NotWholeWalls);
        }
        let (mut tally, mut counted) = (Tally::new(), games.start..games.start);
        let seat = |_: &Task<'_, ()>, game: u64| {
            (
                Wall::seeded(seed, game / 4),
                [0, 1, 2, 3].map(|seat| &self.players[usize::from(seat != game % 4)]),
            )
        };
        let stopped = self.settings.run(games, seat, |played| {
            let receipt = watch(played).into();
            if receipt.counts() {
                played.as_chunks().0.iter().for_each(|wall| tally.count(wall));
                counted.end += played.len() as u64;
            }
            receipt
        })?;
        Ok(ArenaSummary {
            scope: Scope::of_run(Some(seed), self.players.iter().map(Player::name), counted, stopped),
            tally,
        })
    }
}
