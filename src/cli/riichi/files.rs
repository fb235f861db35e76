//! Finds and opens logs for every command that reads them.

use crate::cli::input;
use crate::cli::options::spelled;
use crate::riichi::logs::{self, Fault, Log, ReadError, Unsupported};
use crate::riichi::{Length, Rules};
use crate::run::{Ending, Given, NoThreads, Runner, Task};
use crate::scoring::Preset;
use anyhow::{Context, Result, bail};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

/// Rules in place of a log's own.
#[derive(Clone, Copy, Default, clap::Args)]
pub struct Overrides {
    /// Whose rules the game was played by [default: the log's own, or else Tenhou's]
    #[arg(long, value_name = "NAME", value_parser = spelled(Preset::ALL, Preset::name, Preset::from_name))]
    rules: Option<Preset>,
    /// How long the game was to be [default: the log's own length, or else the one that it fits]
    #[arg(long, value_parser = spelled(Length::ALL, Length::name, Length::from_name))]
    length: Option<Length>,
}

impl Overrides {
    fn apply(self, log: Log) -> Log {
        if self.rules.is_none() && self.length.is_none() {
            return log;
        }
        let rules = self.rules.map_or(log.rules(), Rules::new);
        let length = self.length.unwrap_or(log.rules().length());
        log.with_rules(rules.with_length(length))
    }

    /// The one game in a file, on standard input for `-`, or in a tenhou.net/6 address.
    pub fn open(self, argument: &Path) -> Result<Log> {
        let bytes = bytes(argument)?;
        Ok(self.apply(Log::read(&bytes).with_context(|| name(argument))?))
    }
}

fn address(argument: &Path) -> Option<&str> {
    argument.to_str().filter(|text| logs::is_address(text))
}

/// What messages call a log.
pub fn name(argument: &Path) -> String {
    match address(argument) {
        Some(address) if address.chars().count() > 40 => format!("{address:.37}..."),
        _ if argument == Path::new("-") => "standard input".into(),
        _ => argument.display().to_string(),
    }
}

fn bytes(argument: &Path) -> Result<Vec<u8>> {
    if let Some(address) = address(argument) {
        return Ok(address.into());
    }
    let (name, file) = input::open(Some(argument), "a log")?;
    logs::files::bytes_of(file).with_context(|| format!("cannot read {name}"))
}

/// Why nothing came of a log.
#[derive(Clone, Debug, thiserror::Error)]
pub enum Trouble {
    #[error("{0}")]
    File(String),
    #[error(transparent)]
    Read(ReadError),
    #[error(transparent)]
    Fault(Fault),
}

impl Trouble {
    pub fn unsupported(&self) -> Option<Unsupported> {
        match self {
            Self::File(_) => None,
            Self::Read(error) => error.unsupported(),
            Self::Fault(fault) => fault.unsupported(),
        }
    }
}

/// What came of one game, or of a file in which none could be read.
pub struct Outcome<T> {
    pub file: String,
    /// From 1, in a file of several games.
    pub game: Option<usize>,
    pub result: Result<T, Trouble>,
}

impl<T> Outcome<T> {
    pub fn label(&self) -> String {
        self.game.map_or_else(|| self.file.clone(), |game| format!("{}, game {game}", self.file))
    }
}

#[derive(clap::Args)]
pub struct Logs {
    /// Files or folders of mjlog, tenhou.net/6 or MJAI logs, gzipped or not, or addresses that hold a log
    #[arg(value_name = "LOG", default_value = "-")]
    logs: Vec<PathBuf>,
    #[command(flatten)]
    overrides: Overrides,
    /// How many threads read, at most 1024; 0 is one for each core
    #[arg(long, value_name = "T", default_value = "0", value_parser = clap::value_parser!(u16).range(..=1024))]
    threads: u16,
}

impl Logs {
    /// Does `work` for every game on all the threads, and shows the outcomes in order, in flat memory.
    pub fn each<T: Send>(
        &self,
        work: impl Fn(&Log) -> Result<T, Fault> + Sync,
        mut show: impl FnMut(&Outcome<T>) -> Result<()>,
    ) -> Result<()> {
        let paths = self.logs.iter().flat_map(|argument| {
            let mut files = logs::files::within(argument).peekable();
            let empty_folder = files.peek().is_none().then(|| argument.clone());
            files.chain(empty_folder)
        });
        let read_task = |task: &Task<'_, Vec<PathBuf>>, done: &mut Vec<Vec<Outcome<T>>>| {
            done.extend(task.wanted().zip(&task.input).map(|(_, path)| self.outcomes(path, &work)));
            Ok::<(), NoThreads>(())
        };
        let (runner, mut shown) =
            (Runner { threads: self.threads.into(), unit: 1, held: (256, 8192) }, Ok(()));
        let watch = |files: &[Vec<Outcome<T>>]| {
            shown = files.iter().flatten().try_for_each(&mut show);
            if shown.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        };
        if let Ending::Failed(NoThreads { threads, reason }) =
            runner.run(Given::new(0, paths), || read_task, watch)
        {
            bail!("cannot start {threads} threads: {reason}");
        }
        shown
    }

    fn outcomes<T>(&self, path: &Path, work: impl Fn(&Log) -> Result<T, Fault>) -> Vec<Outcome<T>> {
        let unreadable = |error: anyhow::Error| match std::fs::read_dir(path) {
            Ok(_) => Trouble::File("the folder holds no log".into()),
            Err(_) => Trouble::File(error.root_cause().to_string()),
        };
        let read =
            bytes(path).map_err(unreadable).and_then(|bytes| Log::read_all(&bytes).map_err(Trouble::Read));
        match read {
            Err(trouble) => vec![Outcome { file: name(path), game: None, result: Err(trouble) }],
            Ok(logs) => {
                let several = logs.len() > 1;
                let outcome = |(log, game)| Outcome {
                    file: name(path),
                    game: several.then_some(game),
                    result: work(&self.overrides.apply(log)).map_err(Trouble::Fault),
                };
                logs.into_iter().zip(1..).map(outcome).collect()
            }
        }
    }
}
