//! What is kept of the contest's games: a record, and a row of results.

use crate::files::os_error;
use crate::watcher::Keeper;
use pyo3::prelude::*;
use std::path::Path;
use suitwise::game::{Outcome, Seat};
use suitwise::record::{Header, NewFile, Writer};
use suitwise::simulation::Played;

/// A record that takes its name only once it is whole.
pub struct Record(Writer<NewFile>);

impl Record {
    pub fn create(path: &Path, header: &Header) -> PyResult<Self> {
        Ok(Self(Writer::new(NewFile::create(path).map_err(os_error)?, header)?))
    }
}

impl Keeper for Record {
    type Played = Played;
    type Figure = u8;

    /// The outcome, the winner, the discarder, turns, chows and pongs. Seat 4 is nobody.
    fn figures(game: &Played) -> impl IntoIterator<Item = u8> {
        let (outcome, seat) =
            (game.outcome(), |seat: Option<Seat>| seat.map_or(4, |seat| seat.index() as u8));
        let kind = match outcome {
            Outcome::SelfDrawn { .. } => 0,
            Outcome::Ron { .. } => 1,
            Outcome::Draw => 2,
        };
        [kind, seat(outcome.winner()), seat(outcome.discarder()), game.turns(), game.chows(), game.pongs()]
    }

    fn write(&mut self, game: &Played) -> PyResult<()> {
        Ok(self.0.write(game.number(), game.log().expect("a run with a record keeps logs"))?)
    }

    fn finish(self) -> PyResult<()> {
        self.0.finish()?.commit().map_err(os_error)
    }

    fn salvage(self, py: Python<'_>, error: &PyErr) {
        if let Some(path) = self.0.finish().ok().and_then(|file| file.salvage().ok()) {
            // The error matters more than these, which Python 3.10 or a user's own class may refuse.
            let _ = error.value(py).setattr("record", path.as_os_str());
            let _ = error
                .value(py)
                .call_method1("add_note", (format!("the finished games are in {}", path.display()),));
        }
    }
}
