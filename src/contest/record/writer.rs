//! Writes a record, a game at a time.

use super::body::Body;
use super::frames::FrameWriter;
use super::header::Header;
use super::moves;
use crate::contest::game::Log;
use std::io::{self, Write};

/// Streams games into a record. It writes once a game, so give it a buffered file.
///
/// A record that was never [`finish`](Self::finish)ed reads as cut short, after its last whole game.
#[derive(Clone, Debug)]
pub struct Writer<W> {
    frames: FrameWriter<W>,
    moves: Vec<u8>,
    games: u64,
}

impl<W: Write> Writer<W> {
    /// Begins a record. A name over [`Header::MAX_NAME`] is refused as invalid input.
    pub fn new(out: W, header: &Header) -> io::Result<Self> {
        if let Some(name) = header.players.iter().find(|name| name.len() > Header::MAX_NAME) {
            let reason =
                format!("a player's name has {} bytes; a record takes {}", name.len(), Header::MAX_NAME);
            return Err(io::Error::new(io::ErrorKind::InvalidInput, reason));
        }
        let mut frames = FrameWriter::new(out)?;
        frames.write(|out| Body::Header(header.clone()).append_to(out))?;
        Ok(Self { frames, moves: Vec::new(), games: 0 })
    }

    /// Adds a game under a number, such as [`Played::number`](crate::simulation::Played::number).
    pub fn write(&mut self, number: u64, log: &Log) -> io::Result<()> {
        self.moves.clear();
        self.moves.extend(moves::of(log));
        let body = Body::Game { number, wall: log.wall().tiles().map(|tile| tile.0), moves: &self.moves };
        self.frames.write(|out| body.append_to(out))?;
        self.games += 1;
        Ok(())
    }

    /// What it is written to.
    pub const fn get_mut(&mut self) -> &mut W {
        &mut self.frames.out
    }

    /// Closes the record, flushes it, and hands back what it was written to.
    pub fn finish(mut self) -> io::Result<W> {
        self.frames.write(|out| Body::End { games: self.games }.append_to(out))?;
        self.frames.finish()
    }
}
