//! The game as the JSON that the page's script reads. Tiles and seats are their indices.

use super::steps::{Place, Step};
use crate::contest::game::{Direction, Event, Outcome, Seat};
use crate::meld::Claim;
use crate::tile::Tile;
use std::fmt::{self, Display};

pub(super) fn game(players: &[String; 4], steps: &[Step]) -> String {
    let players = list(players.iter().map(|name| string(name)));
    let steps = list((0..steps.len()).map(|at| step(&steps[at], steps[..at].last())));
    format!(r#"{{"players":{players},"steps":{steps}}}"#)
}

/// A place that is as it was `before` is `null`.
fn step(step: &Step, before: Option<&Step>) -> String {
    let places = list(step.places.iter().enumerate().map(|(seat, now)| match before {
        Some(before) if before.places[seat] == *now => "null".into(),
        _ => place(now),
    }));
    let unseen = list(Seat::ALL.map(|seat| {
        list(step.places[seat.index()].hand.useful().iter().map(|tile| step.unseen(seat, tile)))
    }));
    let (event, left, passed) = (event(step), step.tiles_left, list(step.passed));
    let forward = step.direction == Direction::Forward;
    format!(
        "\n{{{event},\"left\":{left},\"forward\":{forward},\"passed\":{passed},\"places\":{places},\"unseen\":{unseen}}}"
    )
}

/// Its kind, who acts, with which tile, the other seat that it concerns, and its lines of the log.
fn event(step: &Step) -> String {
    let newest = |seat: Seat| step.places[seat.index()].newest;
    let (kind, seat, tile, other) = match step.event {
        None => ("deal", None, None, None),
        Some(Event::Draw { seat, tile }) => ("draw", Some(seat), Some(tile), None),
        Some(Event::Discard { seat, tile }) => ("discard", Some(seat), Some(tile), None),
        Some(Event::Pass { seat, target }) => ("discard", Some(seat), Some(Tile::PASS), Some(target)),
        Some(Event::Claim { seat, discarder, tile, claim }) => {
            (if claim == Claim::Pong { "pong" } else { "chow" }, Some(seat), Some(tile), Some(discarder))
        }
        Some(Event::End(Outcome::SelfDrawn { winner })) => ("selfDrawn", Some(winner), newest(winner), None),
        Some(Event::End(Outcome::Ron { winner, discarder })) => {
            ("ron", Some(winner), newest(winner), Some(discarder))
        }
        Some(Event::End(Outcome::Draw)) => ("exhausted", None, None, None),
    };
    let [seat, other] = [seat, other].map(|seat| optional(seat.map(Seat::index)));
    let tile = optional(tile.map(Tile::index));
    let line = step.event.map_or(String::new(), |event| event.to_string().replace('\n', ", "));
    format!(r#""kind":"{kind}","seat":{seat},"tile":{tile},"other":{other},"line":{}"#, string(&line))
}

fn place(Place { hand, newest, discards }: &Place) -> String {
    let mut older = *hand.concealed();
    if let Some(tile) = *newest {
        older.remove(tile);
    }
    let melds = hand.melds().iter().map(|meld| tiles(meld.pieces().map(|piece| piece.tile())));
    let taken = discards.iter().enumerate().filter_map(|(at, &(_, taken))| taken.then_some(at));
    format!(
        r#"{{"tiles":{},"newest":{},"melds":{},"discards":{},"taken":{},"distance":{},"useful":{}}}"#,
        tiles(older.iter()),
        optional(newest.map(Tile::index)),
        list(melds),
        tiles(discards.iter().map(|&(tile, _)| tile)),
        list(taken),
        hand.distance(),
        tiles(hand.useful().iter()),
    )
}

fn tiles(tiles: impl Iterator<Item = Tile>) -> String {
    list(tiles.map(Tile::index))
}

fn list(items: impl IntoIterator<Item = impl Display>) -> String {
    format!("[{}]", items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(","))
}

fn optional(number: Option<usize>) -> String {
    number.map_or("null".into(), |number| number.to_string())
}

/// Escapes all but letters, digits and spaces, so that no text can end the script element that holds it.
fn string(text: &str) -> impl Display {
    fmt::from_fn(move |f| {
        f.write_str("\"")?;
        text.encode_utf16().try_for_each(|unit| match u8::try_from(unit) {
            Ok(byte) if byte.is_ascii_alphanumeric() || byte == b' ' => write!(f, "{}", char::from(byte)),
            _ => write!(f, "\\u{unit:04x}"),
        })?;
        f.write_str("\"")
    })
}
