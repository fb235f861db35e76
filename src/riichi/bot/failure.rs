//! The ways in which another program's bot can fail.

use std::fmt::{self, Display};
use std::process::ExitStatus;
use std::time::Duration;

/// How much of a bot's line a message quotes.
const QUOTED_CHARACTERS: usize = 200;
/// How many of its last lines on standard error a message quotes.
const LAST_LINES: usize = 5;

#[derive(Debug, thiserror::Error)]
pub(super) enum Fault {
    #[error("cannot start {program}: {cause}")]
    NotStarted { program: String, cause: std::io::Error },
    #[error("it exited ({0})")]
    Exited(ExitStatus),
    #[error("it closed its standard output")]
    ClosedOutput,
    #[error("it gave no answer within the timeout of {} s; a bot must flush each line", .0.as_secs_f64())]
    TimedOut(Duration),
    #[error("it flooded its output with more than 1 MiB for one answer")]
    Flooded,
    #[error("it wrote a line that was not asked for: {}", Quoted(.0))]
    Unasked(String),
    #[error("it wrote a line that is no MJAI object: {}", Quoted(.0))]
    Babbled(String),
    #[error("the run was stopped")]
    Dismissed,
}

/// A fault, and the end of what the bot wrote on standard error.
#[derive(Debug, thiserror::Error)]
pub(super) struct Failure {
    pub(super) fault: Fault,
    pub(super) last_words: String,
}

impl Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.fault, LastWords(&self.last_words))
    }
}

/// A sentence to follow another, or nothing for a bot that was silent.
pub(super) struct LastWords<'a>(pub(super) &'a str);

impl Display for LastWords<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let lines: Vec<&str> = self.0.lines().map(str::trim).filter(|line| !line.is_empty()).collect();
        match &lines[lines.len().saturating_sub(LAST_LINES)..] {
            [] => Ok(()),
            last => write!(f, ". Its last words: {}", last.join(" | ")),
        }
    }
}

/// The start of a line.
pub(super) struct Quoted<'a>(pub(super) &'a str);

impl Display for Quoted<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let cut = self.0.chars().nth(QUOTED_CHARACTERS).is_some();
        write!(f, "{:.QUOTED_CHARACTERS$}{}", self.0, if cut { "..." } else { "" })
    }
}
