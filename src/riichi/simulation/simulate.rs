//! Many games with the same players in the same seats.

use super::error::{SimulationError, Unfinished};
use super::played::Played;
use super::player::{Bench, Player};
use super::settings::{Seating, Settings, outcome, settings_methods};
use super::summary::Summary;
use crate::riichi::{Event, Rules, Seat};
use crate::run::Receipt;
use std::ops::{ControlFlow, Range};

/// Players and a way to run their games. Game N is [`Game::new`](crate::riichi::Game::new)`(rules, seed, N)`.
#[derive(Clone, Debug)]
pub struct Simulation {
    players: [Player; 4],
    settings: Settings,
}

impl Simulation {
    /// `efficiency` in every seat, on every core.
    pub fn new(rules: Rules) -> Self {
        Self { players: Default::default(), settings: Settings::new(rules) }
    }

    /// The same with these players from seat 0 on.
    #[must_use]
    pub fn with_players(mut self, players: impl IntoIterator<Item = Player>) -> Self {
        self.players.iter_mut().zip(players).for_each(|(seated, player)| *seated = player);
        self
    }

    settings_methods!();

    /// The names of the players in seats 0 to 3.
    pub fn names(&self) -> [&str; 4] {
        Seat::ALL.map(|seat| {
            if self.settings.rules.seats().has(seat) { self.players[seat.index()].name() } else { "" }
        })
    }

    /// Plays one game of a seed on the calling thread, and shows `watch` its events as they come.
    pub fn play(&self, seed: u64, game: u64, watch: impl FnMut(&[Event])) -> Result<Played, SimulationError> {
        self.settings.play(&mut Bench::new(&self.players), Seating::Fixed, seed, game, watch)
    }

    /// Plays these games of a seed.
    pub fn run(&self, seed: u64, games: Range<u64>) -> Result<Summary, Unfinished<Summary>> {
        self.run_watched(seed, games, |_| ControlFlow::Continue(()))
    }

    /// Like [`run`](Self::run), and shows every game to `watch`: in order, a few at a time, on the calling
    /// thread. If it breaks or the run fails, the summary counts exactly the games that it took: see [`Receipt`].
    pub fn run_watched<R: Into<Receipt>>(
        &self,
        seed: u64,
        games: Range<u64>,
        mut watch: impl FnMut(&[Played]) -> R,
    ) -> Result<Summary, Unfinished<Summary>> {
        let (names, first) = (self.names(), games.start);
        let mut summary = Summary::empty(self.settings.rules, seed, names);
        let ending = self.settings.run((&self.players, Seating::Fixed), (seed, games), |played| {
            let receipt = watch(played).into();
            summary.count(if receipt.counts() { played } else { &[] });
            receipt
        });
        outcome(summary, ending, |summary| summary.scope.cut_short(first))
    }
}
