//! A record on disk, which a run adds its games to.

use super::{Header, Writer};
use crate::contest::simulation::Played;
use crate::run::file::{Content, NewFile, Sink};
use anyhow::Result;
use std::path::Path;

/// A record that takes its name only once it is whole.
pub struct RecordFile {
    file: NewFile,
    /// Holds what is not yet written.
    writer: Writer<Vec<u8>>,
    /// The same before the last games were added.
    before: Writer<Vec<u8>>,
}

impl RecordFile {
    /// The run must keep its logs.
    pub fn create(path: &Path, header: &Header) -> Result<Self> {
        let (file, writer) = (NewFile::create(path, Content::Record)?, Writer::new(Vec::new(), header)?);
        Ok(Self { file, before: writer.clone(), writer })
    }
}

impl Sink<Played> for RecordFile {
    fn add(&mut self, games: &[Played]) -> Result<()> {
        self.before = self.writer.clone();
        for game in games {
            self.writer.write(game.number(), game.log().expect("a recorded run keeps its logs"))?;
        }
        self.file.append(self.writer.get_mut())?;
        self.writer.get_mut().clear();
        Ok(())
    }

    fn undo(&mut self) -> Result<()> {
        self.writer = self.before.clone();
        Ok(self.file.take_back()?)
    }

    fn close(mut self: Box<Self>) -> Result<Option<NewFile>> {
        self.file.append(&self.writer.finish()?)?;
        Ok(Some(self.file))
    }
}
