//! How a round of tenhou.net/6 ends.

use super::{numbers, scores};
use crate::riichi::logs::log::{Details, LoggedYaku};
use crate::riichi::logs::yaku_names;
use crate::riichi::{DrawReason, Event, Indicators, NoWin, Seat, Seats, Win};
use crate::tile::Piece;
use serde_json::Value;

/// With whether all hands are ready, where the name says that. Tenhou's name comes first.
/// A draw by any other name is left for the replay to tell.
pub(in crate::riichi::logs) const DRAW_NAMES: [(&str, DrawReason, Option<bool>); 11] = [
    ("全員聴牌", DrawReason::Exhaustive, Some(true)),
    ("全員不聴", DrawReason::Exhaustive, Some(false)),
    ("流局", DrawReason::Exhaustive, None),
    ("流し満貫", DrawReason::NagashiMangan, None),
    ("九種九牌", DrawReason::NineTerminals, None),
    ("四風連打", DrawReason::FourWinds, None),
    ("四家立直", DrawReason::FourRiichi, None),
    ("四槓散了", DrawReason::FourKongs, None),
    ("三家和了", DrawReason::TripleRon, None),
    ("四開槓", DrawReason::FourKongs, None),
    ("三家和", DrawReason::TripleRon, None),
];

pub(in crate::riichi::logs) fn all_alike(ready: bool, seats: Seats) -> [bool; 4] {
    Seat::ALL.map(|seat| ready && seats.has(seat))
}

/// The wins or the draw; nothing for a round that breaks off.
pub(super) fn read(result: &Value, ura: &[Piece], seats: Seats) -> Result<Vec<(Event, Details)>, String> {
    let parts = result.as_array().map_or(&[][..], Vec::as_slice);
    let name = result[0].as_str().unwrap_or_default();
    match parts {
        _ if matches!(name, "" | "不明") => Ok(Vec::new()),
        _ if name == "和了" || parts.len() > 2 => match parts[1..].as_chunks() {
            (wins @ [_, ..], []) => {
                wins.iter().map(|[deltas, about]| win(deltas, about, ura, seats)).collect()
            }
            _ => Err("a win has its payments, and then its seats".into()),
        },
        _ => {
            let known = DRAW_NAMES.iter().find(|(known, ..)| *known == name);
            let draw = NoWin {
                reason: known.map(|&(_, reason, _)| reason),
                deltas: Some(parts.get(1).map_or(Ok(seats.of([0; 4])), |deltas| scores(deltas, seats))?),
                ready: known.and_then(|&(.., ready)| Some(all_alike(ready?, seats))),
            };
            Ok(vec![(Event::NoWin(draw), Details::default())])
        }
    }
}

/// `about` is the winner, the source, the liable seat, the value and the yaku.
fn win(deltas: &Value, about: &Value, ura: &[Piece], seats: Seats) -> Result<(Event, Details), String> {
    let named = numbers(about).map(|numbers| numbers.map(|number| Seat::new(usize::try_from(number).ok()?)));
    let Some([Some(seat), Some(from), Some(liable)]) = named else {
        return Err("a win must name three seats from 0 to 3".into());
    };
    let win = Win {
        seat,
        from,
        deltas: Some(scores(deltas, seats)?),
        ura: Indicators::of(ura.iter().copied()),
        piece: None,
        score: None,
        liable: (liable != seat && liable != from).then_some(liable),
    };
    let mut texts = about.as_array().into_iter().flatten().filter_map(Value::as_str);
    let value = texts.next().unwrap_or_default();
    let details = Details {
        yaku: texts.map(yaku).collect::<Option<_>>().unwrap_or_default(),
        fu: number_before(value, "符"),
        han: number_before(value, "飜"),
        points: points(value, seats),
        ..Details::default()
    };
    Ok((Event::Win(win), details))
}

/// As `立直(1飜)` or `大三元(役満)`.
fn yaku(text: &str) -> Option<LoggedYaku> {
    let (name, value) = text.rsplit_once('(')?;
    let digits = value.split(|c: char| !c.is_ascii_digit()).next().filter(|_| !value.contains("役満"));
    Some(LoggedYaku {
        yaku: yaku_names::named(name.trim()),
        han: digits.and_then(|digits| digits.parse().ok()),
    })
}

fn number_before(text: &str, unit: &str) -> Option<u32> {
    text.split_once(unit)?.0.rsplit(|c: char| !c.is_ascii_digit()).next()?.parse().ok()
}

/// The sum of `2000点` from a discarder, `500-1000点` by self-draw, or `1000点∀` from everybody.
fn points(value: &str, seats: Seats) -> Option<u32> {
    let (most, others) = (number_before(value, "点")?, seats.count() as u32 - 1);
    match number_before(value, "-") {
        Some(least) => Some(least.saturating_mul(others - 1).saturating_add(most)),
        None => Some(most.saturating_mul(if value.contains('∀') { others } else { 1 })),
    }
}
