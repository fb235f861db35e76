//! Follows a run of any game: shows its progress, writes its files, and ends it with nothing lost.

use super::figures::{counted, grouped};
use super::signals::{self, INTERRUPTED_STATUS, interrupted};
use crate::cli::output::{self, NewFile, Reported, is_closed_output};
use crate::run::Receipt;
use crate::run::file::Sink;
use anyhow::{Error, Result};
use indicatif::{ProgressBar, ProgressStyle};
use std::fmt::{self, Display};
use std::io;
use std::ops::Range;
use std::time::Instant;

pub struct Watcher<G> {
    /// Those that still work.
    sinks: Vec<Box<dyn Sink<G>>>,
    progress: ProgressBar,
    started: Instant,
    span: Span,
    /// Those that every output has.
    games: u64,
    /// Whether an output has lost games that were counted.
    is_spoilt: bool,
    failures: Vec<Error>,
    /// Whether a sink was standard output, and its reader has gone.
    output_closed: bool,
}

impl<G> Watcher<G> {
    pub fn start(sinks: Vec<Box<dyn Sink<G>>>, span: Span) -> Result<Self> {
        signals::listen()?;
        let (progress, template) = match span.end.map(|end| end - span.first_game) {
            Some(games) => (ProgressBar::new(games), "{bar:32} {human_pos} of {human_len} games, {eta} left"),
            None => (ProgressBar::no_length(), "{spinner} {human_pos} games"),
        };
        progress.set_style(ProgressStyle::with_template(template)?);
        let started = Instant::now();
        Ok(Self {
            sinks,
            progress,
            started,
            span,
            games: 0,
            is_spoilt: false,
            failures: Vec::new(),
            output_closed: false,
        })
    }

    /// Takes some games, unless a file cannot be written, and stops after a signal.
    pub fn watch(&mut self, games: &[G]) -> Receipt {
        match self.write(games) {
            Receipt::Continue if interrupted() => Receipt::Stop,
            receipt => receipt,
        }
    }

    /// Like [`watch`](Self::watch), for a run that hears signals in another way.
    pub fn write(&mut self, games: &[G]) -> Receipt {
        for mut sink in std::mem::take(&mut self.sinks) {
            let added = sink.add(games);
            if !added.as_ref().is_err_and(is_closed_output) {
                self.sinks.push(sink);
            }
            added.unwrap_or_else(|error| self.fail(error));
        }
        if !self.failures.is_empty() {
            let errors: Vec<Error> = self.sinks.iter_mut().filter_map(|sink| sink.undo().err()).collect();
            self.is_spoilt |= !errors.is_empty();
            self.failures.extend(errors);
            return Receipt::Refuse;
        }
        self.games += games.len() as u64;
        self.progress.inc(games.len() as u64);
        if self.is_unheard() { Receipt::Stop } else { Receipt::Continue }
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

    /// Gives the files their names, and then has `report` print the summary, unless a file lacks its games.
    /// `next_game` is that of a run that stopped early.
    pub fn finish(mut self, mut next_game: Option<u64>, report: impl FnOnce() -> Result<()>) -> Result<()> {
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
        if self.is_spoilt {
            next_game = Some(self.span.first_game);
        } else {
            report().unwrap_or_else(|error| self.fail(error));
        }
        let rest = next_game.map(|first_game| Span { first_game, ..self.span });

        let mut errors: Vec<String> = self.failures.iter().map(|error| format!("error: {error:#}")).collect();
        errors.dedup();
        errors.into_iter().for_each(output::message);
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
            let synced = |mut file: NewFile| Ok(file.sync().map(|()| file)?);
            match sink.close().and_then(|file| file.map(synced).transpose()) {
                Ok(file) => files.extend(file.filter(NewFile::is_draft)),
                Err(error) => {
                    // A pipe whose reader has gone was no place to keep games.
                    let is_pipe = error
                        .downcast_ref()
                        .is_some_and(|error: &io::Error| error.kind() == io::ErrorKind::BrokenPipe);
                    self.is_spoilt |= self.games > 0 && !is_pipe;
                    self.fail(error);
                }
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

/// The games of a run, or the rest of them. It prints as the options that play them.
#[derive(Clone, Copy)]
pub struct Span {
    /// None for given walls.
    pub seed: Option<u64>,
    pub first_game: u64,
    pub end: Option<u64>,
}

impl Span {
    pub const fn seeded(seed: u64, games: &Range<u64>) -> Self {
        Self { seed: Some(seed), first_game: games.start, end: Some(games.end) }
    }
}

impl Display for Span {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.seed.map_or(Ok(()), |seed| write!(f, "--seed {seed} "))?;
        write!(f, "--first-game {}", self.first_game)?;
        self.end.map_or(Ok(()), |end| write!(f, " --games {}", end - self.first_game))
    }
}
