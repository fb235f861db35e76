//! The exact totals of a simulation.

use super::played::Played;
use crate::contest::game::Outcome;
use crate::run::{MergeError, Rate, Scope, scope_methods};

/// A game has at most 96 draws and 16 claims.
pub(super) const LENGTHS: usize = 113;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Totals {
    pub(super) wins: [u64; 4],
    pub(super) ron: u64,
    pub(super) chows: u64,
    pub(super) pongs: u64,
    pub(super) lengths: [u64; LENGTHS],
}

impl Default for Totals {
    fn default() -> Self {
        Self { wins: [0; 4], ron: 0, chows: 0, pongs: 0, lengths: [0; LENGTHS] }
    }
}

impl Totals {
    #[inline]
    pub(super) fn count(&mut self, game: &Played) {
        if let Some(winner) = game.outcome().winner() {
            self.wins[winner.index()] += 1;
        }
        self.ron += u64::from(matches!(game.outcome(), Outcome::Ron { .. }));
        self.chows += u64::from(game.chows());
        self.pongs += u64::from(game.pongs());
        self.lengths[usize::from(game.turns())] += 1;
    }
}

/// The exact totals of a [`Simulation`](super::Simulation)'s games.
///
/// It is the JSON of `simulate --json`, and is checked as it is read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Summary {
    pub(super) scope: Scope,
    pub(super) totals: Totals,
}

impl Summary {
    scope_methods!();

    /// The seed; `None` for given walls.
    pub const fn seed(&self) -> Option<u64> {
        self.scope.seed
    }

    /// The names of the players in seats A to D.
    pub fn players(&self) -> [&str; 4] {
        std::array::from_fn(|seat| self.scope.players[seat].as_str())
    }

    /// The games won by seats A to D.
    pub const fn wins(&self) -> [u64; 4] {
        self.totals.wins
    }

    /// The games in which the wall ran out.
    pub fn draws(&self) -> u64 {
        self.games() - self.ron() - self.self_drawn()
    }

    /// The games won on a discard.
    pub const fn ron(&self) -> u64 {
        self.totals.ron
    }

    /// The games won on a tile from the wall.
    pub fn self_drawn(&self) -> u64 {
        self.totals.wins.iter().sum::<u64>() - self.ron()
    }

    /// The runs that were claimed.
    pub const fn chows(&self) -> u64 {
        self.totals.chows
    }

    /// The triplets that were claimed.
    pub const fn pongs(&self) -> u64 {
        self.totals.pongs
    }

    /// The turns of all games together. A turn begins with a draw or with a claim.
    pub fn turns(&self) -> u64 {
        (0..).zip(self.lengths()).map(|(turns, games)| turns * games).sum()
    }

    /// At index N, the games that had N turns.
    pub const fn lengths(&self) -> &[u64] {
        &self.totals.lengths
    }

    /// One of the counts of games as a fraction of all, with Wilson's interval.
    pub fn rate(&self, count: u64) -> Rate {
        Rate::of_games(count.min(self.games()), self.games())
    }

    /// Marks a run whose walls stopped coming because it was interrupted.
    #[cfg(feature = "cli")]
    pub(crate) fn cut_short(&mut self, first_game: u64) {
        self.scope.cut_short(first_game);
    }

    /// Adds the games of another shard of the same run. After an error nothing has changed.
    pub fn merge(&mut self, other: &Self) -> Result<(), MergeError> {
        self.scope.merge(&other.scope)?;
        let (own, other) = (&mut self.totals, &other.totals);
        own.wins.iter_mut().zip(other.wins).for_each(|(own, other)| *own += other);
        own.lengths.iter_mut().zip(other.lengths).for_each(|(own, other)| *own += other);
        own.ron += other.ron;
        own.chows += other.chows;
        own.pongs += other.pongs;
        Ok(())
    }
}
