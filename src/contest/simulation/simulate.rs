//! Many games with the same players in the same seats.

use super::error::SimulationError;
use super::played::Played;
use super::settings::{Settings, settings_methods};
use super::summary::{Summary, Totals};
use crate::contest::game::{self, IllegalAction, Log, Player, Wall};
use crate::run::{Given, Receipt, Scope, Source, Task};
use std::ops::{ControlFlow, Range};

/// Four players and a way to run their games.
///
/// ```
/// use suitwise::game::Wall;
/// use suitwise::simulation::Simulation;
///
/// let summary = Simulation::new().run(1, 0..1000)?;
/// assert_eq!(summary.wins().iter().sum::<u64>() + summary.draws(), 1000);
///
/// let log = Simulation::new().play(Wall::seeded(1, 0))?;
/// assert!(log.to_string().starts_with("A IN "));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Simulation {
    players: [Player; 4],
    settings: Settings,
}

impl Simulation {
    /// Four `contest` players, on the tables and on every core.
    pub fn new() -> Self {
        Self::default()
    }

    /// The same with these players in seats A to D.
    #[must_use]
    pub fn with_players(self, players: [Player; 4]) -> Self {
        Self { players, ..self }
    }

    settings_methods!();

    /// The players in seats A to D.
    pub const fn players(&self) -> &[Player; 4] {
        &self.players
    }

    /// Plays one wall, on the calling thread.
    pub fn play(&self, wall: Wall) -> Result<Log, IllegalAction> {
        game::logged(wall, self.players.each_ref(), self.settings.engine).map(|(_, log)| log)
    }

    /// Plays these games of a seed.
    pub fn run(&self, seed: u64, games: Range<u64>) -> Result<Summary, SimulationError> {
        self.run_watched(seed, games, |_| ControlFlow::Continue(()))
    }

    /// Like [`run`](Self::run), and shows every game to `watch`: in order, a few at a time, on the calling
    /// thread. If it breaks, the summary counts exactly the games that it took: see [`Receipt`].
    pub fn run_watched<R: Into<Receipt>>(
        &self,
        seed: u64,
        games: Range<u64>,
        watch: impl FnMut(&[Played]) -> R,
    ) -> Result<Summary, SimulationError> {
        self.summarise(Some(seed), games.start, games, |_, game| Wall::seeded(seed, game), watch)
    }

    /// Like [`run_watched`](Self::run_watched) for given walls, which are numbered from `first_game`.
    pub fn run_walls<R: Into<Receipt>>(
        &self,
        first_game: u64,
        walls: impl IntoIterator<Item = Wall>,
        watch: impl FnMut(&[Played]) -> R,
    ) -> Result<Summary, SimulationError> {
        let given = Given::new(first_game, walls.into_iter());
        self.summarise(
            None,
            first_game,
            given,
            |task, game| task.input[(game - task.games.start) as usize].clone(),
            watch,
        )
    }

    fn summarise<S: Source, R: Into<Receipt>>(
        &self,
        seed: Option<u64>,
        first_game: u64,
        source: S,
        wall: impl Fn(&Task<'_, S::Input>, u64) -> Wall + Sync,
        mut watch: impl FnMut(&[Played]) -> R,
    ) -> Result<Summary, SimulationError> {
        let (mut totals, mut games) = (Totals::default(), first_game..first_game);
        let seat = |task: &Task<'_, S::Input>, game| (wall(task, game), self.players.each_ref());
        let stopped = self.settings.run(source, seat, |played| {
            let receipt = watch(played).into();
            if receipt.counts() {
                played.iter().for_each(|game| totals.count(game));
                games.end += played.len() as u64;
            }
            receipt
        })?;
        Ok(Summary {
            scope: Scope::of_run(seed, self.players.iter().map(Player::name), games, stopped),
            totals,
        })
    }
}
