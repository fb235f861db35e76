//! From a file's bytes to logs. The format is known by content.

mod frames;
mod json;
mod mjai;
mod mjlog;
mod quick;
mod tenhou;
mod text;

pub(crate) use tenhou::is_address;
pub(super) use tenhou::{DRAW_NAMES, number_of};

use super::log::Log;
use super::verdict::Unsupported;
use crate::riichi::Rules;
use crate::scoring::Rule;
use json::Objects;
use serde::Deserialize;
use serde::de::IgnoredAny;

/// The most bytes in one JSON object: an MJAI event, or a whole game of tenhou.net/6.
const MOST_OBJECT_BYTES: usize = 1 << 20;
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
    /// The kind of game, if the engine does not play it. The log may then be right by its own rules.
    pub const fn unsupported(&self) -> Option<Unsupported> {
        if let Self::Unsupported(kind) = self { Some(*kind) } else { None }
    }
}

impl Log {
    /// The most bytes in a file, both as it is and unpacked.
    pub const MOST_BYTES: usize = 32 << 20;

    /// Reads one game: mjlog XML, tenhou.net/6 JSON or an address that holds it, or MJAI. It may be gzipped, and in
    /// UTF-8, or UTF-16 with a byte-order mark.
    pub fn read(bytes: &[u8]) -> Result<Self, ReadError> {
        let logs = <[Self; 1]>::try_from(Self::read_all(bytes)?);
        logs.map(|[log]| log).map_err(|logs| ReadError::SeveralGames(logs.len()))
    }

    /// The same for a file that may hold several games, one after another. There is at least one.
    pub fn read_all(bytes: &[u8]) -> Result<Vec<Self>, ReadError> {
        let bytes = text::unpacked(bytes)?;
        let text = text::decoded(&bytes)?;
        let start = &text[json::blank(&text)..];
        let mut games = Games::default();
        match start.bytes().next() {
            None => return Err(ReadError::NoLog("it is empty")),
            _ if start.bytes().take(4).any(|byte| byte == 0) => {
                return Err(ReadError::NoLog(
                    "it is binary data or in an unknown encoding; save it as UTF-8",
                ));
            }
            Some(b'<') => mjlog::read(start, &mut games)?,
            Some(b'{' | b'[') => {
                let text = frames::without_nan(&text);
                if is_tenhou(&text)? {
                    tenhou::read(&text, &mut games)?
                } else {
                    mjai::read(&text, &mut games)?
                }
            }
            _ if is_address(start) => tenhou::read_addresses(start, &mut games)?,
            _ => {
                let start = format!("{start:.12}");
                return Err(ReadError::Malformed(format!(
                    "not a log: {start:?} begins neither mjlog XML, tenhou.net/6 JSON nor MJAI"
                )));
            }
        }
        if games.logs.is_empty() {
            return Err(ReadError::NoLog("it holds no game"));
        }
        Ok(games.logs)
    }
}

fn is_tenhou(text: &str) -> Result<bool, ReadError> {
    #[derive(Deserialize)]
    struct Keys {
        log: Option<IgnoredAny>,
        #[serde(rename = "type")]
        kind: Option<IgnoredAny>,
    }
    let Some(first) = Objects::new(text).expect()? else { return Ok(false) };
    match first {
        Keys { kind: Some(_), .. } => Ok(false),
        Keys { log: Some(_), .. } => Ok(true),
        _ => Err(ReadError::NoLog("its JSON has neither MJAI's `type` nor the `log` of tenhou.net/6")),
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

/// Tenhou's parlour rooms round up to a mangan, and a honba is worth 1,500 in the one with the dearest chips.
fn parlour(rules: Rules, big_chips: bool) -> Rules {
    let mut rules = rules.with_scoring(rules.scoring().with(Rule::RoundUpMangan, true));
    rules.honba_points.0 = if big_chips { 1500 } else { 300 };
    rules
}

const CUT_OFF: &str = "the file is cut off in the middle of an event";
