//! `suitwise score --batch`: JSON Lines in and out.

use super::super::input::{Lines, NotText};
use super::super::output::{self, Reported};
use super::case::Case;
use crate::Notation;
use crate::scoring::{Rules, Score, ScoreError, score};
use anyhow::{Result, anyhow};
use std::io::Write;
use std::path::Path;

pub fn run(path: Option<&Path>, notation: Option<Notation>, rules: Rules, keep_going: bool) -> Result<()> {
    let mut lines = Lines::open(path, "one JSON object a line")?;
    let mut out = output::stdout();
    let mut failed = false;
    loop {
        let answer = match lines.next_or_wait(|| out.flush()) {
            Ok(None) => break,
            Ok(Some(line)) => {
                answer(line.text, notation, rules).map_err(|error| line.error(format_args!("{error:#}")))
            }
            Err(error) if error.is::<NotText>() => Err(error),
            Err(error) => return out.flush().map_err(Into::into).and(Err(error)),
        };
        match answer {
            Ok(Ok(score)) => serde_json::to_writer(&mut out, &score)?,
            Ok(Err(no_score)) => serde_json::to_writer(&mut out, &no_score)?,
            Err(error) => {
                out.flush()?;
                if !keep_going {
                    return Err(error);
                }
                failed = true;
                output::message(format_args!("error: {error}"));
                let invalid = serde_json::json!({ "error": "invalid", "message": error.to_string() });
                serde_json::to_writer(&mut out, &invalid)?;
            }
        }
        writeln!(out)?;
    }
    out.flush()?;
    if failed { Err(Reported(1).into()) } else { Ok(()) }
}

/// The inner error is an answer; the outer one is a bad line.
fn answer(text: &str, notation: Option<Notation>, rules: Rules) -> Result<Result<Score, ScoreError>> {
    let case = Case::from_json(text, notation, rules)?;
    match score(&case.hand, case.win, &case.circumstances, case.rules) {
        Err(error) if error.answer().is_none() => Err(anyhow!(error)),
        answer => Ok(answer),
    }
}
