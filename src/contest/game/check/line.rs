//! One line of a log, as it is written: it may say what no game allows.

use crate::contest::game::seat::Seat;
use crate::notation::Notation;
use crate::tile::Tile;
use crate::tile_set::TileSet;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Line {
    In(Seat, Tile),
    /// With the player that a `PASS` names.
    Out(Seat, Tile, Option<Seat>),
    Chow(Seat, [Tile; 3]),
    Pong(Seat, [Tile; 3]),
    Ron(Seat),
    SelfDrawn(Seat),
    Win(Seat),
    Draw,
}

impl Line {
    pub(super) fn parse(text: &str) -> Option<Self> {
        let seat = |word: &str| Seat::ALL.into_iter().find(|seat| seat.to_string() == word);
        let words: Vec<&str> = text.split_whitespace().take(6).collect();
        Some(match words[..] {
            [who, "IN", what] => Self::In(seat(who)?, tile(what)?),
            [who, "OUT", what] => Self::Out(seat(who)?, tile(what)?, None),
            [who, "OUT", "PASS", whom] => Self::Out(seat(who)?, Tile::PASS, Some(seat(whom)?)),
            [who, "CHOW", a, b, c] => Self::Chow(seat(who)?, [tile(a)?, tile(b)?, tile(c)?]),
            [who, "PONG", a, b, c] => Self::Pong(seat(who)?, [tile(a)?, tile(b)?, tile(c)?]),
            [who, "RON"] => Self::Ron(seat(who)?),
            [who, "SELFDRAWN"] => Self::SelfDrawn(seat(who)?),
            [who, "WIN"] => Self::Win(seat(who)?),
            ["DRAW"] => Self::Draw,
            _ => return None,
        })
    }
}

pub(super) fn name(tile: Tile) -> String {
    Notation::Contest.display([tile]).to_string()
}

fn tile(word: &str) -> Option<Tile> {
    (TileSet::ORDINARY | TileSet::SPECIALS).iter().find(|&tile| name(tile) == word)
}

/// What is wrong with text that is no line of any log.
pub(super) fn misspelling(found: &str, expected: &str) -> &'static str {
    let letters = |text: &str| text.replace(|letter: char| !letter.is_alphanumeric(), "").to_uppercase();
    if letters(found) == letters(expected) {
        "The move is right, but a line has only capitals and digits, with spaces between its words."
    } else if letters(found).starts_with(&letters(expected)) {
        "The move is right, but each has a line of its own, with nothing after it."
    } else if found.split_whitespace().all(|word| tile(word).is_some()) {
        "This looks like a wall, and not like a log."
    } else {
        "This is no line of a log. Those look like A IN 5P, A OUT E, A OUT PASS B, A CHOW 4P 5P 6P, \
         A PONG Z Z Z, A RON, A SELFDRAWN, A WIN and DRAW."
    }
}
