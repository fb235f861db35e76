//! From a file's bytes to logs. The format is known by content.

mod frames;
mod json;
mod lobby;
mod mjai;
mod mjlog;
mod quick;
mod soul;
mod tenhou;
mod text;

pub(crate) use tenhou::is_address;
pub(super) use tenhou::{DRAW_NAMES, all_alike, number_of};

use super::archive::{self, Zip};
use super::log::Log;
use super::verdict::Unsupported;
use json::Objects;
use serde::Deserialize;
use serde::de::IgnoredAny;
use std::io::Cursor;

/// The most bytes in one JSON object: an MJAI event, or a whole game of tenhou.net/6.
const MOST_OBJECT_BYTES: usize = 1 << 20;
/// The same for a record of Mahjong Soul or a report of mjai-reviewer, which take up to 2 MB.
const MOST_DOCUMENT_BYTES: usize = 8 << 20;
/// The most that the files of a zip hold together, where it is read at once.
const MOST_ZIPPED_BYTES: usize = 128 << 20;
/// The deepest that XML, or the arrays around JSON objects, may nest. No format needs more than 6.
const MOST_DEPTH: usize = 32;
/// The most events in a file. A hanchan has about a thousand.
const MOST_EVENTS: usize = 500_000;
/// The most games in a file.
const MOST_GAMES: usize = 10_000;
const MOST_NAME_BYTES: usize = 1000;

