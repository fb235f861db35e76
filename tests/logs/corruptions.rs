//! Each kind of corruption is caught at its event, with its rule named.

use crate::games::{LOGS, check, lines, masked, text};
use crate::mjlog_writer;
use libtest_mimic::Trial;
use serde_json::{Value, json};
use suitwise::riichi::logs::{Log, Step};
use suitwise::riichi::{Action, Event, Seat, View};
use suitwise::{Piece, Tile};

/// The changed lines and the place of the fault, if this game lends itself to the corruption.
type Corrupted = Option<(Vec<Value>, usize)>;

/// A name, some words of the rule, and how a log is corrupted.
type Kind = (&'static str, &'static str, fn(&Log) -> Corrupted);

#[rustfmt::skip]
const KINDS: &[Kind] = &[
    ("discard_not_held", "does not hold that tile", |log| instead(log, |view, _| {
        view.drawn().and(kinds().find(|&tile| view.hand().concealed()[tile] == 0)).map(|tile| discard(view, tile.into()))
    })),
    ("held_tile_marked_as_drawn", "not the tile just drawn", |log| instead(log, |view, action| match action {
        Action::Discard { piece, drawn: false } if view.drawn()? != piece && !view.table().discards().is_empty() => {
            Some(json!(Event::Discard { seat: view.seat(), piece, drawn: true }))
        }
        _ => None,
    })),
    ("hand_changed_in_riichi", "a hand in riichi discards the tile that it drew", |log| instead(log, |view, _| {
        let has_declared = view.table().river(view.seat()).any(|discard| discard.riichi);
        view.hand().pieces().find(|&piece| has_declared && view.drawn().is_some_and(|drawn| drawn != piece))
            .map(|piece| discard(view, piece))
    })),
    ("kuikae", "kuikae", |log| instead(log, |view, action| {
        let (_, called) = view.table().melds(view.seat()).last()?.called?;
        let follows_call = view.drawn().is_none() && matches!(action, Action::Discard { .. });
        (follows_call && view.hand().pieces().any(|piece| piece == called)).then(|| discard(view, called))
    })),
    ("riichi_not_ready", "leaves the hand ready", |log| riichi_if(log, |view| view.table().discards().is_empty())),
    ("riichi_open", "closed hand", |log| riichi_if(log, |view| view.table().melds(view.seat()).iter().any(|laid| laid.called.is_some()))),
    ("riichi_too_late", "too few draws are left", |log| riichi_if(log, |view| view.table().draws_left() < 4 && view.table().melds(view.seat()).is_empty())),
    ("tsumo_incomplete", "does not complete the hand", |log| instead(log, |view, _| {
        view.drawn().filter(|_| view.waits().is_empty()).map(|_| hora(view.seat(), view.seat()))
    })),
    ("kong_not_held", "does not hold those tiles", |log| instead(log, |view, _| {
        view.drawn().map(|_| json!(Event::ClosedKong { seat: view.seat(), with: [Tile::EAST.into(); 4] }))
    })),
    ("nine_terminals_too_late", "only on the first draw", |log| instead(log, |view, _| {
        view.drawn().filter(|_| view.table().discards().len() > 8).map(|_| json!({"type": "ryukyoku", "reason": "kyushukyuhai"}))
    })),
    ("ron_in_furiten", "furiten", |log| answer(log, |view, from, piece, _| {
        (view.waits().contains(piece.tile()) && view.furiten().is_some()).then(|| hora(view.seat(), from))
    })),
    ("ron_without_yaku", "no yaku", |log| answer(log, |view, from, piece, is_asked| {
        (view.waits().contains(piece.tile()) && view.furiten().is_none() && !is_asked).then(|| hora(view.seat(), from))
    })),
    ("ron_incomplete", "does not complete the hand", |log| answer(log, |view, from, _, _| {
        view.waits().is_empty().then(|| hora(view.seat(), from))
    })),
    ("pong_not_held", "does not hold those tiles", |log| answer(log, |view, from, piece, _| {
        (view.hand().concealed()[piece.tile()] == 0).then(|| pong(view, from, piece))
    })),
    ("pong_in_riichi", "a hand in riichi makes no call", |log| answer(log, |view, from, piece, _| {
        (view.hand().concealed()[piece.tile()] == 2 && view.table().in_riichi(view.seat())).then(|| pong(view, from, piece))
    })),
    ("call_of_last_discard", "after the last draw", |log| answer(log, |view, from, piece, _| {
        (view.table().draws_left() == 0 && !view.table().in_riichi(view.seat())).then(|| pong(view, from, piece))
    })),
    ("chow_from_across", "only the next player may chow", |log| change(log, "chi", |line| line["actor"] = turned(&line["actor"]))),
    ("call_from_wrong_seat", "the tile on offer is", |log| change(log, "chi", |line| line["target"] = turned(&line["actor"]))),
    ("draw_out_of_turn", "out of turn", |log| change(log, "tsumo", |line| line["actor"] = turned(&line["actor"]))),
    ("discard_out_of_turn", "out of turn", |log| change(log, "dahai", |line| line["actor"] = turned(&line["actor"]))),
    ("missing_draw", "it is not that seat's turn", |log| remove(log, "tsumo", 0)),
    ("missing_discard", "must discard", |log| remove(log, "dahai", 0)),
    ("missing_stick", "must be accepted", |log| remove(log, "reach_accepted", 0)),
    ("stick_without_riichi", "no riichi waits", |log| answer(log, |_, from, _, is_asked| {
        is_asked.then(|| json!(Event::RiichiAccepted { seat: from }))
    })),
    ("missing_dora", "has not been turned up", |log| {
        let (lines, place) = remove(log, "dora", 0)?;
        (lines[place]["type"] == "dahai" && lines[place + 1]["type"] == "tsumo").then_some((lines, place + 1))
    }),
    ("missing_result", "the round ends in a draw here", |log| remove(log, "ryukyoku", 0).filter(|(lines, place)| lines[place - 1]["type"] == "dahai")),
    ("dora_without_kong", "without a kong", |log| insert(log, 3, json!({"type": "dora", "dora_marker": "E"}))),
    ("draw_too_soon", "draws are left", |log| insert(log, 4, json!({"type": "ryukyoku"}))),
    ("fifth_copy", "a fifth copy of", |log| change(log, "start_kyoku", |line| line["tehais"][2] = json!(vec!["C"; 13]))),
    ("second_red_five", "a suit has one red five", |log| change(log, "start_kyoku", |line| {
        (line["tehais"][0][0], line["tehais"][0][1]) = (json!("5pr"), json!("5pr"));
    })),
    ("win_payment", "wrong payment", |log| change(log, "hora", |line| add(&mut line["deltas"][0], 100))),
    ("draw_payment", "wrong payment", |log| change(log, "ryukyoku", |line| add(&mut line["deltas"][3], 1000))),
    ("kind_of_draw", "wrong kind of draw", |log| change(log, "ryukyoku", |line| line["reason"] = json!("suchareach"))),
    ("ready_hands", "wrong ready hands", |log| change(log, "ryukyoku", |line| line["tenpais"] = json!(vec![line["deltas"][0].as_i64() < Some(0); 4]))
        .filter(|(lines, place)| lines[*place]["deltas"][0] != 0)),
    ("han", "wrong han", |log| change(log, "hora", |line| line["fan"] = json!(40))),
    ("fu", "wrong fu", |log| change(log, "hora", |line| line["fu"] = json!(110))),
    ("points", "wrong points", |log| change(log, "hora", |line| line["hora_points"] = json!(900))),
    ("extra_yaku", "the log lists sankantsu", |log| change(log, "hora", |line| line["yakus"] = json!([["sankantsu", 2]]))),
    ("missing_yaku", "the log lacks", |log| change(log, "hora", |line| line["yakus"] = json!([["uradora", 0]]))),
    ("winning_tile", "wrong winning tile", |log| change(log, "hora", |line| line["pai"] = json!("N"))),
    ("winning_hand", "wrong hand", |log| change(log, "hora", |line| line["hora_tehais"] = json!(["E"]))),
    ("scores_after_win", "wrong scores after", |log| change(log, "hora", |line| line["scores"] = json!([25_000, 25_000, 25_000, 25_000]))),
    ("next_scores", "wrong scores", |log| second_deal(log, |line| add(&mut line["scores"][1], 100))),
    ("next_honba", "wrong round", |log| second_deal(log, |line| add(&mut line["honba"], 1))),
    ("next_wind", "wrong round", |log| second_deal(log, |line| line["bakaze"] = json!("S"))),
    ("next_sticks", "wrong riichi sticks", |log| second_deal(log, |line| add(&mut line["kyotaku"], 1))),
    ("final_scores", "wrong final scores", |log| change(log, "end_game", |line| add(&mut line["scores"][2], 1000))),
    ("game_ends_too_soon", "the game is not over", |log| {
        let mut lines = lines(log);
        let third = places(&lines, "start_kyoku").nth(2)?;
        lines[third] = json!({"type": "end_game", "scores": lines[third]["scores"]});
        Some((lines[..=third].into(), third))
    }),
    ("play_after_bankruptcy", "a score is below zero", |log| {
        let (mut lines, end) = remove(log, "end_game", 0)?;
        let is_bankrupt = log.check().ok()?.standings?.scores().iter().any(|&score| score < 0);
        lines.push(lines[1].clone());
        is_bankrupt.then_some((lines, end))
    }),
    ("play_after_the_end", "the game is over", |log| insert(log, log.events().len(), json!({"type": "reach", "actor": 0}))),
];

