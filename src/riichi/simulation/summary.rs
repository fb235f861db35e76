//! The exact totals of a simulation, and of an arena.

use super::performance::Performance;
use super::played::Played;
use crate::riichi::{Length, Rules, Seat};
use crate::run::{MergeError, Scope, scope_methods};
use crate::scoring::Rule;

/// The rules of a summary's games.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Terms {
    pub(super) rules: String,
    pub(super) length: Length,
}

impl Terms {
    fn of(rules: Rules) -> Self {
        let (preset, scoring) = (rules.preset(), rules.scoring());
        let changed = Rule::ALL.iter().filter(|&&rule| scoring.has(rule) != preset.rules().has(rule));
        let changes: String =
            changed.map(|&rule| format!(" {}{rule}", if scoring.has(rule) { '+' } else { '-' })).collect();
        Self { rules: format!("{preset}{changes}"), length: rules.length() }
    }

    fn check_same(&self, other: &Self) -> Result<(), MergeError> {
        MergeError::unless_same("rules", [&self.rules, &other.rules], String::clone)?;
        MergeError::unless_same("lengths", [&self.length, &other.length], Length::to_string)
    }
}

/// The methods that both kinds of summary have. The first of their `players` has one seat in each game.
macro_rules! summary_methods {
    () => {
        scope_methods!();

        /// The seed.
        pub fn seed(&self) -> u64 {
            self.scope.seed.expect("a riichi run has a seed")
        }

        /// The preset's name, and after it any changes to its scoring, as in `tenhou -red_fives`.
        pub fn rules(&self) -> &str {
            &self.terms.rules
        }

        /// The length of the games.
        pub const fn length(&self) -> Length {
            self.terms.length
        }

        /// The rounds of all games together.
        pub const fn rounds(&self) -> u64 {
            self.players[0].totals.rounds
        }

        /// The rounds without a winner.
        pub const fn draws(&self) -> u64 {
            self.players[0].totals.draws
        }

        /// Those of the [`draws`](Self::draws) that were abortive.
        pub const fn aborted(&self) -> u64 {
            self.players[0].totals.aborted
        }

        /// Adds the games of another shard of the same run. After an error nothing has changed.
        pub fn merge(&mut self, other: &Self) -> Result<(), MergeError> {
            self.terms.check_same(&other.terms)?;
            self.scope.merge(&other.scope)?;
            self.players.iter_mut().zip(&other.players).for_each(|(own, other)| own.add(other));
            Ok(())
        }
    };
}

/// The exact totals of a [`Simulation`](super::Simulation)'s games.
///
/// With the `serde` feature it is the JSON of `riichi simulate --json`, and is checked as it is read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Summary {
    pub(super) scope: Scope,
    pub(super) terms: Terms,
    pub(super) players: [Performance; 4],
}

impl Summary {
    summary_methods!();

    /// The names of the players in seats 0 to 3.
    pub fn players(&self) -> [&str; 4] {
        std::array::from_fn(|seat| self.scope.players[seat].as_str())
    }

    /// How a seat did.
    pub const fn seat(&self, seat: Seat) -> &Performance {
        &self.players[seat.index()]
    }

    #[doc(hidden)]
    pub fn empty(rules: Rules, seed: u64, players: [&str; 4]) -> Self {
        Self {
            scope: Scope::of_run(Some(seed), players, 0..0, false),
            terms: Terms::of(rules),
            players: Default::default(),
        }
    }

    /// Adds consecutive finished games that it does not count yet.
    #[doc(hidden)]
    pub fn count(&mut self, games: &[Played]) {
        self.scope.add(numbers(games));
        for game in games {
            self.players.iter_mut().zip(Seat::ALL).for_each(|(player, seat)| player.count([(game, seat)]));
        }
    }
}

/// The exact totals of an [`Arena`](super::Arena)'s games.
///
/// With the `serde` feature it is the JSON of `riichi arena --json`, and is checked as it is read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ArenaSummary {
    pub(super) scope: Scope,
    pub(super) terms: Terms,
    /// The challenger, then the three opponents together.
    pub(super) players: [Performance; 2],
}

impl ArenaSummary {
    summary_methods!();

    /// The names of the challenger and of the opponents.
    pub fn players(&self) -> [&str; 2] {
        std::array::from_fn(|side| self.scope.players[side].as_str())
    }

    /// How the challenger did. It differs from the opponents, at 95 %, if the interval of its
    /// [`mean_place`](Performance::mean_place) leaves out 2.5.
    pub const fn challenger(&self) -> &Performance {
        &self.players[0]
    }

    /// How the three opponents did, taken together.
    pub const fn opponents(&self) -> &Performance {
        &self.players[1]
    }

    #[doc(hidden)]
    pub fn empty(rules: Rules, seed: u64, players: [&str; 2]) -> Self {
        Self {
            scope: Scope::of_run(Some(seed), players, 0..0, false),
            terms: Terms::of(rules),
            players: Default::default(),
        }
    }

    /// Adds consecutive whole sets of four finished games that it does not count yet.
    #[doc(hidden)]
    pub fn count(&mut self, games: &[Played]) {
        self.scope.add(numbers(games));
        for set in games.as_chunks::<4>().0 {
            let seatings = || set.iter().zip(Seat::ALL);
            self.players[0].count(seatings());
            self.players[1]
                .count(seatings().flat_map(|(game, seat)| seat.others().map(|other| (game, other))));
        }
    }
}

fn numbers(games: &[Played]) -> std::ops::Range<u64> {
    games.first().map_or(0..0, |first| first.number..first.number + games.len() as u64)
}
