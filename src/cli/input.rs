//! Reads files and standard input as people save them.

mod record;
mod table;

pub use record::Record;
pub use table::{BadRow, Column, SEPARATORS, Sheet};

use super::output;
use anyhow::{Context, Result, anyhow};
use encoding_rs_io::DecodeReaderBytesBuilder;
use std::fmt::Display;
use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::ops::Range;
use std::path::Path;

/// The longest line, in bytes of UTF-8.
pub const MAX_LINE: usize = 1 << 20;
const READ_BYTES: usize = 1 << 16;

/// Opens a file, or standard input for `None` and `-`, and gives the name that messages should use.
/// On a terminal it says that `awaited` is awaited.
pub fn open(path: Option<&Path>, awaited: &str) -> Result<(String, Box<dyn Read>)> {
    match path.filter(|&path| path != Path::new("-")) {
        Some(path) => {
            let name = path.display().to_string();
            let file = File::open(path).with_context(|| format!("cannot read {name}"))?;
            Ok((name, Box::new(file)))
        }
        None => {
            if io::stdin().is_terminal() {
                let end = if cfg!(windows) { "Ctrl-Z" } else { "Ctrl-D" };
                output::message(format_args!("Reading {awaited} from the terminal; end with {end}."));
            }
            Ok(("standard input".into(), Box::new(io::stdin())))
        }
    }
}

/// A line that holds more than blanks and a comment.
pub struct Line<'a> {
    /// The text before any `#`. Leading blanks stay, so that columns are right.
    pub text: &'a str,
    /// From 1, counting every line.
    pub number: u64,
    file: &'a str,
    /// Text that holds the whole line, and where in it the line begins.
    source: (&'a str, usize),
}

impl Line<'_> {
    /// The text with any `#` and what follows it, for formats such as JSON that have no comments.
    pub fn whole(&self) -> &str {
        let rest = &self.source.0[self.source.1..];
        &rest[..line_end(rest.as_bytes()).unwrap_or(rest.len())]
    }

    /// The text without the blanks, quotes and separators around it.
    pub fn bare(&self) -> &str {
        self.text.trim_matches(is_filler)
    }

    /// An error that names this file and line.
    #[cold]
    pub fn error(&self, reason: impl Display) -> anyhow::Error {
        anyhow!("{}, line {}: {reason}", self.file, self.number)
    }
}

/// A line that is no text. Reading can go on after it.
#[derive(Debug, thiserror::Error)]
#[error(
    "{file}, line {number}: this is binary data or an unknown encoding; expected UTF-8, or UTF-16 with a byte-order mark"
)]
pub struct NotText {
    file: String,
    number: u64,
}

/// The lines of UTF-8 or marked UTF-16 text, ended by LF, CRLF or CR, in constant memory.
pub struct Lines {
    name: String,
    source: Box<dyn Read>,
    /// Whole lines, checked together. Each byte that is not UTF-8 has become a NUL, which is no text either.
    block: String,
    block_has_nul: bool,
    /// Where the next line of the block begins.
    at: usize,
    /// What was read past the block: the start of a line.
    rest: Vec<u8>,
    number: u64,
    after_cr: bool,
    ended: bool,
}

impl Lines {
    /// As [`open`] does.
    pub fn open(path: Option<&Path>, awaited: &str) -> Result<Self> {
        let (name, bytes) = open(path, awaited)?;
        Ok(Self {
            name,
            source: Box::new(
                DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(bytes),
            ),
            block: String::new(),
            block_has_nul: false,
            at: 0,
            rest: Vec::new(),
            number: 0,
            after_cr: false,
            ended: false,
        })
    }

