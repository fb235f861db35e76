//! Finds and opens logs for every command that reads them.

use super::rules::RulesArgs;
use crate::cli::input;
use crate::cli::output::{self, Usage};
use crate::riichi::RuleChanges;
use crate::riichi::logs::files::LogFile;
use crate::riichi::logs::{self, Fault, Log, ReadError, Remark, Unsupported};
use crate::run::{Ending, Given, NoThreads, Receipt, Runner, Task};
use anyhow::{Context, Result, bail};
use std::path::{Path, PathBuf};

/// Which game is meant, and by what rules.
#[derive(clap::Args)]
pub struct OneGame {
    /// One of several games, counted from 1 as `check` names them
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    pub game: Option<u64>,
    #[command(flatten)]
    pub rules: RulesArgs,
}

impl OneGame {
    /// The game in these files, folders or addresses. Logs of its consecutive rounds are joined.
    pub fn open(&self, arguments: &[PathBuf]) -> Result<Log> {
        let (wanted, mut count, mut found) = (self.game.unwrap_or(1), 0, None);
        for game in games(arguments, &self.rules.changes()?) {
            let Game { log, .. } = game?;
            count += 1;
            if count > wanted {
                let advice = "pick one with --game N, from 1, or have `convert --out DIR` write them all";
                bail!("{} holds several games; {advice}", names(arguments));
            }
            found = Some(log);
            if self.game == Some(count) {
                break;
            }
        }
        let beyond = || Usage(format!("--game is {wanted}, and {} holds {count}", names(arguments))).into();
        found.filter(|_| count == wanted).ok_or_else(beyond)
    }
}

/// One game, from one log or from logs of its consecutive rounds.
pub struct Game {
    pub log: Log,
    /// Its file, if that is on disk and holds this game and no more.
    pub own_file: Option<PathBuf>,
    pub is_joined: bool,
}

/// The games in these files, folders or addresses, in order. A file that cannot be read gives a [`Trouble`].
pub fn games(arguments: &[PathBuf], changes: &RuleChanges) -> impl Iterator<Item = Result<Game>> {
    let of_file = |file: LogFile| match games_in(&file, changes).with_context(|| name(file.path())) {
        Err(error) => vec![Err(error)],
        Ok(logs) => {
            let own_file = (logs.len() == 1 && !file.is_zipped()).then(|| file.path().to_owned());
            logs.into_iter()
                .map(|log| Ok(Game { log, own_file: own_file.clone(), is_joined: false }))
                .collect()
        }
    };
    let (mut parts, mut ahead) = (files(arguments).flat_map(of_file), None);
    std::iter::from_fn(move || {
        let mut game = match ahead.take().or_else(|| parts.next())? {
            Ok(game) => game,
            error => return Some(error),
        };
        while ahead.is_none()
            && let Some(part) = parts.next()
        {
            ahead = part.map(|part| Some(Game { log: game.log.join(part.log)?, ..part })).transpose();
            if ahead.is_none() {
                (game.own_file, game.is_joined) = (None, true);
            }
        }
        Some(Ok(game))
    })
}

/// Says what was mended in a log, or passed over.
pub fn warn(name: &str, remarks: &[Remark]) {
    remarks.iter().for_each(|remark| output::message(format_args!("warning: {name}: {remark}")));
}

/// What messages call these logs together.
pub fn names(arguments: &[PathBuf]) -> String {
    let more = if arguments.len() > 1 { " with the others" } else { "" };
    format!("{}{more}", name(&arguments[0]))
}

/// The files that the arguments stand for. A folder without any stands for itself, to be reported.
fn files(arguments: &[PathBuf]) -> impl Iterator<Item = LogFile> {
    arguments.iter().flat_map(|argument| {
        let mut files = logs::files::within(argument).peekable();
        let empty_folder = files.peek().is_none().then(|| argument.clone().into());
        files.chain(empty_folder)
    })
}

fn games_in(file: &LogFile, changes: &RuleChanges) -> Result<Vec<Log>, Trouble> {
    let unreadable = |error: anyhow::Error| match std::fs::read_dir(file.path()) {
        Ok(_) => Trouble::File("the folder holds no log".into()),
        Err(_) => Trouble::File(error.root_cause().to_string()),
    };
    let logs = Log::read_all(&bytes(file).map_err(unreadable)?).map_err(Trouble::Read)?;
    logs.into_iter()
        .map(|log| log.with_rules(changes).map_err(|error| Trouble::File(error.to_string())))
        .collect()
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

fn bytes(file: &LogFile) -> Result<Vec<u8>> {
    let argument = file.path();
    if file.is_zipped() {
        return Ok(file.bytes()?);
    }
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
    Fault(#[from] Fault),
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
    /// Files, folders or zips of logs from Tenhou, Mahjong Soul or MJAI, or addresses that hold a log
    #[arg(value_name = "LOG", default_value = "-")]
    logs: Vec<PathBuf>,
    #[command(flatten)]
    rules: RulesArgs,
    /// How many threads read, at most 1024; 0 is one for each core
    #[arg(long, value_name = "T", default_value = "0", value_parser = clap::value_parser!(u16).range(..=1024))]
    threads: u16,
}

impl Logs {
    pub fn each<T: Send>(
        &self,
        work: impl Fn(&Log) -> Result<T, Fault> + Sync,
        show: impl FnMut(&Outcome<T>) -> Result<()>,
    ) -> Result<()> {
        each(&self.logs, &self.rules, self.threads, |_, log| Ok(work(log)?), show)
    }
}

/// Does `work` for every game on all the threads, and shows the outcomes in order, in flat memory.
/// `work` is told the game's file, and its number if that holds several.
pub fn each<T: Send>(
    arguments: &[PathBuf],
    rules: &RulesArgs,
    threads: u16,
    work: impl Fn((&LogFile, Option<usize>), &Log) -> Result<T, Trouble> + Sync,
    mut show: impl FnMut(&Outcome<T>) -> Result<()>,
) -> Result<()> {
    let changes = rules.changes()?;
    let outcomes = |source: &LogFile| match games_in(source, &changes) {
        Err(trouble) => vec![Outcome { file: name(source.path()), game: None, result: Err(trouble) }],
        Ok(logs) => {
            let games = (1..).map(|game| (logs.len() > 1).then_some(game));
            let outcome =
                |(log, game)| Outcome { file: name(source.path()), game, result: work((source, game), log) };
            logs.iter().zip(games).map(outcome).collect()
        }
    };
    let read_task = |task: &Task<'_, Vec<LogFile>>, done: &mut Vec<Vec<Outcome<T>>>| {
        done.extend(task.wanted().zip(&task.input).map(|(_, file)| outcomes(file)));
        Ok::<(), NoThreads>(())
    };
    let (runner, mut shown) = (Runner { threads: threads.into(), unit: 1, held: (256, 8192) }, Ok(()));
    let watch = |files: &[Vec<Outcome<T>>]| {
        shown = files.iter().flatten().try_for_each(&mut show);
        if shown.is_ok() { Receipt::Continue } else { Receipt::Stop }
    };
    if let Ending::Failed(NoThreads { threads, reason }) =
        runner.run(Given::new(0, files(arguments)), || read_task, watch)
    {
        bail!("cannot start {threads} threads: {reason}");
    }
    shown
}
