//! How to start another program's bot.

use super::guest::Guest;
use crate::riichi::Rules;
use crate::riichi::simulation::Player;
use std::ffi::OsString;
use std::sync::Arc;
use std::time::Duration;

/// How events and answers are laid out in lines.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialect {
    /// As on mjai.app: a line is an array of events, and every line is answered.
    Arrays,
    /// As Mortal speaks: a line is one event, and is answered only if the seat can act.
    Mortal,
}

/// A bot that is another program.
pub struct Program {
    /// The program and its arguments, which the seat will follow. There is at least one.
    pub words: Vec<OsString>,
    /// How it is spoken to.
    pub dialect: Dialect,
    /// Those of the run, which `start_game` tells it.
    pub rules: Rules,
    /// How long any one answer may take. The first includes the program's start.
    pub timeout: Duration,
    /// Whether the run is being stopped, so that no answer is worth waiting for.
    pub is_dismissed: fn() -> bool,
}

impl Program {
    /// Each thread starts a process for each seat that the player takes, and keeps it until the run ends.
    pub fn player(self, name: &str) -> Player {
        let program = Arc::new(self);
        Player::lasting(name, move || Box::new(Guest::new(Arc::clone(&program))))
    }
}
