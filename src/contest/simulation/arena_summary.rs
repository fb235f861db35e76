//! The exact totals of an arena.

use super::played::Played;
use crate::contest::game::{Outcome, Seat};
use crate::run::{MergeError, Rate, Scope, scope_methods};
use std::collections::BTreeMap;

/// How the four games of one wall went for the challenger.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct WallResult {
    pub(super) wins: u8,
    pub(super) deal_ins: u8,
    pub(super) draws: u8,
}

/// The number of walls with each result. Totals and variances both follow from it exactly.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Tally(pub(super) BTreeMap<WallResult, u64>);

impl Tally {
    pub(super) const fn new() -> Self {
        Self(BTreeMap::new())
    }

    pub(super) fn count(&mut self, games: &[Played; 4]) {
        let count = |test: fn(Outcome, Seat) -> bool| {
            games.iter().zip(Seat::ALL).map(|(game, seat)| u8::from(test(game.outcome(), seat))).sum()
        };
        let result = WallResult {
            wins: count(|outcome, seat| outcome.winner() == Some(seat)),
            deal_ins: count(|outcome, seat| outcome.discarder() == Some(seat)),
            draws: count(|outcome, _| outcome == Outcome::Draw),
        };
        *self.0.entry(result).or_default() += 1;
    }

    fn total(&self, figure: fn(&WallResult) -> u8) -> u64 {
        self.0.iter().map(|(result, walls)| u64::from(figure(result)) * walls).sum()
    }

    fn rate(&self, figure: fn(&WallResult) -> u8) -> Rate {
        Rate::of_walls(
            self.0.iter().map(|(result, &walls)| (f64::from(figure(result)) / 4.0, walls)),
            0.0,
            1.0,
        )
    }
}

/// The exact totals of an [`Arena`](super::Arena)'s games.
///
/// Intervals are computed over walls, since the four games of one wall are not independent. It is the JSON of `arena --json`, and is checked as it is read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ArenaSummary {
    pub(super) scope: Scope,
    pub(super) tally: Tally,
}

impl ArenaSummary {
    scope_methods!();

    /// The seed.
    pub fn seed(&self) -> u64 {
        self.scope.seed.expect("an arena has a seed")
    }

    /// The challenger's name.
    pub fn challenger(&self) -> &str {
        &self.scope.players[0]
    }

    /// The name of the three opponents.
    pub fn against(&self) -> &str {
        &self.scope.players[1]
    }

    /// The games that the challenger won.
    pub fn wins(&self) -> u64 {
        self.tally.total(|result| result.wins)
    }

    /// The games that an opponent won on the challenger's discard.
    pub fn deal_ins(&self) -> u64 {
        self.tally.total(|result| result.deal_ins)
    }

    /// The games in which the wall ran out.
    pub fn draws(&self) -> u64 {
        self.tally.total(|result| result.draws)
    }

    /// [`wins`](Self::wins) as a fraction of all games.
    pub fn win_rate(&self) -> Rate {
        self.tally.rate(|result| result.wins)
    }

    /// [`deal_ins`](Self::deal_ins) as a fraction of all games.
    pub fn deal_in_rate(&self) -> Rate {
        self.tally.rate(|result| result.deal_ins)
    }

    /// [`draws`](Self::draws) as a fraction of all games.
    pub fn draw_rate(&self) -> Rate {
        self.tally.rate(|result| result.draws)
    }

    /// The challenger's win rate less the average opponent's. The difference is real, at 95 %, if the
    /// interval leaves out 0.
    pub fn lead(&self) -> Rate {
        let lead = |result: &WallResult| f64::from(4 * result.wins + result.draws) / 12.0 - 4.0 / 12.0;
        Rate::of_walls(self.tally.0.iter().map(|(result, &walls)| (lead(result), walls)), -1.0 / 3.0, 1.0)
    }

    /// Adds the games of another shard of the same match. After an error nothing has changed.
    pub fn merge(&mut self, other: &Self) -> Result<(), MergeError> {
        self.scope.merge(&other.scope)?;
        for (&result, walls) in &other.tally.0 {
            *self.tally.0.entry(result).or_default() += walls;
        }
        Ok(())
    }
}
