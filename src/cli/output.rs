//! Standard output, messages, and files that appear whole or not at all.

use anyhow::{Context, Result};
use std::fmt::Display;
use std::fs::{self, File};
use std::io::{self, BufWriter, StdoutLock, Write};
use std::path::{Path, PathBuf};
use tempfile::TempPath;

const BUFFER_BYTES: usize = 1 << 16;

/// Arguments that do not go together: exit status 2.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Usage(pub String);

/// An end with this exit status, after all that needs saying has been said.
#[derive(Debug, thiserror::Error)]
#[error("exit status {0}")]
pub struct Reported(pub u8);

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
    let mut line = String::new();
    for character in text.to_string().chars() {
        if character.is_control() || matches!(character, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}') {
            line.extend(character.escape_debug());
        } else {
            line.push(character);
        }
    }
    line.push('\n');
    let _ = io::stderr().write_all(line.as_bytes());
}

/// A file that takes its name only on [`commit`](Self::commit). Until then an older one stays as it was.
pub struct NewFile {
    writer: BufWriter<File>,
    /// `None` for a pipe or a device, which is written in place.
    temporary: Option<TempPath>,
    path: PathBuf,
}

impl NewFile {
    pub fn create(path: &Path) -> Result<Self> {
        Self::try_create(path).with_context(|| format!("cannot write {}", path.display()))
    }

    fn try_create(path: &Path) -> io::Result<Self> {
        let older = fs::metadata(path).ok();
        let buffered = |file| BufWriter::with_capacity(BUFFER_BYTES, file);
        if older.as_ref().is_some_and(|older| !older.is_file()) {
            return Ok(Self { writer: buffered(File::create(path)?), temporary: None, path: path.into() });
        }
        // Through a symbolic link, replace the file and keep the link.
        let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
        let folder = path.parent().unwrap_or(&path);
        let draft =
            tempfile::Builder::new().prefix(".suitwise-").make_in(folder, |name| File::create_new(name))?;
        let (file, temporary) = draft.into_parts();
        if let Some(older) = older {
            file.set_permissions(older.permissions())?;
        }
        Ok(Self { writer: buffered(file), temporary: Some(temporary), path })
    }

    pub fn commit(mut self) -> Result<()> {
        self.flush()?;
        let Some(temporary) = self.temporary else { return Ok(()) };
        let synced = self.writer.get_ref().sync_all();
        drop(self.writer);
        synced
            .and_then(|()| Ok(temporary.persist(&self.path)?))
            .with_context(|| format!("cannot write {}", self.path.display()))
    }

    fn name_in(&self, error: io::Error) -> io::Error {
        io::Error::new(error.kind(), format!("cannot write {}: {error}", self.path.display()))
    }
}

impl Write for NewFile {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.writer.write(bytes).map_err(|error| self.name_in(error))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.writer.flush().map_err(|error| self.name_in(error))
    }
}