/// Those that not every seat can see. A bot is not always sent a round's result, so no seat misses that.
#[rustfmt::skip]
const NEED_THE_HAND: &[&str] = &[
    "discard_not_held", "held_tile_marked_as_drawn", "riichi_not_ready", "tsumo_incomplete", "kong_not_held", "ron_in_furiten",
    "ron_without_yaku", "ron_incomplete", "pong_not_held", "fifth_copy", "second_red_five", "han", "fu", "points", "extra_yaku",
    "missing_yaku", "winning_tile", "winning_hand", "ready_hands", "draw_too_soon",
];

pub fn trials() -> Vec<Trial> {
    let caught = |&(name, rule, corrupt): &Kind| {
        crate::trial(module_path!(), name, move || {
            let (lines, place) = LOGS.iter().find_map(corrupt).expect("some game lends itself to it");
            let fault = check(text(&lines)).unwrap_err();
            assert!(fault.rule().contains(rule), "{fault}");
            assert_eq!((fault.place(), fault.unsupported()), (place, None), "{fault}");
            assert!(fault.to_string().starts_with(&format!(
                "{}, event {}",
                fault.round().unwrap(),
                place + 1
            )));

            let seen = |seat| check(text(&masked(&lines, seat))).err().filter(|fault| fault.place() == place);
            let faults: Vec<_> = (0..4).filter_map(seen).collect();
            let least = if NEED_THE_HAND.contains(&name) { 1 } else { 4 };
            let is_caught = faults.len() >= least && faults.iter().any(|fault| fault.rule().contains(rule));
            assert!(is_caught || name == "missing_result", "the seats' own logs show only {faults:#?}");
        })
    };
    KINDS.iter().map(caught).chain(trials![what_only_mjlog_states]).collect()
}

