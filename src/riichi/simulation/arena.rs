//! One policy against a table of another, on the same walls in every seat.

use super::error::{SimulationError, Unfinished};
use super::played::Played;
use super::player::Player;
use super::settings::{Seating, Settings, outcome, settings_methods};
use super::summary::ArenaSummary;
use crate::riichi::{Rules, Seats};
use crate::run::{Ending, Receipt};
use std::ops::{ControlFlow, Range};

/// A fair match. Game N has the walls of a simulation's game `N / 4`, and the challenger in seat `N % 4`.
/// Among three players, read 3 for 4.
///
/// ```
/// use suitwise::riichi::Rules;
/// use suitwise::riichi::simulation::Arena;
///
/// let summary = Arena::new(Rules::DEFAULT, "efficiency".parse()?, "random".parse()?).run(1, 0..40)?;
/// assert!(summary.challenger().mean_place().high < 2.5);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Arena {
    /// The challenger, then the opponent.
    players: [Player; 2],
    settings: Settings,
}

impl Arena {
    /// A challenger against `against` in the other seats, on every core.
    pub const fn new(rules: Rules, challenger: Player, against: Player) -> Self {
        Self { players: [challenger, against], settings: Settings::new(rules) }
    }

    settings_methods!();

    /// Whether these games are whole sets.
    pub fn check_range(seats: Seats, games: &Range<u64>) -> Result<(), SimulationError> {
        let is_whole = [games.start, games.end].iter().all(|end| end.is_multiple_of(seats.count() as u64));
        if is_whole { Ok(()) } else { Err(SimulationError::NotWholeSets(seats)) }
    }

    /// Plays these games of a seed. Both ends of the range must be multiples of the number of players.
    pub fn run(&self, seed: u64, games: Range<u64>) -> Result<ArenaSummary, Unfinished<ArenaSummary>> {
        self.run_watched(seed, games, |_| ControlFlow::Continue(()))
    }

    /// Like [`run`](Self::run), and shows every game to `watch`: in order, a few whole sets at a time, on the
    /// calling thread. If it breaks or the run fails, the summary counts exactly the games that it took: see [`Receipt`].
    pub fn run_watched<R: Into<Receipt>>(
        &self,
        seed: u64,
        games: Range<u64>,
        mut watch: impl FnMut(&[Played]) -> R,
    ) -> Result<ArenaSummary, Unfinished<ArenaSummary>> {
        let (names, first) = (self.players.each_ref().map(Player::name), games.start);
        let mut summary = ArenaSummary::empty(self.settings.rules, seed, names);
        let seats = self.settings.rules.seats();
        let ending = if Self::check_range(seats, &games).is_ok() {
            self.settings.run((&self.players, Seating::Rotating(seats)), (seed, games), |played| {
                let receipt = watch(played).into();
                summary.count(if receipt.counts() { played } else { &[] });
                receipt
            })
        } else {
            Ending::Failed(SimulationError::NotWholeSets(seats))
        };
        outcome(summary, ending, |summary| summary.scope.cut_short(first))
    }
}
