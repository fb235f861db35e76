//! Summaries of games that the caller steps through itself, as the Python package does for its own policies.

use super::arena_summary::{ArenaSummary, Tally};
use super::played::Played;
use super::summary::{Summary, Totals};
use crate::run::Scope;

impl Summary {
    /// Of no game yet.
    pub fn empty(seed: Option<u64>, players: [&str; 4]) -> Self {
        Self { scope: Scope::of_run(seed, players, 0..0, false), totals: Totals::default() }
    }

    /// Adds a game that it does not count yet.
    pub fn count(&mut self, game: &Played) {
        self.scope.add(game.number()..game.number() + 1);
        self.totals.count(game);
    }
}

impl ArenaSummary {
    /// Of no game yet.
    pub fn empty(seed: u64, challenger: &str, against: &str) -> Self {
        Self { scope: Scope::of_run(Some(seed), [challenger, against], 0..0, false), tally: Tally::new() }
    }

    /// Adds the four games of a wall that it does not count yet.
    pub fn count(&mut self, games: &[Played; 4]) {
        self.scope.add(games[0].number()..games[0].number() + 4);
        self.tally.count(games);
    }
}
