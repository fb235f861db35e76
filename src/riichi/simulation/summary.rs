//! The exact totals of a simulation, and of an arena.

use super::performance::Performance;
use super::played::Played;
use crate::riichi::{Length, Rules, Seat, policy};
use crate::run::{MergeError, Scope, scope_methods};

/// What else decides a summary's games, besides the seed and the players' names.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Terms {
    pub(super) rules: Rules,
    /// For each player; none for one that is not built in.
    pub(super) policy_versions: Vec<Option<u32>>,
}

impl Terms {
    fn of(rules: Rules, players: &[&str]) -> Self {
        Self { rules, policy_versions: players.iter().map(|name| policy::version(name)).collect() }
    }

    fn check_same(&self, other: &Self) -> Result<(), MergeError> {
        let both = [self, other];
        MergeError::unless_same(
            "lengths",
            both.map(|terms| terms.rules.length()).each_ref(),
            Length::to_string,
        )?;
        MergeError::unless_same("rules", both.map(|terms| &terms.rules), Rules::to_string)?;
        MergeError::unless_same(
            "versions of the policies",
            both.map(|terms| &terms.policy_versions),
            |versions| {
                let shown =
                    versions.iter().map(|version| version.map_or("-".into(), |version| version.to_string()));
                shown.collect::<Vec<_>>().join(",")
            },
        )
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

        /// The rules, with the length of the games.
        pub const fn rules(&self) -> Rules {
            self.terms.rules
        }

        /// Each player's [`policy::version`].
        pub fn policy_versions(&self) -> &[Option<u32>] {
            &self.terms.policy_versions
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
            if self.scope.players == other.scope.players {
                self.terms.check_same(&other.terms)?;
            }
            self.scope.merge(&other.scope)?;
            self.players.iter_mut().zip(&other.players).for_each(|(own, other)| own.add(other));
            Ok(())
        }
    };
}

/// The exact totals of a [`Simulation`](super::Simulation)'s games.
///
/// It is the JSON of `riichi simulate --json`, and is checked as it is read.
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
        std::array::from_fn(|seat| self.scope.players.get(seat).map_or("", String::as_str))
    }

    /// How a seat did.
    pub const fn seat(&self, seat: Seat) -> &Performance {
        &self.players[seat.index()]
    }

    /// Of no game yet.
    pub fn empty(rules: Rules, seed: u64, players: [&str; 4]) -> Self {
        let (mut scope, count) = (Scope::of_run(Some(seed), players, 0..0, false), rules.seats().count());
        scope.players.truncate(count);
        Self {
            scope,
            terms: Terms::of(rules, &players[..count]),
            players: Performance::of_none(rules.seats()),
        }
    }

    /// Adds consecutive finished games that it does not count yet.
    pub fn count(&mut self, games: &[Played]) {
        self.scope.add(numbers(games));
        for game in games {
            self.players
                .iter_mut()
                .zip(game.among().iter())
                .for_each(|(player, seat)| player.count([(game, seat)]));
        }
    }
}

/// The exact totals of an [`Arena`](super::Arena)'s games.
///
/// It is the JSON of `riichi arena --json`, and is checked as it is read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ArenaSummary {
    pub(super) scope: Scope,
    pub(super) terms: Terms,
    /// The challenger, then the opponents together.
    pub(super) players: [Performance; 2],
}

impl ArenaSummary {
    summary_methods!();

    /// The names of the challenger and of the opponents.
    pub fn players(&self) -> [&str; 2] {
        std::array::from_fn(|side| self.scope.players[side].as_str())
    }

    /// How the challenger did. It differs from the opponents, at 95 %, if the interval of its
    /// [`mean_place`](Performance::mean_place) leaves out 2.5, or 2 among three players.
    pub const fn challenger(&self) -> &Performance {
        &self.players[0]
    }

    /// How the opponents did, taken together.
    pub const fn opponents(&self) -> &Performance {
        &self.players[1]
    }

    /// Of no game yet.
    pub fn empty(rules: Rules, seed: u64, players: [&str; 2]) -> Self {
        Self {
            scope: Scope::of_run(Some(seed), players, 0..0, false),
            terms: Terms::of(rules, &players),
            players: Performance::of_none(rules.seats()),
        }
    }

    /// Adds consecutive whole sets of finished games that it does not count yet.
    pub fn count(&mut self, games: &[Played]) {
        self.scope.add(numbers(games));
        let seats = self.rules().seats();
        for set in games.chunks_exact(seats.count()) {
            let seatings = || set.iter().zip(Seat::ALL);
            self.players[0].count(seatings());
            self.players[1].count(
                seatings()
                    .flat_map(|(game, seat)| seats.others(seat).into_iter().map(move |other| (game, other))),
            );
        }
    }
}

fn numbers(games: &[Played]) -> std::ops::Range<u64> {
    games.first().map_or(0..0, |first| first.number..first.number + games.len() as u64)
}
