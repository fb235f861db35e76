//! Reads walls: each 148 names are one, however the lines break.

use crate::cli::input::Lines;
use crate::game::{Wall, WallError};
use crate::{ParseError, Tile, parse_pieces};
use anyhow::{Result, anyhow, bail};
use std::collections::VecDeque;
use std::path::Path;

pub struct Walls {
    lines: Lines,
    /// Tiles that are in no wall yet, each with its line.
    tiles: VecDeque<(Tile, u64)>,
    /// A fault that follows those tiles.
    fault: Option<anyhow::Error>,
    /// Walls handed out so far.
    count: u64,
}

impl Walls {
    pub fn open(path: Option<&Path>) -> Result<Self> {
        let lines = Lines::open(path, "the 148 tiles of a wall")?;
        Ok(Self { lines, tiles: VecDeque::new(), fault: None, count: 0 })
    }

    pub fn name(&self) -> &str {
        self.lines.name()
    }

    /// Reads on until `wanted` tiles wait, the input ends, or something is wrong with it.
    fn fill(&mut self, wanted: usize) {
        while self.tiles.len() < wanted && self.fault.is_none() {
            let line = match self.lines.next() {
                Ok(Some(line)) => line,
                Ok(None) => return,
                Err(error) => return self.fault = Some(error),
            };
            let read = parse_pieces(line.text, None, |piece, span| {
                if piece.is_red() {
                    return Err(Fault::Red(line.text[span].into()));
                }
                self.tiles.push_back((piece.tile(), line.number));
                Ok(())
            });
            if let Err(fault) = read {
                let (wall, tile) = (self.tiles.len() / Wall::TILES, self.tiles.len() % Wall::TILES);
                let wall = self.count + wall as u64 + 1;
                self.fault = Some(line.error(format_args!("wall {wall}, tile {}: {fault}", tile + 1)));
            }
        }
    }

    /// The next wall, or `None` after the last. An input without any is an error.
    pub fn next(&mut self) -> Result<Option<Wall>> {
        self.fill(Wall::TILES);
        let length = self.tiles.len().min(Wall::TILES);
        let error = match Wall::new(self.tiles.range(..length).map(|&(tile, _)| tile)) {
            Ok(wall) => {
                self.tiles.drain(..length);
                self.count += 1;
                return Ok(Some(wall));
            }
            Err(error) => error,
        };
        let last = match (&error, self.fault.take()) {
            (WallError::FifthCopy { position, .. }, _) => *position,
            (_, Some(fault)) => return Err(fault),
            _ if length > 0 => length,
            _ if self.count > 0 => return Ok(None),
            _ => bail!("{} holds no tiles; expected the 148 of a wall, such as 1M, E or PASS", self.name()),
        };
        Err(anyhow!("{}, line {}: wall {}: {error}", self.name(), self.tiles[last - 1].1, self.count + 1))
    }

    /// The wall of an input that must hold nothing else.
    pub fn only(mut self) -> Result<Wall> {
        let wall = self.next()?.expect("the first wall is there, or an error");
        self.fill(1);
        if let Some(&(tile, line)) = self.tiles.front() {
            let (name, tile) = (self.name(), crate::Notation::Contest.display([tile]));
            bail!(
                "{name}, line {line}: wall 1: tile 149 ({tile}) is one too many; a wall has 148, \
                 and `simulate --walls` plays several"
            );
        }
        self.fault.map_or(Ok(wall), Err)
    }
}

#[derive(Debug, thiserror::Error)]
enum Fault {
    #[error(transparent)]
    Spelling(#[from] ParseError),
    #[error("{0:?} has a red five, and this game has none; expected a plain 5")]
    Red(String),
}
