//! How the games of a simulation or an arena are played.

use super::error::{SimulationError, Unfinished};
use super::illegal::{Corrected, OnIllegal};
use super::played::{Kept, Played};
use super::player::{Bench, Player};
use crate::riichi::policy::{self, PlayError, Policy};
use crate::riichi::{Event, Game, Rules, Seat, Seats};
use crate::run::{Ending, Receipt, Runner, Task};
use std::ops::Range;

/// What a run keeps of each game's events.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Keep {
    Nothing,
    Events,
    #[cfg(feature = "files")]
    File {
        gzip: bool,
    },
}

/// Who meets which walls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Seating {
    /// The players keep their seats, and each game has its own walls.
    Fixed,
    /// The first of two players takes each seat in turn, on the same walls, and the second takes the others.
    Rotating(Seats),
}

impl Seating {
    /// How many games in a row share their walls.
    pub(super) const fn set(self) -> u64 {
        if let Self::Rotating(seats) = self { seats.count() as u64 } else { 1 }
    }

    /// For each seat, the index of its player.
    pub(super) fn of(self, game: u64) -> [usize; 4] {
        [0, 1, 2, 3].map(|seat| {
            if self == Self::Fixed { seat } else { usize::from(seat as u64 != game % self.set()) }
        })
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Settings {
    pub(super) rules: Rules,
    /// 0 is one for each core.
    pub(super) threads: usize,
    pub(super) keep: Keep,
    pub(super) on_illegal: OnIllegal,
}

impl Settings {
    pub(super) const fn new(rules: Rules) -> Self {
        Self { rules, threads: 0, keep: Keep::Nothing, on_illegal: OnIllegal::Stop }
    }

    /// Plays every game and shows it to `watch`.
    pub(super) fn run(
        self,
        (players, seating): (&[Player], Seating),
        (seed, games): (u64, Range<u64>),
        watch: impl FnMut(&[Played]) -> Receipt,
    ) -> Ending<SimulationError> {
        let start = || {
            let mut bench = Bench::new(players);
            move |task: &Task<'_, ()>, played: &mut Vec<Played>| {
                for number in task.wanted() {
                    played.push(self.play_and_keep(&mut bench, seating, seed, number)?);
                }
                Ok(())
            }
        };
        // At most a few megabytes for each thread.
        let held = if self.keep == Keep::Nothing { (1 << 12, 1 << 16) } else { (1 << 5, 1 << 10) };
        Runner { threads: self.threads, unit: seating.set() as usize, held }.run(games, start, watch)
    }

    fn play_and_keep(
        self,
        bench: &mut Bench<'_>,
        seating: Seating,
        seed: u64,
        number: u64,
    ) -> Result<Played, SimulationError> {
        if self.keep == Keep::Nothing {
            return self.play(bench, seating, seed, number, |_| {});
        }
        let mut events = Vec::new();
        let mut played = self.play(bench, seating, seed, number, |step| events.extend_from_slice(step))?;
        played.log = match self.keep {
            #[cfg(feature = "files")]
            Keep::File { gzip } => {
                let names = Seat::ALL.map(|seat| bench.name(seating.of(number), seat));
                let names = (seating != Seating::Fixed).then_some(names);
                Kept::File(super::files::log_file(&events, names, self.rules, gzip))
            }
            _ => Kept::Events(events),
        };
        Ok(played)
    }

    /// Plays one game, and shows `watch` its events as they come.
    pub(super) fn play(
        self,
        bench: &mut Bench<'_>,
        seating: Seating,
        seed: u64,
        number: u64,
        mut watch: impl FnMut(&[Event]),
    ) -> Result<Played, SimulationError> {
        let (mut game, mut played) =
            (Game::new(self.rules, seed, number / seating.set()), Played::new(number));
        let mut play = |policies: [&mut dyn Policy; 4]| {
            policy::play(&mut game, policies, |events| {
                events.iter().for_each(|event| played.count(event));
                watch(events);
            })
        };
        let policies = bench.seat(seating.of(number));
        let (result, replaced) = match self.on_illegal {
            OnIllegal::Stop => (play(policies), [0; 4]),
            OnIllegal::Replace => {
                let mut corrected = policies.map(|policy| Corrected { policy, replaced: 0 });
                let result = play(corrected.each_mut().map(|policy| policy as &mut dyn Policy));
                (result, corrected.map(|policy| policy.replaced))
            }
        };
        played.seats.iter_mut().zip(replaced).for_each(|(seat, replaced)| seat.replaced = replaced);
        result.map(|standings| played.ending_in(standings)).map_err(|error| {
            let (seat, error) = match error {
                PlayError::Failed { seat, error } => (seat, error),
                PlayError::Illegal(action) => {
                    (game.decision().map_or(Seat::ALL[0], |asked| asked.seat), action.into())
                }
            };
            SimulationError::Failed {
                game: number,
                seat,
                player: bench.name(seating.of(number), seat).into(),
                error,
            }
        })
    }
}

/// What a run returns. `cut_short` marks the summary of one that did not reach its end.
pub(super) fn outcome<S>(
    mut summary: S,
    ending: Ending<SimulationError>,
    cut_short: impl FnOnce(&mut S),
) -> Result<S, Unfinished<S>> {
    if !matches!(ending, Ending::Complete) {
        cut_short(&mut summary);
    }
    match ending {
        Ending::Failed(error) => Err(Unfinished { summary: Box::new(summary), error }),
        Ending::Complete | Ending::Stopped => Ok(summary),
    }
}

/// The settings that a simulation and an arena have in common.
macro_rules! settings_methods {
    () => {
        /// The same on this many threads, at most 1,024. The default, 0, is one for each core. The games
        /// do not change.
        #[must_use]
        pub const fn with_threads(mut self, threads: usize) -> Self {
            self.settings.threads = threads;
            self
        }

        /// The same, keeping each game's [`Played::events`] for the watcher.
        #[must_use]
        pub const fn with_logs(mut self, logs: bool) -> Self {
            use $crate::riichi::simulation::settings::Keep;
            self.settings.keep = if logs { Keep::Events } else { Keep::Nothing };
            self
        }

        /// The same, making each game ready for this folder's `write`, if there is one.
        #[cfg(feature = "files")]
        #[must_use]
        pub fn with_logs_for(mut self, folder: Option<&$crate::riichi::simulation::LogFolder>) -> Self {
            self.settings.keep = folder.map_or(self.settings.keep, |folder| folder.keep());
            self
        }

        /// The same with another way to meet illegal answers. By default the run stops.
        #[must_use]
        pub const fn on_illegal(mut self, on_illegal: $crate::riichi::simulation::OnIllegal) -> Self {
            self.settings.on_illegal = on_illegal;
            self
        }
    };
}
pub(super) use settings_methods;