fn what_only_mjlog_states() {
    let xml = mjlog_writer::write(&LOGS[0]).unwrap();
    for (from, to, rule) in [
        ("<AGARI ", "<AGARI ba=\"7,7\" ", "wrong honba and sticks"),
        ("<AGARI ", "<AGARI doraHai=\"0,1,2,3\" ", "wrong dora indicators"),
        ("<AGARI ", "<AGARI paoWho=\"0\" ", "wrong liability"),
        ("<AGARI ", "<AGARI yakuman=\"39\" ", "the log lists daisangen"),
        ("<AGARI ", "<AGARI hai=\"0,1\" ", "wrong hand"),
        (" sc=\"", " sc=\"1", "wrong scores before"),
        ("\" ten=\"2", "\" ten=\"3", "wrong scores"),
    ] {
        let fault = check(xml.replacen(from, to, 1)).unwrap_err();
        assert!(fault.rule().contains(rule), "{to}: {fault}");
    }
}

fn kinds() -> impl Iterator<Item = Tile> {
    (0..34).filter_map(Tile::from_index)
}

fn discard(view: &View<'_>, piece: Piece) -> Value {
    json!(Event::Discard { seat: view.seat(), piece, drawn: false })
}

fn pong(view: &View<'_>, from: Seat, piece: Piece) -> Value {
    json!(Event::Pong { seat: view.seat(), from, piece, with: [piece.tile().into(); 2] })
}

