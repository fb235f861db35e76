//! What an output holds, so that it replaces only its like.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

/// A kind of output.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Content {
    /// A CSV row for each game.
    Results,
    /// The contest's saved games.
    Record,
    /// A web page.
    Page,
    /// What `expert` has learnt.
    Weights,
}

/// How logs and summaries begin, whatever they are called.
const LOGS: [&[u8]; 5] = [b"{", b"[", b"\x1f\x8b", b"<mjloggm", b"https://"];

impl Content {
    const ALL: [Self; 4] = [Self::Results, Self::Record, Self::Page, Self::Weights];

    /// Its first bytes, the usual ending of its name, and what it is called.
    const fn marks(self) -> (&'static [u8], &'static str, &'static str) {
        match self {
            Self::Results => (b"game,", "csv", "table of results"),
            Self::Record => (b"\x89SWR", "swr", "record"),
            Self::Page => (b"<!doctype html>", "html", "page"),
            Self::Weights => (b"suitwise weights", "weights", "file of weights"),
        }
    }

    /// An older file is of this kind if it begins so, or if it is named so and begins like no other kind.
    pub(super) fn may_replace(self, path: &Path) -> io::Result<()> {
        let ((own, ending, name), mut start) = (self.marks(), Vec::new());
        File::open(path)?.take(16).read_to_end(&mut start)?;
        let is_known =
            Self::ALL.map(|kind| kind.marks().0).iter().chain(&LOGS).any(|mark| start.starts_with(mark));
        let is_named_so = path.extension().is_some_and(|end| end.eq_ignore_ascii_case(ending));
        if start.is_empty() || start.starts_with(own) || is_named_so && !is_known {
            return Ok(());
        }
        let reason =
            format!("that would replace a file which is no {name}; delete it, or choose another name");
        Err(io::Error::new(io::ErrorKind::AlreadyExists, reason))
    }
}
