//! Reads a record, a game at a time.

use super::body::Body;
use super::error::{ReadError, ReadErrorKind};
use super::frames::FrameReader;
use super::header::Header;
use super::moves;
use super::page::Page;
use crate::contest::game::Log;
use std::io::Read;
use std::iter::FusedIterator;
use std::ops::RangeInclusive;
use std::sync::Arc;

/// One game of a record, checked against the rules.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedGame {
    number: u64,
    log: Log,
    header: Arc<Header>,
}

impl SavedGame {
    /// The number that it was saved under.
    pub const fn number(&self) -> u64 {
        self.number
    }

    /// The names in seats A to D.
    pub fn players(&self) -> [&str; 4] {
        self.header.players(self.number)
    }

    /// The wall and the events.
    pub const fn log(&self) -> &Log {
        &self.log
    }

    /// Its page, with its number, the seed and the players' names.
    pub fn page(&self) -> Page {
        let kind = if self.header.rotates { "Arena game" } else { "Game" };
        let seed = self.header.seed.map_or(String::new(), |seed| format!(" of seed {seed}"));
        Page::new(&self.log).with_title(&format!("{kind} {}{seed}", self.number)).with_players(self.players())
    }

    /// The wall and the events, by value.
    pub fn into_log(self) -> Log {
        self.log
    }
}

/// The games of a record, in order and in constant memory. It buffers its source.
///
/// A fault is the last item, after every whole game before it.
#[derive(Debug)]
pub struct Reader<R> {
    frames: FrameReader<R>,
    header: Arc<Header>,
    games: u64,
    numbers: Option<RangeInclusive<u64>>,
    ended: bool,
}

impl<R: Read> Reader<R> {
    /// Reads as far as the header.
    pub fn new(source: R) -> Result<Self, ReadError> {
        let error = |kind, offset| ReadError { kind, whole_games: 0, offset };
        let mut frames = FrameReader::new(source).map_err(|kind| error(kind, 0))?;
        let header = frames.next().and_then(|bytes| match Body::from_bytes(bytes) {
            Some(Body::Header(header)) => Ok(Arc::new(header)),
            _ => Err(ReadErrorKind::Invalid("expected the header".into())),
        });
        let header = header.map_err(|kind| error(kind, frames.offset()))?;
        Ok(Self { frames, header, games: 0, numbers: None, ended: false })
    }

    /// The players' names and the seed.
    pub fn header(&self) -> &Header {
        &self.header
    }

    /// The next game with this number; `None` at the end of the record.
    ///
    /// The games on the way are checked by their checksums and not replayed, which is far quicker.
    pub fn skip_to(&mut self, number: u64) -> Result<Option<SavedGame>, ReadError> {
        self.advance(|found| found == number)
    }

    /// Checks the rest of the record by its checksums.
    pub fn skip_to_end(&mut self) -> Result<(), ReadError> {
        self.advance(|_| false).map(drop)
    }

    /// How many games have been read or skipped.
    pub const fn games_read(&self) -> u64 {
        self.games
    }

    /// The lowest and the highest number of those games, if there are any.
    pub fn numbers_read(&self) -> Option<RangeInclusive<u64>> {
        self.numbers.clone()
    }

    fn advance(&mut self, wanted: impl Fn(u64) -> bool) -> Result<Option<SavedGame>, ReadError> {
        if self.ended {
            return Ok(None);
        }
        let game = self.read_until(wanted);
        self.ended = !matches!(game, Ok(Some(_)));
        game.map_err(|kind| ReadError { kind, whole_games: self.games, offset: self.frames.offset() })
    }

    fn read_until(&mut self, wanted: impl Fn(u64) -> bool) -> Result<Option<SavedGame>, ReadErrorKind> {
        use ReadErrorKind::Invalid;
        loop {
            let (number, wall, moves) = match Body::from_bytes(self.frames.next()?) {
                Some(Body::Game { number, wall, moves }) => (number, wall, moves),
                Some(Body::End { games }) if games == self.games => return self.frames.end().map(|()| None),
                Some(Body::End { games }) => return Err(Invalid(format!("its end counts {games} games"))),
                Some(Body::Header(_)) | None => return Err(Invalid("expected a game or the end".into())),
            };
            let log = wanted(number).then(|| moves::replay(&wall, moves)).transpose();
            let log = log.map_err(|reason| Invalid(format!("game {number}: {reason}")))?;
            self.games += 1;
            let (low, high) = self.numbers.take().map_or((number, number), RangeInclusive::into_inner);
            self.numbers = Some(low.min(number)..=high.max(number));
            if let Some(log) = log {
                return Ok(Some(SavedGame { number, log, header: Arc::clone(&self.header) }));
            }
        }
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<SavedGame, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        self.advance(|_| true).transpose()
    }
}

impl<R: Read> FusedIterator for Reader<R> {}
