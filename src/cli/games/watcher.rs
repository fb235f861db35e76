//! Follows a run: shows its progress, writes its files, and stops it on Ctrl-C.

use super::super::output::{self, NewFile, Reported};
use super::report::{counted, grouped};
use super::targets::check_target;
use crate::game::Seat;
use crate::record::{Header, Writer};
use crate::simulation::Played;
use anyhow::Result;
use indicatif::{ProgressBar, ProgressStyle};
use std::io::Write;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

/// The shell's convention for a program ended by Ctrl-C.
const INTERRUPTED_STATUS: u8 = 130;

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

pub fn interrupted() -> bool {
    INTERRUPTED.load(Ordering::Relaxed)
}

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
}

pub struct Watcher {
    results: Option<NewFile>,
    record: Option<Writer<NewFile>>,
    rows: Vec<u8>,
    progress: ProgressBar,
    started: Instant,
    games: u64,
    failure: Option<anyhow::Error>,
}

impl Watcher {
    /// `games` is how many are to come, if that is known. `header` heads the record, if one is wanted.
    pub fn start(files: &Files, header: &Header, games: Option<u64>) -> Result<Self> {
        // The first Ctrl-C lets the run wind up, and a later one ends it at once. Programs such as `timeout`
        // send each signal twice.
        let mut first = None;
        ctrlc::set_handler(move || {
            INTERRUPTED.store(true, Ordering::Relaxed);
            if first.get_or_insert_with(Instant::now).elapsed() > Duration::from_secs(1) {
                std::process::exit(INTERRUPTED_STATUS.into());
            }
        })?;
        let mut results = files.results.as_deref().map(NewFile::create).transpose()?;
        if let Some(file) = &mut results {
            file.write_all(b"game,outcome,winner,discarder,turns,chows,pongs\n")?;
        }
        let record = files.record.as_deref().map(NewFile::create).transpose()?;
        let record = record.map(|file| Writer::new(file, header)).transpose()?;
        let (progress, template) = match games {
            Some(games) => (ProgressBar::new(games), "{bar:32} {human_pos} of {human_len} games, {eta} left"),
            None => (ProgressBar::no_length(), "{spinner} {human_pos} games"),
        };
        progress.set_style(ProgressStyle::with_template(template)?);
        Ok(Self {
            results,
            record,
            rows: Vec::new(),
            progress,
            started: Instant::now(),
            games: 0,
            failure: None,
        })
    }

    pub fn watch(&mut self, played: &[Played]) -> ControlFlow<()> {
        self.games += played.len() as u64;
        self.progress.inc(played.len() as u64);
        self.failure = self.write(played).err();
        if self.failure.is_some() || interrupted() {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    }

    fn write(&mut self, played: &[Played]) -> Result<()> {
        if let Some(file) = &mut self.results {
            self.rows.clear();
            played.iter().for_each(|game| write_row(game, &mut self.rows));
            file.write_all(&self.rows)?;
        }
        if let Some(record) = &mut self.record {
            for game in played {
                record.write(game.number(), game.log().expect("a recorded run keeps its logs"))?;
            }
        }
        Ok(())
    }

    /// Gives the files their names, after a run that did not fail.
    pub fn finish(mut self) -> Result<()> {
        self.progress.finish_and_clear();
        self.failure.take().map_or(Ok(()), Err)?;
        // Both are written out before either is named, so that a full disk replaces neither.
        let record = self.record.take().map(Writer::finish).transpose()?;
        self.results.as_mut().map(NewFile::flush).transpose()?;
        [record, self.results.take()].into_iter().flatten().try_for_each(NewFile::commit)?;
        let seconds = self.started.elapsed().as_secs_f64();
        let (games, speed) = (counted(self.games, "game"), grouped((self.games as f64 / seconds) as u64));
        output::message(format_args!("Played {games} in {seconds:.2} s: {speed} a second."));
        Ok(())
    }
}

impl Drop for Watcher {
    fn drop(&mut self) {
        self.progress.finish_and_clear();
    }
}

/// The end of a command whose run stopped before `next_game`, if it did. `end` is where it was to stop.
pub fn exit(next_game: Option<u64>, seed: Option<u64>, end: Option<u64>) -> Result<()> {
    let Some(next) = next_game else { return Ok(()) };
    let seed = seed.map_or(String::new(), |seed| format!("--seed {seed} "));
    let games = end.map_or(String::new(), |end| format!(" --games {}", end - next));
    output::message(format_args!("Interrupted. The rest of the run is {seed}--first-game {next}{games}"));
    Err(Reported(INTERRUPTED_STATUS).into())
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
