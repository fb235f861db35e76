//! From each seat's takes and discards to the order of play, which tenhou.net/6 does not store.

use super::piece;
use crate::riichi::mjai::in_hand_order;
use crate::riichi::{Deal, DrawReason, Event, NoWin, Seat, Start};
use crate::tile::{Piece, Tile};
use serde_json::Value;

/// Stands for the tile just drawn.
const DRAWN: u64 = 60;

/// A draw or a call, and what the seat then does.
#[derive(Clone, Copy)]
pub(super) struct Turn {
    take: Event,
    riichi: bool,
    /// A discard, a kong or a north. There is none after an open kong, or where the round ends.
    give: Option<Event>,
}

impl Turn {
    fn is_replaced(&self) -> bool {
        matches!(self.take, Event::OpenKong { .. })
            || matches!(
                self.give,
                Some(Event::ClosedKong { .. } | Event::AddedKong { .. } | Event::Kita { .. })
            )
    }
}

/// Each seat's turns, from its dealt tiles, takes and discards.
pub(super) fn read(deal: &Deal, lists: &[Value]) -> Result<[Vec<Turn>; 4], String> {
    let mut turns: [Vec<Turn>; 4] = Default::default();
    for seat in deal.start().seats().iter() {
        let list =
            |offset: usize| lists[3 * seat.index() + offset].as_array().ok_or("expected a list of moves");
        let (takes, gives) = (list(1)?, list(2)?);
        if !(gives.len()..=gives.len() + 1).contains(&takes.len()) {
            return Err(format!("seat {seat} has {} takes for {} discards", takes.len(), gives.len()));
        }
        let mut hand = deal.pieces(seat).map_or(Vec::new(), Vec::from);
        for (number, taken) in takes.iter().enumerate() {
            let mut turn = Turn { take: take(seat, taken)?, riichi: false, give: None };
            if let Some(given) = gives.get(number) {
                give(seat, given, &mut turn)?;
            }
            mark_drawn(&mut turn, &mut hand);
            turns[seat.index()].push(turn);
        }
    }
    Ok(turns)
}

/// A letter, and the place of the tile that it stands before.
type Mark = (u8, usize);

/// A move is one tile, or several with one of them marked.
fn parts(value: &Value) -> Option<(Option<Mark>, Vec<u64>)> {
    let Some(text) = value.as_str() else { return Some((None, vec![value.as_u64()?])) };
    let letter = text.bytes().zip(0..).find(|(byte, _)| !byte.is_ascii_digit());
    let digits: Vec<u64> =
        text.bytes().filter(u8::is_ascii_digit).map(|digit| (digit - b'0').into()).collect();
    let (pairs, []) = digits.as_chunks() else { return None };
    let is_sound =
        letter.is_none_or(|(_, at)| at % 2 == 0 && at < digits.len() && text.len() == digits.len() + 1);
    is_sound.then(|| {
        (letter.map(|(letter, at)| (letter, at / 2)), pairs.iter().map(|[a, b]| 10 * a + b).collect())
    })
}

/// The piece after the letter, and the others.
fn split<const N: usize>(numbers: &[u64], place: usize) -> Result<(Piece, [Piece; N]), String> {
    let mut pieces = numbers.iter().copied().map(piece).collect::<Result<Vec<_>, _>>()?;
    let marked = pieces.remove(place);
    Ok((marked, in_hand_order(pieces.try_into().map_err(|_| "a meld has the wrong number of tiles")?)))
}

fn no_move(value: &Value, what: &str) -> String {
    format!("{:.20} is no {what}", value.to_string())
}

fn take(seat: Seat, value: &Value) -> Result<Event, String> {
    let (letter, numbers) = parts(value).ok_or_else(|| no_move(value, "draw or call"))?;
    // The called tile lies on the side that it came from.
    let from = letter.map_or(seat, |(_, place)| seat.after(3 - place.min(2)));
    match (letter, &numbers[..]) {
        (None, &[number]) => Ok(Event::Draw { seat, piece: Some(piece(number)?) }),
        (Some((b'c', at)), _) => {
            split(&numbers, at).map(|(piece, with)| Event::Chow { seat, from, piece, with })
        }
        (Some((b'p', at)), _) => {
            split(&numbers, at).map(|(piece, with)| Event::Pong { seat, from, piece, with })
        }
        (Some((b'm', at)), _) => {
            split(&numbers, at).map(|(piece, with)| Event::OpenKong { seat, from, piece, with })
        }
        _ => Err(no_move(value, "draw or call")),
    }
}

