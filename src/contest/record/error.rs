//! Why a record cannot be read on.

use std::{fmt, io};

/// The version of the format that this release writes, and the newest that it reads.
pub(super) const VERSION: u16 = 1;

/// A fault in a record. Every game before it was whole.
#[derive(Debug)]
pub struct ReadError {
    pub(super) kind: ReadErrorKind,
    pub(super) whole_games: u64,
    pub(super) offset: u64,
}

/// What is wrong with a record.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ReadErrorKind {
    /// The source failed.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// It does not begin as a record does.
    #[error("this is not a suitwise record: {found}")]
    #[non_exhaustive]
    NotARecord {
        /// What it seems to be instead.
        found: &'static str,
    },
    /// A later release wrote it.
    #[error(
        "the record has format version {0}, which needs a newer suitwise: this one reads version {VERSION}"
    )]
    NewerVersion(u16),
    /// It ends before its closing frame does.
    #[error("the record is cut short")]
    Cut,
    /// A checksum or a length is wrong.
    #[error("the record is damaged")]
    Damaged,
    /// The checksum is right, but the frame is not what the format or the rules allow.
    #[error("the record is invalid ({0})")]
    Invalid(String),
    /// Something follows the closing frame.
    #[error("more data follows the end of the record")]
    Trailing,
}

impl ReadError {
    /// What is wrong.
    pub const fn kind(&self) -> &ReadErrorKind {
        &self.kind
    }

    /// How many games came before the fault.
    pub const fn whole_games(&self) -> u64 {
        self.whole_games
    }

    /// How many bytes came before the frame with the fault.
    pub const fn offset(&self) -> u64 {
        self.offset
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.kind.fmt(f)?;
        if self.offset > 0 {
            write!(f, " after byte {}", self.offset)?;
        }
        match self.whole_games {
            1 => f.write_str("; 1 game was whole"),
            games => write!(f, "; {games} games were whole"),
        }
    }
}

impl std::error::Error for ReadError {}
