//! The files that a run of the contest's game writes.

use crate::cli::runs::{Span, Watcher, check_target};
use crate::game::Seat;
use crate::record::{Header, RecordFile};
use crate::run::file::{Rows, Sink};
use crate::simulation::Played;
use anyhow::Result;
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub struct Files {
    /// Write one CSV row for each game to this file
    #[arg(long, value_name = "CSV")]
    results: Option<PathBuf>,
    /// Save every game to this file, which `replay` reads
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
}

impl Files {
    /// Refuses files that would replace each other, or the walls in `input`.
    pub fn check(&self, input: Option<&Path>) -> Result<()> {
        let (results, record) = (self.results.as_deref(), self.record.as_deref());
        check_target("--results", results, &[("the walls", input)])?;
        check_target("--record", record, &[("the walls", input), ("the --results", results)])
    }

    /// Whether the run must keep its logs.
    pub fn needs_logs(&self) -> bool {
        self.record.is_some()
    }

    /// Opens the files. `header` heads the record.
    pub fn watcher(&self, header: &Header, span: Span) -> Result<Watcher<Played>> {
        let mut sinks: Vec<Box<dyn Sink<Played>>> = Vec::new();
        if let Some(path) = &self.results {
            let heading = "game,outcome,winner,discarder,turns,chows,pongs";
            sinks.push(Box::new(Rows::create(path, heading, write_row)?));
        }
        if let Some(path) = &self.record {
            sinks.push(Box::new(RecordFile::create(path, header)?));
        }
        Watcher::start(sinks, span)
    }
}

fn write_row(game: &Played, row: &mut Vec<u8>) {
    let (outcome, mut digits) = (game.outcome(), itoa::Buffer::new());
    row.extend(digits.format(game.number()).as_bytes());
    row.push(b',');
    row.extend(outcome.name().as_bytes());
    for seat in [outcome.winner(), outcome.discarder()] {
        row.push(b',');
        row.extend(seat.map(|seat: Seat| b"ABCD"[seat.index()]));
    }
    for count in [game.turns(), game.chows(), game.pongs()] {
        row.push(b',');
        row.extend(digits.format(count).as_bytes());
    }
    row.push(b'\n');
}
