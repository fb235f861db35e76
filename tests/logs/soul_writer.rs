//! Writes a game as Mahjong Soul records it, in JSON and in protobuf, apart from the library's reader.

use serde_json::{Value, json};
use suitwise::Piece;
use suitwise::riichi::logs::Log;
use suitwise::riichi::{DrawReason, Event, Seat};

fn names(pieces: impl IntoIterator<Item = Piece>) -> Vec<String> {
    pieces.into_iter().map(|piece| piece.to_string()).collect()
}

/// The head, and each record as its name and its data.
pub fn records(log: &Log) -> (Value, Vec<Value>) {
    let (mut replay, mut records) = (log.replay(), Vec::<Value>::new());
    let (mut doras, mut is_liqi) = (Vec::new(), false);
    while let Some(step) = replay.step().unwrap() {
        for event in step.events {
            let (seat, last) = (event.seat().map(Seat::index), records.last_mut());
            let call = |kind: u8, from: Seat, piece: Piece, with: &[Piece]| {
                let froms: Vec<_> = with.iter().map(|_| seat.unwrap()).chain([from.index()]).collect();
                let tiles = names(with.iter().copied().chain([piece]));
                ("ChiPengGang", json!({"seat": seat, "type": kind, "tiles": tiles, "froms": froms}))
            };
            let (name, data) = match *event {
                Event::StartRound(deal) => {
                    let start = deal.start();
                    doras = names([deal.indicator()]);
                    let mut data = json!({"chang": start.wind() as u8, "ju": start.dealer().index(), "ben": start.honba(),
                        "liqibang": start.sticks(), "scores": log.seats().of(start.scores()), "doras": doras});
                    log.seats().iter().for_each(|seat| {
                        data[format!("tiles{seat}")] = json!(names(deal.pieces(seat).unwrap()))
                    });
                    ("NewRound", data)
                }
                Event::Draw { seat, piece } => match last.filter(|last| last["name"] == ".lq.RecordNewRound")
                {
                    Some(deal) => {
                        deal["data"][format!("tiles{seat}")]
                            .as_array_mut()
                            .unwrap()
                            .push(piece.unwrap().to_string().into());
                        continue;
                    }
                    None => {
                        ("DealTile", json!({"seat": seat.index(), "tile": names(piece)[0], "doras": doras}))
                    }
                },
                Event::Discard { piece, drawn, .. } => {
                    let is_liqi = std::mem::take(&mut is_liqi);
                    (
                        "DiscardTile",
                        json!({"seat": seat, "tile": piece.to_string(), "moqie": drawn, "is_liqi": is_liqi, "doras": doras}),
                    )
                }
                Event::Chow { from, piece, with, .. } => call(0, from, piece, &with),
                Event::Pong { from, piece, with, .. } => call(1, from, piece, &with),
                Event::OpenKong { from, piece, with, .. } => call(2, from, piece, &with),
                Event::AddedKong { piece, .. } => {
                    ("AnGangAddGang", json!({"seat": seat, "type": 2, "tiles": piece.to_string()}))
                }
                Event::ClosedKong { with, .. } => {
                    ("AnGangAddGang", json!({"seat": seat, "type": 3, "tiles": with[3].to_string()}))
                }
                Event::Kita { .. } => ("BaBei", json!({"seat": seat})),
                Event::Win(win) => {
                    let (score, mut hand) = (win.score.unwrap(), step.round.view(win.seat).hand());
                    step.round.view(win.seat).drawn().map(|piece| hand.discard(piece));
                    let winner = json!({"seat": seat, "zimo": win.from == win.seat, "hand": names(hand.pieces()), "hu_tile": names(win.piece)[0],
                        "li_doras": names(win.ura.iter().copied()), "yiman": score.yakuman() > 0, "count": score.han(), "fu": score.fu()});
                    if let Some(first) = last.filter(|last| last["name"] == ".lq.RecordHule") {
                        first["data"]["hules"].as_array_mut().unwrap().push(winner);
                        continue;
                    }
                    (
                        "Hule",
                        json!({"hules": [winner], "delta_scores": win.deltas, "scores": log.seats().of(step.round.table().scores())}),
                    )
                }
                Event::NoWin(draw) => {
                    use DrawReason::*;
                    match [NineTerminals, FourWinds, FourKongs, FourRiichi]
                        .iter()
                        .position(|&it| Some(it) == draw.reason)
                    {
                        Some(place) => ("LiuJu", json!({"type": place + 1})),
                        None => {
                            let players =
                                log.seats().of(draw.ready.unwrap().map(|ready| json!({"tingpai": ready})));
                            let nagashi = draw.reason == Some(NagashiMangan);
                            (
                                "NoTile",
                                json!({"liujumanguan": nagashi, "players": players, "scores": [{"delta_scores": draw.deltas}]}),
                            )
                        }
                    }
                }
                Event::Dora { indicator } => {
                    doras.push(indicator.to_string());
                    continue;
                }
                _ => {
                    is_liqi |= matches!(event, Event::Riichi { .. });
                    continue;
                }
            };
            records.push(json!({"name": format!(".lq.Record{name}"), "data": data}));
        }
    }
    let scores = replay.checked().standings.unwrap().scores();
    let accounts = [3, 0, 2, 1].map(|seat| json!({"seat": seat, "nickname": log.names()[seat]}));
    let players = [1, 3, 0, 2].map(|seat| json!({"seat": seat, "part_point_1": scores[seat]}));
    (
        json!({"config": {"category": 2, "mode": {"mode": if log.seats().is_three() { 12 } else { 2 }}}, "accounts": accounts, "result": {"players": players}}),
        records,
    )
}

