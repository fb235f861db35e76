//! How to start another program's bot.

use crate::riichi::Rules;
use std::ffi::OsString;
use std::time::Duration;

/// How events and answers are laid out in lines.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Dialect {
    /// As on mjai.app: a line is an array of events, and every line is answered.
    Arrays,
    /// As Mortal speaks: a line is one event, and is answered only if the seat can act.
    Mortal,
}

/// A bot that is another program, and speaks MJAI on its standard input and output.
#[derive(Clone, Debug)]
pub struct Program {
    pub(super) words: Vec<OsString>,
    pub(super) dialect: Dialect,
    pub(super) rules: Rules,
    pub(super) timeout: Duration,
    /// Whether the run is being stopped, so that no answer is worth waiting for.
    pub(super) is_dismissed: fn() -> bool,
}

impl Program {
    /// The seat will follow the `arguments`. The `rules` are those of the run, which `start_game` tells it.
    pub fn new(
        program: impl Into<OsString>,
        arguments: impl IntoIterator<Item: Into<OsString>>,
        dialect: Dialect,
        rules: Rules,
    ) -> Self {
        let words = [program.into()].into_iter().chain(arguments.into_iter().map(Into::into)).collect();
        Self { words, dialect, rules, timeout: Duration::from_secs(30), is_dismissed: || false }
    }

    /// The same with this long for any one answer, and not 30 seconds. The first includes the program's start.
    #[must_use]
    pub fn with_timeout(self, timeout: Duration) -> Self {
        Self { timeout, ..self }
    }

    /// The same, giving up on an answer once this says that the run is being stopped.
    #[must_use]
    pub fn until(self, is_dismissed: fn() -> bool) -> Self {
        Self { is_dismissed, ..self }
    }
}
