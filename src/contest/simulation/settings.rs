//! How the games of a simulation or an arena are run.

use super::error::SimulationError;
use super::played::Played;
use crate::contest::game::{Engine, Player, Wall};
use crate::run::{Ending, Receipt, Runner, Source, Task};

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Settings {
    pub(super) engine: Engine,
    /// 0 is one for each core.
    pub(super) threads: usize,
    pub(super) logs: bool,
}

impl Settings {
    /// Plays every game and shows it to `watch`. Returns whether `watch` stopped the run before the end.
    ///
    /// `seat` gives the wall and the players of one game of a task.
    pub(super) fn run<'a, S: Source>(
        self,
        source: S,
        seat: impl Fn(&Task<'_, S::Input>, u64) -> (Wall, [&'a Player; 4]) + Sync,
        watch: impl FnMut(&[Played]) -> Receipt,
    ) -> Result<bool, SimulationError> {
        // At most a few megabytes of logs, of given walls, or of bare results.
        let held = match (self.logs, size_of::<S::Input>() > 0) {
            (true, _) => (1 << 11, 1 << 12),
            (false, true) => (1 << 13, 1 << 14),
            (false, false) => (1 << 15, 1 << 18),
        };
        let play = |task: &Task<'_, S::Input>, played: &mut Vec<Played>| {
            Played::batch(task.games.clone(), |game| seat(task, game), self.engine, self.logs, played)
        };
        match (Runner { threads: self.threads, unit: 4, held }).run(source, || &play, watch) {
            Ending::Complete => Ok(false),
            Ending::Stopped => Ok(true),
            Ending::Failed(error) => Err(error),
        }
    }
}

/// The settings that a simulation and an arena have in common.
macro_rules! settings_methods {
    () => {
        /// The same with another engine. The games do not change.
        #[must_use]
        pub const fn with_engine(mut self, engine: $crate::contest::game::Engine) -> Self {
            self.settings.engine = engine;
            self
        }

        /// The same on this many threads, at most 1,024. The default, 0, is one for each core. The games
        /// do not change.
        #[must_use]
        pub const fn with_threads(mut self, threads: usize) -> Self {
            self.settings.threads = threads;
            self
        }

        /// The same, keeping each game's [`Played::log`] for the watcher.
        #[must_use]
        pub const fn with_logs(mut self, logs: bool) -> Self {
            self.settings.logs = logs;
            self
        }
    };
}
pub(super) use settings_methods;
