//! `riichi check`: a verdict on each log.

use super::files::{Logs, Outcome, Trouble};
use crate::cli::output;
use crate::cli::runs::figures::{counted, grouped};
use crate::riichi::logs::{Checked, Fault, Log, Note};
use anyhow::Result;
use serde::Serialize;
use std::io::Write;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    logs: Logs,
    /// Print only the logs that do not pass
    #[arg(long, short)]
    quiet: bool,
    /// Print a JSON object for each log, one a line
    #[arg(long)]
    json: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
enum Verdict {
    Ok,
    Fault,
    Unsupported,
    Unreadable,
}

impl Verdict {
    fn of(result: &Result<Checked, Trouble>) -> Self {
        match result {
            Ok(_) => Self::Ok,
            Err(trouble) if trouble.unsupported().is_some() => Self::Unsupported,
            Err(Trouble::Fault(_)) => Self::Fault,
            Err(_) => Self::Unreadable,
        }
    }
}

#[derive(Serialize)]
struct Line<'a> {
    file: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    game: Option<usize>,
    verdict: Verdict,
    #[serde(flatten)]
    checked: Option<&'a Checked>,
    #[serde(flatten)]
    fault: Option<&'a Fault>,
    #[serde(skip_serializing_if = "Option::is_none")]
    message: Option<String>,
}

pub fn run(args: &Args) -> Result<()> {
    let (mut out, mut counts) = (output::stdout(), [0; 4]);
    let mut print = |line: String, at_once: bool| -> Result<()> {
        writeln!(out, "{line}")?;
        Ok(if at_once { out.flush() } else { Ok(()) }?)
    };
    let mut all_pass = true;
    args.logs.each(Log::check, |outcome| {
        let verdict = Verdict::of(&outcome.result);
        counts[verdict as usize] += 1;
        if verdict != Verdict::Ok {
            all_pass = false;
            output::fail_at_end();
        } else if args.quiet {
            return Ok(());
        }
        let line = if args.json { json(outcome, verdict)? } else { output::escaped(text(outcome, verdict)) };
        // Faults are rare, and whoever watches a long run wants each at once.
        match print(line, verdict != Verdict::Ok) {
            // The exit status must still tell of every log.
            Err(error) if all_pass && output::is_closed_output(&error) => Ok(()),
            printed => printed,
        }
    })?;
    out.flush()?;
    let total = counts.iter().sum();
    if total > 1 {
        let labels = ["ok", "with a fault", "of a kind that suitwise does not play", "unreadable"];
        let found = counts.into_iter().zip(labels).filter(|&(count, _)| count > 0);
        let parts: Vec<String> = found.map(|(count, label)| format!("{} {label}", grouped(count))).collect();
        output::message(format_args!("{}: {}.", counted(total, "log"), parts.join(", ")));
    }
    Ok(())
}

fn text(outcome: &Outcome<Checked>, verdict: Verdict) -> String {
    let label = outcome.label();
    match (&outcome.result, verdict) {
        (Ok(checked), _) => {
            let worded = |note: &Note| match checked.message.as_ref().filter(|_| *note == Note::Stopped) {
                Some(message) => format!("; {note}, saying {message:?}"),
                None => format!("; {note}"),
            };
            let notes: String = checked.notes.iter().map(worded).collect();
            format!("{label}: ok, {}{notes}", counted(checked.rounds as u64, "round"))
        }
        (Err(trouble), Verdict::Fault) => format!("{label}: fault in {trouble}"),
        (Err(trouble), Verdict::Unsupported) => format!("{label}: not checked: {trouble}"),
        (Err(trouble), _) => format!("{label}: unreadable: {trouble}"),
    }
}

fn json(Outcome { file, game, result }: &Outcome<Checked>, verdict: Verdict) -> Result<String> {
    let fault = if let Err(Trouble::Fault(fault)) = result { Some(fault) } else { None };
    let (checked, message) = (result.as_ref().ok(), result.as_ref().err().map(Trouble::to_string));
    Ok(serde_json::to_string(&Line { file, game: *game, verdict, checked, fault, message })?)
}
