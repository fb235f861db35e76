//! `suitwise distance`

use super::reader::{HandOptions, Reader};
use super::slips;
use crate::cli::input::{BadRow, Column, Lines, NotText, Sheet};
use crate::cli::output::{self, Usage};
use crate::{Distance, Form};
use anyhow::{Result, anyhow, bail};
use std::io::Write;
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
#[command(after_help = "The distance is the fewest tiles that must come: 0 is a win and 1 is ready.\n\n\
    Example: suitwise distance 123m456p789s1122z \"13m55z [777z] [123p] (9999s)\"")]
pub struct Args {
    /// Hands like 123m456p789s1122z; one with spaces goes in quotes
    #[arg(value_name = "HAND")]
    hands: Vec<String>,
    /// Read one hand a line; - is standard input, which is also read when no hand is given
    #[arg(long, short)]
    file: Option<PathBuf>,
    /// The file is a table: read the column with this heading, or with this number from 1
    #[arg(long, value_name = "NAME")]
    column: Option<Column>,
    /// Print the shanten number, which is the distance less one
    #[arg(long)]
    shanten: bool,
    /// Print "error" for a bad hand and go on; the exit status is then 1
    #[arg(long)]
    keep_going: bool,
    #[command(flatten)]
    options: HandOptions,
}

pub fn run(args: &Args) -> Result<()> {
    let reader = args.options.reader(Form::ALL);
    let reads_file = args.file.is_some() || args.hands.is_empty();
    if args.column.is_some() && !reads_file && !args.hands.iter().any(|hand| hand == "-") {
        bail!(Usage("--column reads a table; name its file with --file".into()));
    }
    let mut answers = Answers { args, reader, out: output::stdout(), failed: false };
    for (number, text) in (1..).zip(&args.hands) {
        match reader.distance(text) {
            Ok(distance) => answers.give(distance)?,
            Err(_) if text == "-" => answers.for_file(None)?,
            Err(error) => {
                let place = if args.hands.len() > 1 { format!("hand {number}: ") } else { String::new() };
                let hint = slips::about_bad_argument(reader, text, &args.hands);
                answers.refuse(anyhow!("{place}{}", hinted(error, hint)))?;
            }
        }
    }
    let note = slips::about_good_arguments(reader, &args.hands).filter(|_| !answers.failed);
    if reads_file {
        answers.for_file(args.file.as_deref())?;
    }
    answers.out.flush()?;
    note.into_iter().for_each(output::message);
    Ok(())
}

fn hinted(error: anyhow::Error, hint: Option<&str>) -> String {
    hint.map_or_else(|| error.to_string(), |hint| format!("{error} ({hint})"))
}

/// Ready-made, because a line that is put together byte by byte is slow to copy.
const DIGIT_LINES: &[[u8; 2]] = b"0\n1\n2\n3\n4\n5\n6\n7\n8\n9\n".as_chunks().0;

struct Answers<'a, W> {
    args: &'a Args,
    reader: Reader,
    out: W,
    failed: bool,
}

impl<W: Write> Answers<'_, W> {
    fn for_file(&mut self, path: Option<&Path>) -> Result<()> {
        let lines = Lines::open(path, "hands, one a line,")?;
        let name = lines.name().to_owned();
        let any = match &self.args.column {
            None => self.for_lines(lines)?,
            Some(column) => {
                self.for_table(Sheet::open(lines, column, |cell| slips::is_heading(self.reader, cell))?)?
            }
        };
        if !any {
            output::message(format_args!("warning: {name} holds no hands"));
        }
        Ok(())
    }

    /// Says whether there was a line to answer.
    fn for_lines(&mut self, mut lines: Lines) -> Result<bool> {
        let (reader, mut any) = (self.reader, false);
        loop {
            match lines.next_or_wait(|| self.out.flush()) {
                Ok(Some(ref line)) => match reader.distance(line.text) {
                    Ok(distance) => {
                        if !any && slips::joins_cells(reader, line.text) {
                            let note = line.error("the cells of a line are read as one hand");
                            output::message(format_args!("note: {}", hinted(note, Some(slips::USE_COLUMN))));
                        }
                        self.give(distance)?;
                    }
                    Err(error) => {
                        let hint = slips::could_be_a_row(reader, line.text).then_some(slips::USE_COLUMN);
                        self.refuse(line.error(hinted(error, hint)))?;
                    }
                },
                Ok(None) => return Ok(any),
                Err(error) if error.is::<NotText>() => self.refuse(error)?,
                Err(error) => return Err(error),
            }
            any = true;
        }
    }

    /// Says whether there was a row to answer.
    fn for_table(&mut self, mut table: Sheet) -> Result<bool> {
        let mut any = false;
        loop {
            match table.next_or_wait(|| self.out.flush()) {
                Ok(Some(cell)) => match self.reader.distance(cell.text) {
                    Ok(distance) => self.give(distance)?,
                    Err(error) => self.refuse(cell.error(format_args!("in the hand's cell, {error}")))?,
                },
                Ok(None) => return Ok(any),
                Err(error) if error.is::<NotText>() || error.is::<BadRow>() => self.refuse(error)?,
                Err(error) => return Err(error),
            }
            any = true;
        }
    }

    #[inline]
    fn give(&mut self, distance: Distance) -> Result<()> {
        match distance.shanten() + i8::from(!self.args.shanten) {
            digit @ 0..=9 => self.out.write_all(&DIGIT_LINES[digit as usize])?,
            number => writeln!(self.out, "{number}")?,
        }
        Ok(())
    }

    #[cold]
    fn refuse(&mut self, error: anyhow::Error) -> Result<()> {
        output::fail_at_end();
        if self.args.keep_going {
            self.out.write_all(b"error\n")?;
        }
        // Answers and messages keep their order where both go to one place.
        self.out.flush()?;
        if !self.args.keep_going {
            return Err(error);
        }
        output::message(format_args!("error: {error}"));
        self.failed = true;
        Ok(())
    }
}
