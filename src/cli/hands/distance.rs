//! `suitwise distance`

use super::super::input::{Lines, NotText};
use super::super::output::{self, Reported};
use super::reader::HandOptions;
use crate::{Distance, Form};
use anyhow::{Result, anyhow};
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
    let mut answers = Answers { args, out: output::stdout(), failed: false };
    let read_file = |path: Option<&Path>, answers: &mut Answers<_>| -> Result<()> {
        let mut lines = Lines::open(path, "hands, one a line,")?;
        let mut empty = true;
        loop {
            match lines.next_or_wait(|| Write::flush(&mut answers.out)) {
                Ok(Some(ref line)) => match reader.distance(line.text) {
                    Ok(distance) => answers.give(distance)?,
                    Err(error) => answers.refuse(line.error(error))?,
                },
                Ok(None) => break,
                Err(error) if error.is::<NotText>() => answers.refuse(error)?,
                Err(error) => return Err(error),
            }
            empty = false;
        }
        if empty {
            output::message(format_args!("warning: {} holds no hands", lines.name()));
        }
        Ok(())
    };
    for (number, text) in (1..).zip(&args.hands) {
        match reader.distance(text) {
            Ok(distance) => answers.give(distance)?,
            Err(_) if text == "-" => read_file(None, &mut answers)?,
            Err(error) => answers.refuse(explain(error, number, args))?,
        }
    }
    if args.file.is_some() || args.hands.is_empty() {
        read_file(args.file.as_deref(), &mut answers)?;
    }
    answers.out.flush()?;
    if answers.failed { Err(Reported(1).into()) } else { Ok(()) }
}

/// Says which argument is bad, and names the two usual slips.
fn explain(error: anyhow::Error, number: usize, args: &Args) -> anyhow::Error {
    let several = args.hands.len() > 1;
    let place = if several { format!("hand {number}: ") } else { String::new() };
    let hint = if Path::new(&args.hands[number - 1]).is_file() {
        " (to read a file, use --file)"
    } else if several && args.options.reader(Form::ALL).read(&args.hands.join(" ")).is_ok() {
        " (each argument is one hand; put a hand with spaces in quotes)"
    } else {
        ""
    };
    anyhow!("{place}{error}{hint}")
}

/// Ready-made, because a line that is put together byte by byte is slow to copy.
const DIGIT_LINES: &[[u8; 2]] = b"0\n1\n2\n3\n4\n5\n6\n7\n8\n9\n".as_chunks().0;

struct Answers<'a, W> {
    args: &'a Args,
    out: W,
    failed: bool,
}

impl<W: Write> Answers<'_, W> {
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
