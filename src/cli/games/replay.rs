//! `replay`

use crate::cli::input;
use crate::cli::output::{self, Content, NewFile};
use crate::cli::runs::figures::grouped;
use crate::cli::runs::{check_target, count};
use crate::record::{Reader, SavedGame};
use anyhow::{Context, Result, anyhow};
use std::io::{Read, Write};
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub struct Args {
    /// A file that --record wrote [default: standard input]
    file: Option<PathBuf>,
    /// Only the game of this number, as in --results [default: all, or for --html the first]
    #[arg(long, value_name = "N", value_parser = count)]
    game: Option<u64>,
    /// Write a web page of one game to this file, or - for standard output
    #[arg(long, value_name = "OUT")]
    html: Option<PathBuf>,
}

pub fn run(args: &Args) -> Result<()> {
    let source = args.file.as_deref().unwrap_or(Path::new("-"));
    let page_file = args.html.as_deref().filter(|&path| path != Path::new("-"));
    check_target("--html", page_file, &[("the record", Some(source))])?;
    let mut record = Record::open(source)?;
    match (args.game, &args.html) {
        (None, None) => print_all(record),
        (Some(_), None) => {
            output::print(record.pick(args.game)?.log())?;
            record.check_rest()
        }
        (_, Some(_)) => write_page(record, args.game, page_file),
    }
}

fn print_all(Record { name, mut reader }: Record) -> Result<()> {
    let mut out = output::stdout();
    let printed =
        reader.try_for_each(|game| Ok(write!(out, "{}", game.with_context(|| name.clone())?.log())?));
    out.flush()?;
    printed
}

fn write_page(mut record: Record, number: Option<u64>, path: Option<&Path>) -> Result<()> {
    let game = record.pick(number)?;
    record.check_rest()?;
    match path {
        Some(path) => {
            let mut file = NewFile::create(path, Content::Page)?;
            write!(file, "{}", game.page())?;
            file.commit()?;
        }
        None => output::print(game.page())?,
    }
    if number.is_none() && record.reader.games_read() > 1 {
        let (holds, shown) = (record.contents(), game.number());
        output::message(format_args!("{holds}. The page shows game {shown}; --game N picks another."));
    }
    Ok(())
}

struct Record {
    name: String,
    reader: Reader<Box<dyn Read>>,
}

impl Record {
    fn open(path: &Path) -> Result<Self> {
        let (name, source) = input::open(Some(path), "a record")?;
        Ok(Self { reader: Reader::new(source).with_context(|| name.clone())?, name })
    }

    /// The game of this number, or the first.
    fn pick(&mut self, number: Option<u64>) -> Result<SavedGame> {
        let game = match number {
            Some(number) => self.reader.skip_to(number),
            None => self.reader.next().transpose(),
        };
        game.with_context(|| self.name.clone())?.ok_or_else(|| match number {
            Some(number) => anyhow!("there is no game {number}: {}", self.contents()),
            None => anyhow!(self.contents()),
        })
    }

    fn check_rest(&mut self) -> Result<()> {
        self.reader.skip_to_end().with_context(|| self.name.clone())
    }

    /// What the record holds, once it has been read to its end.
    fn contents(&self) -> String {
        let (name, games) = (&self.name, self.reader.games_read());
        match self.reader.numbers_read().map(|numbers| numbers.into_inner()) {
            None => format!("{name} holds no games"),
            Some((only, _)) if games == 1 => format!("{name} holds only game {only}"),
            Some((low, high)) => format!("{name} holds {} games, numbered {low} to {high}", grouped(games)),
        }
    }
}
