//! Single games, records, and runs of many games.

pub mod log;
pub mod run;
mod watcher;

use crate::convert::{invalid, names, strings, unknown};
use pyo3::prelude::*;
use std::io;
use std::path::Path;
use suitwise::cli::output::NewFile;
use suitwise::game::{Engine, Player, Wall};
use suitwise::record::{Header, Writer};

/// A policy for each of `N` seats, or one for all of them.
pub fn players<const N: usize>(value: &Bound<'_, PyAny>) -> PyResult<[Player; N]> {
    let players = names(value)?.iter().map(|name| player(name)).collect::<PyResult<Vec<_>>>()?;
    match &players[..] {
        [one] => Ok([one; N].map(Player::clone)),
        all => {
            let refusal = invalid(format!("{} policies; expected {N}, or one for all", all.len()));
            players.try_into().map_err(|_| refusal)
        }
    }
}

pub fn player(name: &str) -> PyResult<Player> {
    name.parse().map_err(invalid)
}

fn engine(name: &str) -> PyResult<Engine> {
    let found = Engine::ALL.iter().copied().find(|engine| engine.name().eq_ignore_ascii_case(name));
    found.ok_or_else(|| unknown("engine", name, Engine::ALL.iter().map(|engine| engine.name())))
}

/// From text, or from a list of names, each of which then counts as a line.
fn read_wall(value: &Bound<'_, PyAny>) -> PyResult<Wall> {
    strings(value)?.join("\n").parse().map_err(invalid)
}

/// The `OSError` that suits the cause.
fn os_error(error: anyhow::Error) -> PyErr {
    let kind = error.root_cause().downcast_ref().map_or(io::ErrorKind::Other, io::Error::kind);
    io::Error::new(kind, format!("{error:#}")).into()
}

/// A record that takes its name only once it is whole.
struct Record(Writer<NewFile>);

impl Record {
    fn create(path: &Path, header: &Header) -> PyResult<Self> {
        Ok(Self(Writer::new(NewFile::create(path).map_err(os_error)?, header)?))
    }

    fn finish(self) -> PyResult<()> {
        self.0.finish()?.commit().map_err(os_error)
    }
}
