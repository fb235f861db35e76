//! The JSON of tenhou.net/6.

use super::Completed;
use crate::riichi::logs::read::{DRAW_NAMES, all_alike, number_of};
use crate::riichi::logs::table_keys::TableKeys;
use crate::riichi::logs::{Log, yaku_names};
use crate::riichi::{Deal, DrawReason, Event, Indicators, Length, NoWin, Seat, Seats, Standings, Start, Win};
use crate::scoring::{Language, Limit, Rule, Score, Value as Worth, Yaku};
use crate::tile::{Piece, Tile};
use percent_encoding::{AsciiSet, CONTROLS, utf8_percent_encode};
use serde::Serialize;
use serde_json::{Value, json};

/// A log that tenhou.net/6 cannot hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum WriteError {
    /// It hides tiles.
    #[error("tenhou.net/6 needs every tile, and this log hides some")]
    HiddenHands,
    /// The format stores no order of play, so it would turn these moves into others.
    #[error("tenhou.net/6 cannot hold this log's moves, which break the rules")]
    Unsound,
}

#[derive(Serialize)]
struct Document<'a> {
    title: [&'a str; 2],
    name: [&'a str; 4],
    rule: Room,
    log: Vec<Vec<Value>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    sc: Option<Vec<Value>>,
}

#[derive(Serialize)]
struct Room {
    disp: String,
    aka51: u8,
    aka52: u8,
    aka53: u8,
    #[serde(flatten)]
    ours: TableKeys,
}

impl Log {
    /// The JSON of the viewer at tenhou.net/6, on one line, with each win's yaku, han and fu.
    pub fn to_tenhou(&self) -> Result<String, WriteError> {
        self.document().map(|document| serde_json::to_string(&document).expect("a document is JSON") + "\n")
    }

    /// An address of Tenhou's viewer for each round, as its editor and NAGA take them.
    pub fn to_addresses(&self) -> Result<Vec<String>, WriteError> {
        /// Only what would end or spoil an address. Those programs read the rest as it stands.
        const ESCAPED: &AsciiSet = &CONTROLS.add(b' ').add(b'%').add(b'#').add(b'&');
        let mut document = self.document()?;
        let (rounds, mut results) = (std::mem::take(&mut document.log), document.sc.take());
        let last = rounds.len().saturating_sub(1);
        let address = |(place, round): (usize, Vec<Value>)| {
            (document.log, document.sc) = (vec![round], results.take_if(|_| place == last));
            let json = serde_json::to_string(&document).expect("a document is JSON");
            format!("https://tenhou.net/6/#json={}", utf8_percent_encode(&json, ESCAPED))
        };
        Ok(rounds.into_iter().enumerate().map(address).collect())
    }

    fn document(&self) -> Result<Document<'_>, WriteError> {
        if self.hides {
            return Err(WriteError::HiddenHands);
        }
        let Completed { events, is_sound, standings, .. } = self.completed();
        let rounds = events.chunk_by(|_, next| !matches!(next, Event::StartRound(_)));
        let document = Document {
            title: ["", ""],
            name: self.names(),
            rule: self.table(),
            log: rounds.filter_map(round).collect(),
            sc: if let Some(&Event::EndGame { scores: Some(scores) }) = events.last() {
                Some(results(standings.unwrap_or_else(|| Standings::new(&self.rules, *scores, 0))))
            } else {
                None
            },
        };
        let keeps_moves = || {
            let text = serde_json::to_vec(&document).expect("a document is JSON");
            Self::read(&text).is_ok_and(|back| moves(&back.events).eq(moves(&events)))
        };
        if is_sound || keeps_moves() { Ok(document) } else { Err(WriteError::Unsound) }
    }

    fn table(&self) -> Room {
        let word = |holds: bool, word| if holds { word } else { "" };
        let length = if self.rules.length() == Length::Hanchan { "南" } else { "東" };
        let open_tanyao = word(self.rules.scoring().has(Rule::OpenTanyao), "喰");
        let three = word(self.seats().is_three(), "三");
        let disp = format!("{three}般{length}{open_tanyao}{}", word(self.reds.contains(&true), "赤"));
        let [aka51, aka52, aka53] = self.reds.map(u8::from);
        Room { disp, aka51, aka52, aka53, ours: TableKeys::of(self) }
    }
}

/// Who drew or did what, without all that the format leaves to its reader.
fn moves(events: &[Event]) -> impl Iterator<Item = Event> {
    events.iter().filter_map(|&event| match event {
        Event::Discard { seat, piece, .. } => Some(Event::Discard { seat, piece, drawn: false }),
        Event::Win(Win { seat, from, deltas, .. }) => {
            let ura = Indicators::NONE;
            Some(Event::Win(Win { seat, from, deltas, ura, piece: None, score: None, liable: None }))
        }
        Event::RiichiAccepted { .. } => None,
        _ => event.seat().map(|_| event),
    })
}

/// Each seat's score, and its result in thousands.
fn results(standings: Standings) -> Vec<Value> {
    let (scores, results) = (standings.scores(), standings.results());
    (0..4).flat_map(|seat| [json!(scores[seat]), json!(f64::from(results[seat]) / 1000.0)]).collect()
}

fn numbers(pieces: impl IntoIterator<Item = Piece>) -> Value {
    pieces.into_iter().map(number_of).collect()
}

/// The seat's own pieces, with the letter and the marked piece at one place among them. A red five comes last.
fn meld(letter: char, marked: Piece, place: usize, with: &[Piece]) -> Value {
    let mut with = with.to_vec();
    with.sort_by_key(|piece| (piece.tile, piece.red));
    let mut parts: Vec<String> = with.into_iter().map(|piece| number_of(piece).to_string()).collect();
    parts.insert(place, format!("{letter}{}", number_of(marked)));
    parts.concat().into()
}