/// Bytes that are no log.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReadError {
    /// It is in none of the formats, for this reason.
    #[error("not a log: {0}")]
    NoLog(&'static str),
    /// Where it breaks its format, and how.
    #[error("{0}")]
    Malformed(String),
    /// A limit that it is beyond.
    #[error("beyond the limit of {0}")]
    Limit(&'static str),
    /// A kind of game that the engine does not play.
    #[error("{}, which suitwise does not play", .0.description())]
    Unsupported(Unsupported),
    /// [`Log::read`] found this many games.
    #[error("the file holds {0} games, and one is needed")]
    SeveralGames(usize),
}

impl ReadError {
    /// The same as a part of this line, in place of any line of its own.
    fn in_line(self, line: usize) -> Self {
        let Self::Malformed(reason) = self else { return self };
        let own = reason.strip_prefix("line ").and_then(|rest| rest.split_once(": "));
        Self::Malformed(format!("line {line}: {}", own.map_or(&*reason, |(_, reason)| reason)))
    }

    /// The kind of game, if the engine does not play it. The log may then be right by its own rules.
    pub const fn unsupported(&self) -> Option<Unsupported> {
        if let Self::Unsupported(kind) = self { Some(*kind) } else { None }
    }
}

impl Log {
    /// The most bytes in a file, both as it is and unpacked.
    pub const MOST_BYTES: usize = 32 << 20;

    /// Reads one game: mjlog XML, tenhou.net/6 JSON or an address that holds it, a record of Mahjong Soul, a report of
    /// mjai-reviewer, or MJAI. It may be gzipped or zipped, and text may be UTF-8, or UTF-16 with a byte-order mark.
    pub fn read(bytes: &[u8]) -> Result<Self, ReadError> {
        let logs = <[Self; 1]>::try_from(Self::read_all(bytes)?);
        logs.map(|[log]| log).map_err(|logs| ReadError::SeveralGames(logs.len()))
    }

    /// The same for a file that may hold several games, one after another. There is at least one.
    pub fn read_all(bytes: &[u8]) -> Result<Vec<Self>, ReadError> {
        let (bytes, mut games) = (text::unpacked(bytes)?, Games::default());
        if archive::is_zip(&bytes) { read_zip(&bytes, &mut games) } else { read_file(&bytes, &mut games) }?;
        if games.logs.is_empty() {
            return Err(ReadError::NoLog("it holds no game"));
        }
        Ok(games.logs)
    }
}

fn read_zip(bytes: &[u8], games: &mut Games) -> Result<(), ReadError> {
    let malformed = |error: std::io::Error| ReadError::Malformed(error.to_string());
    let (mut zip, mut left) = (Zip::open(Cursor::new(bytes)).map_err(malformed)?, MOST_ZIPPED_BYTES);
    for (place, name) in zip.logs() {
        let mut read = || {
            let packed = zip.bytes_of(place).map_err(malformed)?;
            let bytes = text::unpacked(&packed)?;
            left = left
                .checked_sub(bytes.len().max(packed.len()))
                .ok_or(ReadError::Limit("128 MiB unpacked from a zip"))?;
            read_file(&bytes, games)
        };
        read().map_err(|error| match error {
            ReadError::Limit(_) | ReadError::Unsupported(_) => error,
            _ => ReadError::Malformed(format!("{name:.200}: {error}")),
        })?;
    }
    Ok(())
}

fn read_file(bytes: &[u8], games: &mut Games) -> Result<(), ReadError> {
    if archive::is_zip(bytes) {
        return Err(ReadError::NoLog("it is a zip within a zip; unpack it first"));
    }
    if soul::is_protobuf(bytes) {
        return soul::read_protobuf(bytes, games);
    }
    let text = text::decoded(bytes)?;
    let start = &text[json::blank(&text)..];
    match start.bytes().next() {
        None => Err(ReadError::NoLog("it is empty")),
        _ if start.bytes().take(4).any(|byte| byte == 0) => {
            Err(ReadError::NoLog("it is binary data or in an unknown encoding; save it as UTF-8"))
        }
        Some(b'<') => mjlog::read(start, games),
        Some(b'{' | b'[') => read_json(&frames::without_nan(&text), games),
        _ if is_address(start) => tenhou::read_addresses(&text, games),
        _ => {
            let start = format!("{start:.12}");
            Err(ReadError::Malformed(format!(
                "not a log: {start:?} begins neither mjlog XML, tenhou.net/6 JSON nor MJAI"
            )))
        }
    }
}

/// The first object's keys tell the format.
fn read_json(text: &str, games: &mut Games) -> Result<(), ReadError> {
    #[derive(Deserialize)]
    struct Keys {
        #[serde(rename = "type")]
        kind: Option<IgnoredAny>,
        mjai_log: Option<IgnoredAny>,
        log: Option<IgnoredAny>,
        data: Option<IgnoredAny>,
        records: Option<IgnoredAny>,
        actions: Option<IgnoredAny>,
    }
    match Objects::of_documents(text).expect()? {
        None | Some(Keys { kind: Some(_), .. }) => mjai::read(text, games),
        Some(Keys { mjai_log: Some(_), .. }) => mjai::read_reports(text, games),
        Some(Keys { log: Some(_), .. }) => tenhou::read(text, games),
        Some(Keys { data, records, actions, .. }) if data.or(records).or(actions).is_some() => {
            soul::read_json(text, games)
        }
        _ => Err(ReadError::NoLog(
            "its JSON has neither MJAI's `type`, the `log` of tenhou.net/6, nor the `data` of Mahjong Soul",
        )),
    }
}

/// The games of a file so far, held to the limits.
#[derive(Default)]
struct Games {
    logs: Vec<Log>,
    events: usize,
}

impl Games {
    /// Whether there is room for the game that is being read.
    fn admit(&self, log: &Log) -> Result<(), ReadError> {
        if self.events + log.events.len() > MOST_EVENTS {
            return Err(ReadError::Limit("500,000 events in a file"));
        }
        Ok(())
    }

    fn push(&mut self, log: Log) -> Result<(), ReadError> {
        self.admit(&log)?;
        if log.names.iter().any(|name| name.len() > MOST_NAME_BYTES) {
            return Err(ReadError::Limit("1,000 bytes in a name"));
        }
        if self.logs.len() == MOST_GAMES {
            return Err(ReadError::Limit("10,000 games in a file"));
        }
        self.events += log.events.len();
        self.logs.push(log);
        Ok(())
    }
}

const CUT_OFF: &str = "the file is cut off in the middle of an event";
