//! The files that a run of riichi games writes, and how such a run ends.

use crate::cli::output::NewFile;
use crate::cli::runs::{Rows, Sink, Watcher, check_target, interrupted};
use crate::riichi::simulation::{LogFolder, Played, Unfinished};
use anyhow::Result;
use std::ops::Range;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Files {
    /// Write one CSV row for each game to this file
    #[arg(long, value_name = "CSV")]
    results: Option<PathBuf>,
    /// Write game N's MJAI log as N.jsonl in this folder
    #[arg(long, value_name = "DIR")]
    logs: Option<PathBuf>,
    /// Compress the logs, as N.jsonl.gz
    #[arg(long, requires = "logs")]
    gzip: bool,
}

impl Files {
    /// Opens the files for these games. The run must be set up for the folder.
    pub fn open(&self, games: &Range<u64>) -> Result<(Watcher<Played>, Option<LogFolder>)> {
        check_target("--logs", self.logs.as_deref(), &[])?;
        check_target("--results", self.results.as_deref(), &[("the --logs", self.logs.as_deref())])?;
        let folder =
            self.logs.as_deref().map(|path| LogFolder::create(path, self.gzip, games.start)).transpose()?;
        let mut sinks: Vec<Box<dyn Sink<Played>>> = Vec::new();
        if let Some(path) = &self.results {
            sinks.push(Box::new(Rows::create(path, &Played::columns().join(","), write_row)?));
        }
        sinks.extend(folder.clone().map(|folder| Box::new(folder) as _));
        Ok((Watcher::start(sinks, Some(games.end - games.start))?, folder))
    }
}

impl Sink<Played> for LogFolder {
    fn add(&mut self, games: &[Played]) -> Result<()> {
        games.iter().try_for_each(|game| self.write(game))
    }

    fn close(self: Box<Self>) -> Result<Option<NewFile>> {
        Ok(None)
    }
}

fn write_row(game: &Played, row: &mut Vec<u8>) {
    let mut digits = itoa::Buffer::new();
    row.extend(digits.format(game.number()).as_bytes());
    for figure in game.row() {
        row.push(b',');
        row.extend(digits.format(figure).as_bytes());
    }
    row.push(b'\n');
}

/// The summary of the finished games. A failure goes to the watcher, unless it came of a signal, which
/// dismisses the bots.
pub fn finished<S>(run: Result<S, Unfinished<S>>, watcher: &mut Watcher<Played>) -> S {
    run.unwrap_or_else(|unfinished| {
        if !interrupted() {
            watcher.fail(unfinished.error.into());
        }
        *unfinished.summary
    })
}
