//! One finished game: played, or read from a record.

use super::read_wall;
use super::table::dealt;
use crate::convert::{at, invalid, whole};
use crate::files::os_error;
use crate::own::{self, Seats};
use pyo3::prelude::*;
use std::fs::File;
use std::io::{self, BufReader};
use std::path::PathBuf;
use suitwise::file::{Content, NewFile};
use suitwise::game::{self, Event, Player, Seat, Wall};
use suitwise::record::{Header, Page, ReadError, ReadErrorKind, Reader, SavedGame, Writer};
use suitwise::simulation::Simulation;
use suitwise::{Claim, Notation, Set, Tile};

type Name = Option<String>;

/// What `suitwise.Log` is built on.
#[pyclass(frozen, eq, module = "suitwise._native", name = "BaseLog")]
#[derive(PartialEq)]
pub struct Log {
    pub log: game::Log,
    #[pyo3(get)]
    pub game: u64,
    #[pyo3(get)]
    pub seed: Option<u64>,
    #[pyo3(get)]
    pub players: [String; 4],
}

impl Log {
    fn header(&self) -> Header {
        Header::new(self.players.each_ref().map(String::as_str)).with_seed(self.seed)
    }

    fn of_saved(saved: SavedGame, header: &Header) -> Self {
        let (game, players) = (saved.number(), saved.players().map(String::from));
        Self { log: saved.into_log(), game, seed: header.seed(), players }
    }
}

#[pymethods]
impl Log {
    /// From a record of one game, as `__getnewargs__` gives it to `pickle`.
    #[new]
    fn new(record: &[u8]) -> PyResult<Self> {
        let mut reader = Reader::new(record).map_err(read_error)?;
        let saved = reader.next().ok_or_else(|| invalid("the record holds no game"))?.map_err(read_error)?;
        Ok(Self::of_saved(saved, reader.header()))
    }

    fn __getnewargs__(&self) -> PyResult<(Vec<u8>,)> {
        let mut writer = Writer::new(Vec::new(), &self.header())?;
        writer.write(self.game, &self.log)?;
        Ok((writer.finish()?,))
    }

    fn text(&self) -> String {
        self.log.to_string()
    }

    fn page(&self, title: &str) -> String {
        let players = self.players.each_ref().map(String::as_str);
        Page::new(&self.log).with_title(title).with_players(players).to_string()
    }

    fn wall(&self) -> Vec<String> {
        tile_names(self.log.wall())
    }

    /// Its name, the winner and the discarder.
    fn outcome(&self) -> (&'static str, Name, Name) {
        let outcome = self.log.outcome();
        (outcome.name(), outcome.winner().map(letter), outcome.discarder().map(letter))
    }

    /// Each event's kind, seat, tile, meld and other seat.
    fn events(&self) -> Vec<(&'static str, Name, Name, Name, Name)> {
        let mut last = Tile::PASS;
        let row = |&event: &Event| {
            let (kind, seat, tile, meld, other) = match event {
                Event::Draw { seat, tile } => ("draw", Some(seat), Some(tile), None, None),
                Event::Discard { seat, tile } => ("discard", Some(seat), Some(tile), None, None),
                Event::Pass { seat, target } => ("discard", Some(seat), Some(Tile::PASS), None, Some(target)),
                Event::Claim { seat, discarder, tile, claim } => {
                    let meld = claim.set(tile).map(spell);
                    (
                        if claim == Claim::Pong { "pong" } else { "chow" },
                        Some(seat),
                        Some(tile),
                        meld,
                        Some(discarder),
                    )
                }
                Event::End(end) => ("end", end.winner(), end.winner().map(|_| last), None, end.discarder()),
                _ => unreachable!("the package is released together with the crate"),
            };
            last = tile.unwrap_or(last);
            (kind, seat.map(letter), tile.map(|tile| tile.to_string()), meld, other.map(letter))
        };
        self.log.events().iter().map(row).collect()
    }
}

fn spell(set: Set) -> String {
    format!("[{}]", Notation::Mpsz.display(set.tiles()))
}

fn letter(seat: Seat) -> String {
    seat.to_string()
}

fn tile_names(wall: &Wall) -> Vec<String> {
    wall.tiles().iter().map(Tile::to_string).collect()
}

#[pyfunction]
pub fn wall(seed: &Bound<'_, PyAny>, game: &Bound<'_, PyAny>) -> PyResult<Vec<String>> {
    Ok(tile_names(&Wall::seeded(whole("seed", seed, u64::MAX)?, whole("game", game, u64::MAX)?)))
}

/// Plays the wall if there is no seed.
#[pyfunction]
pub fn play(
    wall: &Bound<'_, PyAny>,
    seed: Option<&Bound<'_, PyAny>>,
    game: &Bound<'_, PyAny>,
    seats: &Bound<'_, PyAny>,
    engine: &str,
    record: Option<PathBuf>,
) -> PyResult<Log> {
    let seed = seed.map(|seed| whole("seed", seed, u64::MAX)).transpose()?;
    let (game, seats) = (whole("game", game, u64::MAX)?, Seats::<Player, 4>::read(seats)?);
    let given = || read_wall(wall).map_err(|error| at(wall.py(), "wall", error));
    let wall = seed.map_or_else(given, |seed| Ok(Wall::seeded(seed, game)))?;
    let engine = super::engine(engine, !seats.own.is_empty())?;
    let log = match seats.built_in() {
        Some(players) => {
            Simulation::new().with_players(players).with_engine(engine).play(wall).map_err(invalid)?
        }
        None => {
            let table =
                own::play_one(&seats.own, seats.seat(game, [0, 1, 2, 3], |players| dealt(wall, players)))?;
            table.into_log().expect("the game is over")
        }
    };
    let played = Log { log, game, seed, players: seats.names().map(String::from) };
    if let Some(path) = record {
        let mut record =
            Writer::new(NewFile::create(&path, Content::Record).map_err(os_error)?, &played.header())?;
        record.write(game, &played.log)?;
        record.finish()?.commit().map_err(os_error)?;
    }
    Ok(played)
}

fn read_error(error: ReadError) -> PyErr {
    match error.kind() {
        ReadErrorKind::Io(cause) => io::Error::new(cause.kind(), error.to_string()).into(),
        _ => invalid(error),
    }
}

/// The games of a record, one at a time.
#[pyclass(module = "suitwise._native")]
pub struct Replay(Reader<BufReader<File>>);

#[pymethods]
impl Replay {
    #[new]
    fn new(path: PathBuf) -> PyResult<Self> {
        let named = |error: io::Error| {
            io::Error::new(error.kind(), format!("cannot read {}: {error}", path.display()))
        };
        Reader::new(BufReader::new(File::open(&path).map_err(named)?)).map(Self).map_err(read_error)
    }

    /// The next game, or the next with this number; `None` at the end.
    fn read(&mut self, py: Python<'_>, game: Option<&Bound<'_, PyAny>>) -> PyResult<Option<Log>> {
        let saved = match game.map(|game| whole("game", game, u64::MAX)).transpose()? {
            Some(game) => py.detach(|| self.0.skip_to(game)),
            None => self.0.next().transpose(),
        };
        Ok(saved.map_err(read_error)?.map(|saved| Log::of_saved(saved, self.0.header())))
    }
}