/// The numbers of the fields, by the key or the record that a message stands under.
const FIELDS: &str = "
    head config=5 accounts=11 result=12; config category=1 mode=2; mode mode=1; accounts seat=2 nickname=3; result players=1;
    players seat=1 part_point_1=3 tingpai=3; scores delta_scores=3;
    hules hand=1 hu_tile=3 seat=4 zimo=5 li_doras=9 yiman=10 count=11 fu=13;
    NewRound chang=1 ju=2 ben=3 scores=5 liqibang=6 tiles0=7 tiles1=8 tiles2=9 tiles3=10 doras=16;
    DealTile seat=1 tile=2 doras=6; DiscardTile seat=1 tile=2 is_liqi=3 moqie=5 doras=8;
    ChiPengGang seat=1 type=2 tiles=3 froms=4; AnGangAddGang seat=1 type=2 tiles=3;
    Hule hules=1 delta_scores=3 scores=5; NoTile liujumanguan=1 players=2 scores=3; LiuJu type=1; BaBei seat=1";

fn varint(mut number: u64) -> Vec<u8> {
    let mut bytes = Vec::new();
    while number > 127 {
        bytes.push(number as u8 | 128);
        number >>= 7;
    }
    [bytes, vec![number as u8]].concat()
}

pub fn field(number: u64, content: &[u8]) -> Vec<u8> {
    [&varint(number << 3 | 2), &varint(content.len() as u64), content].concat()
}

pub fn message(kind: &str, object: &Value) -> Vec<u8> {
    let fields = FIELDS
        .split(';')
        .find_map(|line| line.trim().strip_prefix(&format!("{kind} ")).map(String::from))
        .unwrap();
    let mut bytes = Vec::new();
    for (key, number) in fields.split(' ').filter_map(|pair| pair.split_once('=')) {
        let (number, value): (u64, _) = (number.parse().unwrap(), &object[key]);
        for item in value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice) {
            bytes.extend(match item {
                Value::Null => Vec::new(),
                Value::String(text) => field(number, text.as_bytes()),
                Value::Object(_) => field(number, &message(key, item)),
                _ => [varint(number << 3), varint(item.as_i64().unwrap_or((item == true).into()) as u64)]
                    .concat(),
            });
        }
    }
    bytes
}

pub fn wrapped(name: &str, content: &[u8]) -> Vec<u8> {
    [field(1, name.as_bytes()), field(2, content)].concat()
}

/// A response's `data`: with `actions` as since July 2021, or with `records` as before.
pub fn data(records: &[Value], has_actions: bool) -> Vec<u8> {
    let encoded = records.iter().flat_map(|record| {
        let name = record["name"].as_str().unwrap();
        let record = wrapped(name, &message(&name[".lq.Record".len()..], &record["data"]));
        if has_actions {
            [field(3, &[0x10, 2]), field(3, &field(3, &record))].concat()
        } else {
            field(1, &record)
        }
    });
    wrapped(".lq.GameDetailRecords", &encoded.collect::<Vec<u8>>())
}
