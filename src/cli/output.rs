//! Standard output and messages.

use crate::run::file::is_of_another_file;
use anyhow::Result;
use std::fmt::Display;
use std::io::{self, BufWriter, StdoutLock, Write};
use std::sync::atomic::{AtomicBool, Ordering};

pub use crate::run::file::{Content, NewFile};

const BUFFER_BYTES: usize = 1 << 16;

/// Arguments that do not go together: exit status 2.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Usage(pub String);

/// An end with this exit status, after all that needs saying has been said.
#[derive(Debug, thiserror::Error)]
#[error("exit status {0}")]
pub struct Reported(pub u8);

static HAS_FAILED: AtomicBool = AtomicBool::new(false);

/// Makes the exit status 1, though the command goes on, and even if the reader of standard output then leaves.
pub fn fail_at_end() {
    HAS_FAILED.store(true, Ordering::Relaxed);
}

/// Whether [`fail_at_end`] was called since this last was.
pub fn take_failure() -> bool {
    HAS_FAILED.swap(false, Ordering::Relaxed)
}

/// Buffered standard output. Flush it: dropping it loses write errors.
pub fn stdout() -> BufWriter<StdoutLock<'static>> {
    BufWriter::with_capacity(BUFFER_BYTES, io::stdout().lock())
}

/// Prints styled text. The styles are dropped off a terminal and under `NO_COLOR`.
pub fn print(text: impl Display) -> Result<()> {
    let mut out = anstream::stdout().lock();
    out.write_all(text.to_string().as_bytes())?;
    Ok(out.flush()?)
}

/// Prints a value as indented JSON.
pub fn print_json(value: &impl serde::Serialize) -> Result<()> {
    let mut out = stdout();
    serde_json::to_writer_pretty(&mut out, value)?;
    writeln!(out)?;
    Ok(out.flush()?)
}

/// Prints one line on standard error. Control characters are escaped, since it may quote a user's text.
pub fn message(text: impl Display) {
    let _ = io::stderr().write_all((escaped(text) + "\n").as_bytes());
}

/// A user's text, without the characters that would steer a terminal.
pub fn escaped(text: impl Display) -> String {
    let mut line = String::new();
    for character in text.to_string().chars() {
        if crate::page::embed::steers(character) {
            line.extend(character.escape_debug());
        } else {
            line.push(character);
        }
    }
    line
}

/// Whether this error is only that the reader of standard output has gone, as `head` does.
pub fn is_closed_output(error: &anyhow::Error) -> bool {
    error.chain().any(|cause| match cause.downcast_ref::<io::Error>() {
        Some(error) => error.kind() == io::ErrorKind::BrokenPipe && !is_of_another_file(error),
        None => {
            cause.downcast_ref().and_then(serde_json::Error::io_error_kind) == Some(io::ErrorKind::BrokenPipe)
        }
    })
}