fn hora(seat: Seat, from: Seat) -> Value {
    json!({"type": "hora", "actor": seat.index(), "target": from.index()})
}

fn turned(seat: &Value) -> Value {
    json!((seat.as_u64().unwrap() + 1) % 4)
}

fn add(number: &mut Value, more: i64) {
    *number = json!(number.as_i64().unwrap() + more);
}

fn places<'a>(lines: &'a [Value], kind: &'a str) -> impl Iterator<Item = usize> + 'a {
    (0..lines.len()).filter(move |&place| lines[place]["type"] == kind)
}

fn change_nth(log: &Log, kind: &str, nth: usize, edit: impl Fn(&mut Value)) -> Corrupted {
    let mut lines = lines(log);
    let place = places(&lines, kind).nth(nth)?;
    edit(&mut lines[place]);
    Some((lines, place))
}

fn change(log: &Log, kind: &str, edit: impl Fn(&mut Value)) -> Corrupted {
    change_nth(log, kind, 0, edit)
}

fn second_deal(log: &Log, edit: impl Fn(&mut Value)) -> Corrupted {
    change_nth(log, "start_kyoku", 1, edit)
}

fn remove(log: &Log, kind: &str, nth: usize) -> Corrupted {
    let (mut lines, place) = change_nth(log, kind, nth, |_| {})?;
    lines.remove(place);
    Some((lines, place))
}

fn insert(log: &Log, place: usize, line: Value) -> Corrupted {
    let mut lines = lines(log);
    lines.insert(place, line);
    Some((lines, place))
}

/// The log up to the first step that gives a line, `later` more events, and then that line.
fn ending_in(log: &Log, later: usize, last: impl Fn(&Step<'_>) -> Option<Value>) -> Corrupted {
    let mut replay = log.replay();
    while let Some(step) = replay.step().unwrap() {
        if let Some(line) = last(&step) {
            return Some(([&lines(log)[..step.at + later], &[line]].concat(), step.at + later));
        }
    }
    None
}

/// A move in place of the one that a seat made.
fn instead(log: &Log, other: impl Fn(&View<'_>, Action) -> Option<Value>) -> Corrupted {
    ending_in(log, 0, |step| {
        step.choice.and_then(|(decision, action)| other(&step.round.view(decision.seat), action))
    })
}

fn riichi_if(log: &Log, holds: impl Fn(&View<'_>) -> bool) -> Corrupted {
    instead(log, |view, _| {
        let is_free = view.drawn().is_some() && !view.table().in_riichi(view.seat());
        (is_free && holds(view)).then(|| json!(Event::Riichi { seat: view.seat() }))
    })
}

/// Another seat's answer to a discard. `claim` is also told whether anybody is asked about it.
fn answer(log: &Log, claim: impl Fn(&View<'_>, Seat, Piece, bool) -> Option<Value>) -> Corrupted {
    ending_in(log, 1, |step| {
        let Event::Discard { seat, piece, drawn } = *log.events().get(step.at)? else { return None };
        let mut after = step.round.clone();
        after.apply(Action::Discard { piece, drawn }).ok()?;
        let is_asked = after.table().offered().is_some();
        seat.others().into_iter().find_map(|other| claim(&step.round.view(other), seat, piece, is_asked))
    })
}