fn round(events: &[Event]) -> Option<Vec<Value>> {
    let [Event::StartRound(deal), events @ ..] = events else { return None };
    let start = deal.start();
    let (mut takes, mut gives): ([Vec<Value>; 4], [Vec<Value>; 4]) = Default::default();
    let (mut indicators, mut ura, mut result) = (vec![deal.indicator()], &[][..], Vec::new());
    // A called tile lies on the side that it came from, and an added one joins it there.
    let side = |seat: Seat, from: Seat| seat.turns_after(from).saturating_sub(1);
    let (mut pong_sides, mut declared) = ([0; Tile::ORDINARY], false);
    for event in events {
        let at = event.seat().map_or(0, Seat::index);
        match *event {
            Event::Draw { piece, .. } => takes[at].extend(piece.map(|piece| number_of(piece).into())),
            Event::Riichi { .. } => declared = true,
            Event::Discard { piece, drawn, .. } => {
                let number = if drawn { 60 } else { number_of(piece) };
                gives[at].push(if std::mem::take(&mut declared) {
                    format!("r{number}").into()
                } else {
                    number.into()
                });
            }
            Event::Chow { piece, with, .. } => takes[at].push(meld('c', piece, 0, &with)),
            Event::Pong { seat, from, piece, with } => {
                pong_sides[piece.tile.index()] = side(seat, from);
                takes[at].push(meld('p', piece, side(seat, from), &with));
            }
            Event::OpenKong { seat, from, piece, with } => {
                takes[at].push(meld('m', piece, [0, 1, 3][side(seat, from)], &with));
                gives[at].push(0.into());
            }
            Event::AddedKong { piece, with, .. } => {
                gives[at].push(meld('k', piece, pong_sides[piece.tile.index()], &with))
            }
            Event::ClosedKong { with: [first, rest @ ..], .. } => gives[at].push(meld('a', first, 3, &rest)),
            Event::Kita { .. } => gives[at].push("f44".into()),
            Event::Dora { indicator } => indicators.push(indicator),
            Event::Win(ref win) => {
                result.extend(result.is_empty().then(|| "和了".into()));
                result.extend([json!(*win.deltas.unwrap_or_default()), about(win, start)]);
            }
            Event::NoWin(draw) => result = no_win(&draw, start.seats()),
            _ => {}
        }
        if let Event::Win(win) = event
            && !win.ura.is_empty()
        {
            ura = &win.ura;
        }
    }
    let counters = json!([start.number(), start.honba(), start.sticks()]);
    let mut parts = vec![counters, json!(start.scores()), numbers(indicators), numbers(ura.iter().copied())];
    for ((seat, takes), gives) in Seat::ALL.into_iter().zip(takes).zip(gives) {
        parts.extend([dealt(deal, seat), takes.into(), gives.into()]);
    }
    parts.push(if result.is_empty() { json!(["不明"]) } else { result.into() });
    Some(parts)
}

fn dealt(deal: &Deal, seat: Seat) -> Value {
    let mut pieces = deal.pieces(seat).map_or(Vec::new(), Vec::from);
    pieces.sort_by_key(|piece| (piece.tile, piece.red));
    numbers(pieces)
}

fn no_win(draw: &NoWin, seats: Seats) -> Vec<Value> {
    let reason = draw.reason.unwrap_or(DrawReason::Exhaustive);
    let fits = |&&(_, named, ready): &&(_, _, Option<bool>)| {
        named == reason && (ready.is_none() || ready.map(|ready| all_alike(ready, seats)) == draw.ready)
    };
    let (name, _, ready) = DRAW_NAMES.iter().find(fits).expect("every draw has a name");
    let pays = ready.is_none() && !reason.is_abortive();
    std::iter::once(json!(name)).chain(pays.then(|| json!(*draw.deltas.unwrap_or_default()))).collect()
}

/// The winner, the source, the liable seat, the value and the yaku.
fn about(win: &Win, start: &Start) -> Value {
    let mut parts =
        Vec::from([win.seat, win.from, win.liable.unwrap_or(win.seat)].map(|seat| json!(seat.index())));
    if let Some(score) = &win.score {
        parts.push(value(score, win, start).into());
        // Tenhou counts extracted norths as dora.
        let mut yaku: Vec<(Yaku, Worth)> = score.yaku().collect();
        if let Some((_, Worth::Han(norths))) = yaku.pop_if(|(last, _)| *last == Yaku::NukiDora) {
            match yaku.iter_mut().find(|(other, _)| *other == Yaku::Dora) {
                Some((_, Worth::Han(dora))) => *dora += norths,
                _ => yaku.push((Yaku::Dora, Worth::Han(norths))),
            }
        }
        parts.extend(yaku.into_iter().map(|(yaku, worth)| {
            let name = yaku_names::on_tenhou(yaku, start.wind_of(win.seat), start.wind());
            match worth {
                Worth::Han(han) => json!(format!("{name}({han}飜)")),
                Worth::Yakuman(_) => json!(format!("{name}(役満)")),
            }
        }));
    }
    parts.into()
}

fn value(score: &Score, win: &Win, start: &Start) -> String {
    let size = match score.limit() {
        Some(Limit::CountedYakuman) => Limit::Yakuman.name_in(Language::Japanese).into(),
        Some(limit) => limit.name_in(Language::Japanese).into(),
        None => format!("{}符{}飜", score.fu(), score.han()),
    };
    let [most, least, _] = score.payments().losses();
    match (win.from == win.seat, win.seat == start.dealer()) {
        (false, _) => format!("{size}{}点", score.payments().gain()),
        (true, true) => format!("{size}{most}点∀"),
        (true, false) => format!("{size}{least}-{most}点"),
    }
}
