//! Follows a run of any game: shows its progress, writes its files, and ends it with nothing lost.

use super::figures::{counted, grouped};
use super::signals::{self, INTERRUPTED_STATUS, interrupted};
use super::sink::Sink;
use crate::cli::output::{self, NewFile, Reported, is_closed_output};
use anyhow::{Error, Result};
use indicatif::{ProgressBar, ProgressStyle};
use std::fmt::{self, Display};
use std::io::Write;
use std::ops::ControlFlow;
use std::time::Instant;

pub struct Watcher<G> {
    /// Those that still work.
    sinks: Vec<Box<dyn Sink<G>>>,
    progress: ProgressBar,
    started: Instant,
    games: u64,
    failures: Vec<Error>,
    /// Whether a sink was standard output, and its reader has gone.
    output_closed: bool,
}

impl<G> Watcher<G> {
    /// `games` is how many are to come, if that is known.
    pub fn start(sinks: Vec<Box<dyn Sink<G>>>, games: Option<u64>) -> Result<Self> {
        signals::listen()?;
        let (progress, template) = match games {
            Some(games) => (ProgressBar::new(games), "{bar:32} {human_pos} of {human_len} games, {eta} left"),
            None => (ProgressBar::no_length(), "{spinner} {human_pos} games"),
        };
        progress.set_style(ProgressStyle::with_template(template)?);
        let started = Instant::now();
        Ok(Self { sinks, progress, started, games: 0, failures: Vec::new(), output_closed: false })
    }

    /// Takes some games, and breaks after a signal or if a file cannot be written.
    pub fn watch(&mut self, games: &[G]) -> ControlFlow<()> {
        self.write(games)?;
        if interrupted() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    /// Like [`watch`](Self::watch), for a run that hears signals in another way.
    pub fn write(&mut self, games: &[G]) -> ControlFlow<()> {
        self.games += games.len() as u64;
        self.progress.inc(games.len() as u64);
        let mut errors = Vec::new();
        self.sinks.retain_mut(|sink| sink.add(games).map_err(|error| errors.push(error)).is_ok());
        errors.into_iter().for_each(|error| self.fail(error));
        if self.failures.is_empty() && !self.is_unheard() {
            ControlFlow::Continue(())
        } else {
            ControlFlow::Break(())
        }
    }

    /// Notes a failure, for [`finish`](Self::finish) to report.
    pub fn fail(&mut self, error: Error) {
        if is_closed_output(&error) {
            self.output_closed = true;
        } else {
            self.failures.push(error);
        }
    }

    /// Whether nothing that the run makes can reach anybody.
    fn is_unheard(&self) -> bool {
        self.output_closed && self.sinks.is_empty()
    }

    /// Gives the files their names, and then has `report` print the summary, whatever else went wrong.
    pub fn finish(mut self, rest: Option<Rest>, report: impl FnOnce() -> Result<()>) -> Result<()> {
        self.progress.finish_and_clear();
        if self.is_unheard() && self.failures.is_empty() {
            return Ok(());
        }
        let named = self.name_files();
        let seconds = self.started.elapsed().as_secs_f64();
        let speed = match self.games as f64 / seconds {
            speed if speed < 10.0 => format!("{speed:.2}"),
            speed => grouped(speed as u64),
        };
        output::message(format_args!(
            "Played {} in {seconds:.2} s: {speed} a second.",
            counted(self.games, "game")
        ));
        report().unwrap_or_else(|error| self.fail(error));

        self.failures.iter().for_each(|error| output::message(format_args!("error: {error:#}")));
        let failed = !self.failures.is_empty();
        if let Some(rest) = &rest {
            if named > 0 {
                output::message("Give the rest of the run new file names, or it will replace these games.");
            }
            let word = if failed { "Stopped" } else { "Interrupted" };
            output::message(format_args!("{word}. The rest of the run is {rest}"));
        }
        match (failed, rest) {
            (true, _) => Err(Reported(1).into()),
            (false, Some(_)) => Err(Reported(INTERRUPTED_STATUS).into()),
            (false, None) => Ok(()),
        }
    }

    /// Returns how many files were to be named.
    fn name_files(&mut self) -> usize {
        // All are written out before any is named, so that a full disk replaces none.
        let mut files: Vec<NewFile> = Vec::new();
        for sink in std::mem::take(&mut self.sinks) {
            let flushed = |mut file: NewFile| Ok(file.flush().map(|()| file)?);
            match sink.close().and_then(|file| file.map(flushed).transpose()) {
                Ok(file) => files.extend(file.filter(NewFile::is_draft)),
                Err(error) => self.fail(error),
            }
        }
        let (count, failed) = (files.len(), !self.failures.is_empty());
        for file in files {
            let result = match failed {
                true if self.games == 0 => Ok(()),
                true => file.salvage().map(|path| {
                    output::message(format_args!("The finished games are in {}", path.display()));
                }),
                false => file.commit(),
            };
            result.unwrap_or_else(|error| self.fail(error));
        }
        if failed && self.games == 0 { 0 } else { count }
    }
}

impl<G> Drop for Watcher<G> {
    fn drop(&mut self) {
        self.progress.finish_and_clear();
    }
}

/// The games that a run did not get to. It prints as the options that play them.
pub struct Rest {
    seed: Option<u64>,
    first_game: u64,
    end: Option<u64>,
}

impl Rest {
    /// For a run that stopped before `next_game`, if it did. `end` is where it was to stop.
    pub fn of(next_game: Option<u64>, seed: Option<u64>, end: Option<u64>) -> Option<Self> {
        next_game.map(|first_game| Self { seed, first_game, end })
    }
}

impl Display for Rest {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.seed.map_or(Ok(()), |seed| write!(f, "--seed {seed} "))?;
        write!(f, "--first-game {}", self.first_game)?;
        self.end.map_or(Ok(()), |end| write!(f, " --games {}", end - self.first_game))
    }
}