    /// The file's name in messages.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The next line with something on it.
    #[inline]
    pub fn next(&mut self) -> Result<Option<Line<'_>>> {
        self.next_or_wait(|| Ok(()))
    }

    /// Like [`next`](Self::next), but calls `before_waiting` ahead of each read. Flush answers there, so
    /// that a person or a program at the other end gets each one before sending the next line.
    #[inline(always)]
    pub fn next_or_wait(
        &mut self,
        mut before_waiting: impl FnMut() -> io::Result<()>,
    ) -> Result<Option<Line<'_>>> {
        let content = loop {
            if !self.fill(&mut before_waiting)? {
                return Ok(None);
            }
            let content = self.cut_line();
            if !is_blank(&self.block[content.clone()]) {
                break content;
            }
        };
        let (source, text) = ((&*self.block, content.start), &self.block[content]);
        if self.block_has_nul && text.contains('\0') {
            return Err(NotText { file: self.name.clone(), number: self.number }.into());
        }
        Ok(Some(Line { text, number: self.number, file: &self.name, source }))
    }

    /// The next line as it is: perhaps blank, with any `#`, and with a NUL for each byte that is no text.
    fn next_whole(&mut self, before_waiting: impl FnMut() -> io::Result<()>) -> Result<Option<Line<'_>>> {
        if !self.fill(before_waiting)? {
            return Ok(None);
        }
        let start = self.cut_line().start;
        let text = self.block[start..self.at].trim_end_matches(['\r', '\n']);
        Ok(Some(Line { text, number: self.number, file: &self.name, source: (text, 0) }))
    }

    /// Reads until the block holds another line, and says whether there is one.
    #[inline(always)]
    fn fill(&mut self, mut before_waiting: impl FnMut() -> io::Result<()>) -> Result<bool> {
        while self.at == self.block.len() {
            if self.ended {
                return Ok(false);
            }
            before_waiting()?;
            self.read_block()?;
        }
        Ok(true)
    }

    /// Steps over one line of the block, and gives its part before any `#`.
    #[inline]
    fn cut_line(&mut self) -> Range<usize> {
        let (start, bytes) = (self.at, &self.block.as_bytes()[self.at..]);
        let content = memchr::memchr3(b'\n', b'\r', b'#', bytes).expect("a block ends with a line end");
        let mut end = content;
        if bytes[end] == b'#' {
            end = line_end(bytes).expect("a block ends with a line end");
        }
        self.at += end + 1 + usize::from(bytes[end..].starts_with(b"\r\n"));
        self.number += 1;
        start..start + content
    }

    /// Reads once, and makes a block of the lines that this completes, if any.
    fn read_block(&mut self) -> Result<()> {
        let kept = self.rest.len();
        let mut fresh = [0; READ_BYTES];
        let read = loop {
            match self.source.read(&mut fresh) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                read => break read.with_context(|| format!("cannot read {}", self.name))?,
            }
        };
        self.ended = read == 0;
        let mut fresh = if self.ended && kept > 0 { b"\n" } else { &fresh[..read] };
        // A read can end between the two halves of a CRLF.
        if std::mem::replace(&mut self.after_cr, fresh.ends_with(b"\r")) {
            fresh = fresh.strip_prefix(b"\n").unwrap_or(fresh);
        }
        // Only the first line can be longer than one read.
        if kept + line_end(fresh).unwrap_or(fresh.len()) > MAX_LINE {
            return Err(anyhow!("{}, line {}: the line is longer than 1 MiB", self.name, self.number + 1));
        }
        self.rest.extend_from_slice(fresh);
        let whole = memchr::memrchr2(b'\n', b'\r', fresh).map_or(0, |end| kept + end + 1);
        decode(&self.rest[..whole], &mut self.block);
        self.rest.drain(..whole);
        (self.at, self.block_has_nul) = (0, memchr::memchr(0, self.block.as_bytes()).is_some());
        Ok(())
    }
}

fn line_end(bytes: &[u8]) -> Option<usize> {
    memchr::memchr2(b'\n', b'\r', bytes)
}

fn decode(bytes: &[u8], text: &mut String) {
    text.clear();
    // The check of a whole slice is several times faster than the walk over chunks.
    if let Ok(valid) = str::from_utf8(bytes) {
        return text.push_str(valid);
    }
    for chunk in bytes.utf8_chunks() {
        text.push_str(chunk.valid());
        text.extend(chunk.invalid().iter().map(|_| '\0'));
    }
}

/// Spreadsheets save an empty row as its separators.
#[inline]
fn is_blank(content: &str) -> bool {
    !content.as_bytes().first().is_some_and(u8::is_ascii_alphanumeric) && content.chars().all(is_filler)
}

fn is_filler(character: char) -> bool {
    character.is_whitespace() || matches!(character, ',' | ';' | '"' | '\u{feff}' | '\u{1a}')
}
