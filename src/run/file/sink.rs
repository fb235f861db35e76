//! Where a run's games are written.

use super::{Content, NewFile};
use anyhow::Result;
use std::path::Path;

/// An output that takes each game of a run, in order. A game is done only once every output has it.
pub trait Sink<G>: Send {
    /// Writes some games through to the system.
    fn add(&mut self, games: &[G]) -> Result<()>;

    /// Takes back the last [`add`](Self::add), whether or not that failed.
    fn undo(&mut self) -> Result<()>;

    /// Writes its end, and hands over the file that is still to be given its name, if there is one.
    fn close(self: Box<Self>) -> Result<Option<NewFile>>;
}

/// A CSV file with a row for each game.
pub struct Rows<G> {
    file: NewFile,
    /// What is not yet written.
    rows: Vec<u8>,
    write_row: fn(&G, &mut Vec<u8>),
}

impl<G> Rows<G> {
    /// `write_row` adds a game's line.
    pub fn create(path: &Path, heading: &str, write_row: fn(&G, &mut Vec<u8>)) -> Result<Self> {
        Ok(Self {
            file: NewFile::create(path, Content::Results)?,
            rows: format!("{heading}\n").into(),
            write_row,
        })
    }
}

impl<G> Sink<G> for Rows<G> {
    fn add(&mut self, games: &[G]) -> Result<()> {
        games.iter().for_each(|game| (self.write_row)(game, &mut self.rows));
        let written = self.file.append(&self.rows);
        self.rows.clear();
        Ok(written?)
    }

    fn undo(&mut self) -> Result<()> {
        Ok(self.file.take_back()?)
    }

    fn close(mut self: Box<Self>) -> Result<Option<NewFile>> {
        self.add(&[])?;
        Ok(Some(self.file))
    }
}
