//! One game of a batch.

use super::error::SimulationError;
use crate::contest::game::{self, Engine, Figures, Log, Outcome, Player, Wall};
use std::ops::Range;

/// What a simulation or an arena tells of each game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Played {
    number: u64,
    figures: Figures,
    log: Option<Box<Log>>,
}

impl Played {
    /// Plays some games on this thread. `seat` gives each one's wall and players: the same players in any order.
    pub(super) fn batch<'a>(
        games: Range<u64>,
        seat: impl Fn(u64) -> (Wall, [&'a Player; 4]),
        engine: Engine,
        logs: bool,
    ) -> Result<Vec<Self>, SimulationError> {
        if !logs && engine == Engine::Table && seat(games.start).1.iter().all(|player| player.is_contest()) {
            let count = (games.end - games.start) as usize;
            let figures = game::contest_figures(count, &|place| seat(games.start + place as u64).0);
            return Ok(games
                .zip(figures)
                .map(|(number, figures)| Self { number, figures, log: None })
                .collect());
        }
        let play = |number| {
            let (wall, players) = seat(number);
            let played = match logs {
                true => {
                    game::logged(wall, players, engine).map(|(figures, log)| (figures, Some(Box::new(log))))
                }
                false => game::figures(wall, players, engine, &mut ()).map(|figures| (figures, None)),
            };
            let (figures, log) =
                played.map_err(|action| SimulationError::Illegal { game: number, action })?;
            Ok(Self { number, figures, log })
        };
        games.map(play).collect()
    }

    /// The game's number.
    #[inline]
    pub const fn number(&self) -> u64 {
        self.number
    }

    /// How it ended.
    #[inline]
    pub const fn outcome(&self) -> Outcome {
        self.figures.outcome
    }

    /// Its length. A turn begins with a draw or with a claim.
    #[inline]
    pub const fn turns(&self) -> u8 {
        self.figures.turns
    }

    /// The number of runs that were claimed.
    #[inline]
    pub const fn chows(&self) -> u8 {
        self.figures.chows
    }

    /// The number of triplets that were claimed.
    #[inline]
    pub const fn pongs(&self) -> u8 {
        self.figures.pongs
    }

    /// Its wall and events, if the run was set up `with_logs`.
    #[inline]
    pub fn log(&self) -> Option<&Log> {
        self.log.as_deref()
    }
}