fn give(seat: Seat, value: &Value, turn: &mut Turn) -> Result<(), String> {
    let (letter, numbers) = parts(value).ok_or_else(|| no_move(value, "discard or kong"))?;
    turn.riichi = matches!(letter, Some((b'r', _)));
    turn.give = Some(match (letter, &numbers[..], turn.take) {
        (None, [0], Event::OpenKong { .. }) => return Ok(()),
        (None | Some((b'r', _)), [DRAWN], Event::Draw { piece: Some(piece), .. }) => {
            Event::Discard { seat, piece, drawn: true }
        }
        (None | Some((b'r', _)), [DRAWN], _) => return Err("60, the drawn tile, follows a call".into()),
        (None | Some((b'r', _)), &[number], _) => {
            Event::Discard { seat, piece: piece(number)?, drawn: false }
        }
        (Some((b'f', _)), [44], _) => Event::Kita { seat },
        (Some((b'k', at)), ..) => {
            split(&numbers, at).map(|(piece, with)| Event::AddedKong { seat, piece, with })?
        }
        (Some((b'a', at)), ..) => {
            let (piece, [a, b, c]) = split(&numbers, at)?;
            Event::ClosedKong { seat, with: in_hand_order([piece, a, b, c]) }
        }
        _ => return Err(no_move(value, "discard or kong")),
    });
    Ok(())
}

/// An editor may spell the drawn tile out. It is the drawn one all the same if the hand holds no other.
fn mark_drawn(turn: &mut Turn, hand: &mut Vec<Piece>) {
    if let Event::Draw { piece: Some(taken), .. } = turn.take {
        if let Some(Event::Discard { piece, drawn, .. }) = &mut turn.give {
            *drawn |= *piece == taken && !hand.contains(piece);
        }
        hand.push(taken);
    }
    for event in [Some(&turn.take), turn.give.as_ref()].into_iter().flatten() {
        let spent = match event {
            Event::Chow { with, .. } | Event::Pong { with, .. } => &with[..],
            Event::OpenKong { with, .. } => with,
            Event::ClosedKong { with, .. } => with,
            Event::Discard { piece, .. } | Event::AddedKong { piece, .. } => std::slice::from_ref(piece),
            Event::Kita { .. } => &[Tile::NORTH.into()],
            _ => &[],
        };
        for piece in spent {
            hand.iter().position(|held| held == piece).map(|place| hand.swap_remove(place));
        }
    }
    hand.truncate(MOST_HELD);
}

/// Only a log that discards tiles which it never held comes near this.
const MOST_HELD: usize = 32;

/// All the turns in the order of play.
///
/// Forwards, a seat that discards one kind twice leaves it open which copy was called. Backwards there is no
/// doubt: a call follows its source's turn, a replacement the seat's own, and any other draw the left seat's.
pub(super) fn in_order(start: &Start, turns: [Vec<Turn>; 4]) -> Result<Vec<Turn>, String> {
    let total = turns.iter().map(Vec::len).sum();
    let back_from = |mut seat: Seat| {
        let (mut left, mut order) = (turns.each_ref().map(Vec::as_slice), Vec::with_capacity(total));
        while let Some((turn, earlier)) = left[seat.index()].split_last() {
            left[seat.index()] = earlier;
            order.push(*turn);
            seat = match turn.take {
                Event::Chow { from, .. } | Event::Pong { from, .. } | Event::OpenKong { from, .. } => from,
                _ if earlier.last().is_some_and(Turn::is_replaced) => seat,
                _ => start.seats().before(seat),
            };
        }
        order.reverse();
        let starts_well = order.first().is_none_or(|first| first.take.seat() == Some(start.dealer()));
        (order.len() == total && starts_well).then_some(order)
    };
    let order = start.seats().iter().find_map(back_from);
    order.ok_or_else(|| "the seats' draws, calls and discards fit no order of play".into())
}

/// Adds the turns' events. The moments of `indicators` and of each riichi's stick are not stored, so they are put
/// where Tenhou has them.
pub(super) fn push_events(
    events: &mut Vec<Event>,
    turns: &[Turn],
    indicators: &[Piece],
    result: Option<&Event>,
) {
    let mut indicators = indicators.iter().map(|&indicator| Event::Dora { indicator });
    let last_tile_passed =
        matches!(result, Some(Event::NoWin(NoWin { reason, .. })) if *reason != Some(DrawReason::TripleRon));
    let mut owed = 0;
    for (number, turn) in turns.iter().enumerate() {
        let passed = number + 1 < turns.len() || last_tile_passed;
        events.push(turn.take);
        owed += usize::from(matches!(turn.take, Event::OpenKong { .. }));
        match turn.give {
            Some(discard @ Event::Discard { seat, .. }) => {
                events.extend(turn.riichi.then_some(Event::Riichi { seat }));
                events.extend(indicators.by_ref().take(std::mem::take(&mut owed)));
                events.push(discard);
                events.extend((turn.riichi && passed).then_some(Event::RiichiAccepted { seat }));
            }
            Some(north @ Event::Kita { .. }) => {
                events.push(north);
                events.extend(indicators.by_ref().take(std::mem::take(&mut owed)));
            }
            Some(kong) => {
                events.push(kong);
                if passed {
                    let closed = usize::from(matches!(kong, Event::ClosedKong { .. }));
                    events.extend(indicators.by_ref().take(owed + closed));
                    owed = 1 - closed;
                }
            }
            None => {}
        }
    }
    events.extend(indicators);
}
