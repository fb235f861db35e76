//! Where a run's games are written.

use crate::cli::output::NewFile;
use anyhow::Result;
use std::io::Write;
use std::path::Path;

/// An output that takes each game of a run, in order.
pub trait Sink<G> {
    fn add(&mut self, games: &[G]) -> Result<()>;

    /// Writes its end, and hands over the file that is still to be given its name, if there is one.
    fn close(self: Box<Self>) -> Result<Option<NewFile>>;
}

/// A CSV file with a row for each game.
pub struct Rows<G> {
    file: NewFile,
    rows: Vec<u8>,
    write_row: fn(&G, &mut Vec<u8>),
}

impl<G> Rows<G> {
    pub fn create(path: &Path, heading: &str, write_row: fn(&G, &mut Vec<u8>)) -> Result<Self> {
        let mut file = NewFile::create(path)?;
        writeln!(file, "{heading}")?;
        Ok(Self { file, rows: Vec::new(), write_row })
    }
}

impl<G> Sink<G> for Rows<G> {
    fn add(&mut self, games: &[G]) -> Result<()> {
        self.rows.clear();
        games.iter().for_each(|game| (self.write_row)(game, &mut self.rows));
        Ok(self.file.write_all(&self.rows)?)
    }

    fn close(self: Box<Self>) -> Result<Option<NewFile>> {
        Ok(Some(self.file))
    }
}
