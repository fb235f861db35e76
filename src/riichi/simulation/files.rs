//! What a run writes of each game: its row of results, and its log.

use super::played::{Log, Played, SeatResult};
use super::settings::Keep;
use crate::riichi::{Event, Rules, mjai};
use crate::run::file::NewFile;
use anyhow::{Context, Result};
use flate2::{Compression, write::GzEncoder};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

type Figure = fn(&SeatResult) -> i64;

/// The columns that each seat has.
const SEAT_COLUMNS: [(&str, Figure); 6] = [
    ("place", |seat| seat.place.into()),
    ("score", |seat| seat.score.into()),
    ("wins", |seat| seat.wins.into()),
    ("deal_ins", |seat| seat.deal_ins.into()),
    ("riichis", |seat| seat.riichis.into()),
    ("calls", |seat| seat.calls.into()),
];

#[doc(hidden)]
impl Played {
    /// The names of the columns of `--results`. The first is the game's number, and [`row`](Self::row) has the rest.
    pub fn columns() -> Vec<String> {
        let by_seat =
            SEAT_COLUMNS.iter().flat_map(|(name, _)| (0..4).map(move |seat| format!("{name}_{seat}")));
        ["game", "rounds", "draws"].map(String::from).into_iter().chain(by_seat).collect()
    }

    pub fn row(&self) -> impl Iterator<Item = i64> {
        let by_seat = SEAT_COLUMNS.iter().flat_map(|&(_, figure)| self.seats.iter().map(figure));
        [self.rounds().into(), self.draws().into()].into_iter().chain(by_seat)
    }
}

/// Writes events as MJAI, one a line. `start_game` has the names, if given, and any rules but the default ones.
pub(crate) fn write_log(
    out: &mut impl Write,
    events: &[Event],
    names: Option<[&str; 4]>,
    rules: Rules,
) -> io::Result<()> {
    events.iter().try_for_each(|event| {
        match event {
            Event::StartGame => serde_json::to_writer(&mut *out, &mjai::start_game(names, rules))?,
            _ => serde_json::to_writer(&mut *out, event)?,
        }
        out.write_all(b"\n")
    })
}

pub(super) fn log_file(events: &[Event], names: Option<[&str; 4]>, rules: Rules, gzip: bool) -> Vec<u8> {
    let make = || {
        let mut text = Vec::new();
        write_log(&mut text, events, names, rules)?;
        if !gzip {
            return Ok(text);
        }
        let mut packer = GzEncoder::new(Vec::new(), Compression::new(3));
        packer.write_all(&text)?;
        packer.finish()
    };
    make().expect("memory takes every write")
}

/// A folder with a file for each game: `N.jsonl`, or `N.jsonl.gz`.
#[derive(Clone, Debug)]
pub struct LogFolder {
    path: PathBuf,
    gzip: bool,
}

impl LogFolder {
    /// Makes the folder if it is missing, and refuses one in which the first game could not be written.
    pub fn create(path: &Path, gzip: bool, first_game: u64) -> Result<Self> {
        std::fs::create_dir_all(path)
            .with_context(|| format!("cannot make the folder {}", path.display()))?;
        let folder = Self { path: path.into(), gzip };
        NewFile::create(&folder.path_of(first_game))?;
        Ok(folder)
    }

    pub(super) const fn keep(&self) -> Keep {
        Keep::File { gzip: self.gzip }
    }

    fn path_of(&self, game: u64) -> PathBuf {
        self.path.join(format!("{game}.jsonl{}", if self.gzip { ".gz" } else { "" }))
    }

    /// Writes a game of a run that was set up `with_logs_for` this folder.
    pub fn write(&self, game: &Played) -> Result<()> {
        let Log::File(bytes) = &game.log else { panic!("the run was not set up for a folder") };
        self.write_bytes(game.number, bytes)
    }

    /// Writes a game that the caller has played itself.
    pub fn write_events(
        &self,
        game: u64,
        events: &[Event],
        names: Option<[&str; 4]>,
        rules: Rules,
    ) -> Result<()> {
        self.write_bytes(game, &log_file(events, names, rules, self.gzip))
    }

    fn write_bytes(&self, game: u64, bytes: &[u8]) -> Result<()> {
        let mut file = NewFile::create(&self.path_of(game))?;
        file.write_all(bytes)?;
        file.commit_quickly()
    }
}
