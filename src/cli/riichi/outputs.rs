//! The files that a run of riichi games writes, and how such a run ends.

use crate::cli::runs::{Span, Watcher, check_target, interrupted};
use crate::riichi::Rules;
use crate::riichi::simulation::{LogFolder, Played, Unfinished};
use crate::run::file::{Identity, Rows, Sink};
use anyhow::Result;
use std::ops::Range;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Files {
    /// Write one CSV row for each game to this file
    #[arg(long, value_name = "CSV")]
    results: Option<PathBuf>,
    /// Write game N's MJAI log as N.jsonl in this folder, which must hold no other run
    #[arg(long, value_name = "DIR")]
    logs: Option<PathBuf>,
    /// Compress the logs, as N.jsonl.gz
    #[arg(long, requires = "logs")]
    gzip: bool,
}

impl Files {
    /// Opens the files for these games. The run must be set up for the folder.
    pub fn open(
        &self,
        rules: Rules,
        seed: u64,
        players: &[&str],
        games: &Range<u64>,
    ) -> Result<(Watcher<Played>, Option<LogFolder>)> {
        let (logs, results) = (self.logs.as_deref(), self.results.as_deref());
        check_target("--logs", logs, &[])?;
        check_target("--results", results, &[("the --logs", logs)])?;
        let folder = logs.map(|path| LogFolder::create(path, self.gzip, rules, seed, players)).transpose()?;
        let mut sinks: Vec<Box<dyn Sink<Played>>> = Vec::new();
        if let Some(path) = results {
            if let Some(Identity::File(real)) = Identity::of(path).filter(|_| logs.is_some())
                && LogFolder::is_log_name(&real)
            {
                let namesake = logs.zip(real.file_name()).map(|(folder, name)| folder.join(name));
                check_target("--results", results, &[("one of the --logs", namesake.as_deref())])?;
            }
            sinks.push(Box::new(Rows::create(path, &Played::columns(rules.seats()).join(","), write_row)?));
        }
        sinks.extend(folder.clone().map(|folder| Box::new(folder) as _));
        Ok((Watcher::start(sinks, Span::seeded(seed, games))?, folder))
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
