//! One game of a batch.

use super::error::SimulationError;
use crate::contest::game::{self, Engine, Event, Figures, Log, Outcome, Player, Wall};
use crate::meld::Claim;
use std::ops::Range;

/// The draws with which a log begins.
const DEALT: u8 = 52;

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
        played: &mut Vec<Self>,
    ) -> Result<(), SimulationError> {
        if !logs && engine == Engine::Table && seat(games.start).1.iter().all(|player| player.is_contest()) {
            let count = (games.end - games.start) as usize;
            let figures = game::contest_figures(count, &|place| seat(games.start + place as u64).0);
            played.extend(games.zip(figures).map(|(number, figures)| Self { number, figures, log: None }));
            return Ok(());
        }
        for number in games {
            let (wall, players) = seat(number);
            let result = match logs {
                true => {
                    game::logged(wall, players, engine).map(|(figures, log)| (figures, Some(Box::new(log))))
                }
                false => game::figures(wall, players, engine, &mut ()).map(|figures| (figures, None)),
            };
            let (figures, log) =
                result.map_err(|action| SimulationError::Illegal { game: number, action })?;
            played.push(Self { number, figures, log });
        }
        Ok(())
    }

    /// A game that the caller has played itself.
    pub fn of_log(number: u64, log: Log) -> Self {
        let (mut draws, mut chows, mut pongs) = (0, 0, 0);
        for event in log.events() {
            match event {
                Event::Draw { .. } => draws += 1,
                Event::Claim { claim: Claim::Pong, .. } => pongs += 1,
                Event::Claim { .. } => chows += 1,
                _ => {}
            }
        }
        let figures = Figures { outcome: log.outcome(), turns: draws - DEALT + chows + pongs, chows, pongs };
        Self { number, figures, log: Some(Box::new(log)) }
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
