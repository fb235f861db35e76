//! What a run writes of each game: its row of results, and its log.

use super::played::{Played, SeatResult};
use crate::riichi::{Event, Rules, Seats, mjai};
use flate2::{Compression, write::GzEncoder};
use std::io::{self, Write};

type Figure = fn(&SeatResult) -> i64;

/// The columns that each seat has.
const SEAT_COLUMNS: [(&str, Figure); 7] = [
    ("place", |seat| seat.place.into()),
    ("score", |seat| seat.score.into()),
    ("wins", |seat| seat.wins.into()),
    ("deal_ins", |seat| seat.deal_ins.into()),
    ("riichis", |seat| seat.riichis.into()),
    ("calls", |seat| seat.calls.into()),
    ("result", |seat| seat.result.into()),
];

impl Played {
    /// The names of the columns of `--results`. The first is the game's number, and [`row`](Self::row) has the rest.
    pub fn columns(seats: Seats) -> Vec<String> {
        let by_seat =
            SEAT_COLUMNS.iter().flat_map(|(name, _)| seats.iter().map(move |seat| format!("{name}_{seat}")));
        ["game", "rounds", "draws"].map(String::from).into_iter().chain(by_seat).collect()
    }

    /// Its figures, in the order of the columns.
    pub fn row(&self) -> impl Iterator<Item = i64> {
        let by_seat = SEAT_COLUMNS.iter().flat_map(|&(_, figure)| self.seats().iter().map(figure));
        [self.rounds().into(), self.draws().into()].into_iter().chain(by_seat)
    }
}

/// Writes events as MJAI, one a line. `start_game` has the names, if given, and any rules but the default ones.
pub fn write_log(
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
