//! Rounds that were typed as tenhou.net/6 JSON, for what play seldom brings.

use crate::games::{LOGS, check, lines, read, text};
use libtest_mimic::Trial;
use serde_json::{Value, json};
use suitwise::riichi::RuleChanges;
use suitwise::riichi::logs::{Log, Note, Unsupported, WriteError};
use suitwise::scoring::Preset;

pub fn trials() -> Vec<Trial> {
    trials![
        a_triple_ron_is_a_draw_or_three_wins,
        a_double_yakuman_is_mahjong_souls,
        yaku_are_read_in_each_language,
        the_last_dealer_once_played_on,
        the_called_copy_is_found,
        addresses_of_rounds_join_into_a_game,
        moves_that_fit_no_order_are_named,
        extra_red_fives_are_no_fault,
    ]
}

const IDLE: [u8; 13] = [11, 11, 19, 19, 21, 29, 31, 39, 41, 42, 43, 44, 45];
/// Each waits on 4p, with pinfu and tanyao. The first has sanshoku too.
const READY: [[u8; 13]; 3] = [
    [12, 13, 14, 15, 16, 17, 22, 23, 32, 33, 34, 38, 38],
    [12, 13, 14, 15, 16, 17, 25, 26, 32, 33, 34, 37, 37],
    [12, 13, 14, 16, 17, 18, 22, 23, 28, 28, 35, 36, 37],
];

/// The dealer draws a tile and discards it, and the round ends.
fn one_turn(room: &str, second: [u8; 13], tile: u8, result: Value) -> String {
    let round = json!([
        [0, 0, 0],
        [25_000, 25_000, 25_000, 25_000],
        [46],
        [],
        IDLE,
        [tile],
        [60],
        second,
        [],
        [],
        READY[1],
        [],
        [],
        READY[2],
        [],
        [],
        result
    ]);
    json!({"rule": {"disp": room}, "log": [round]}).to_string()
}

fn a_triple_ron_is_a_draw_or_three_wins() {
    let draw = read(one_turn("鳳南喰赤", READY[0], 24, json!(["三家和了"])));
    let mut lines = lines(&draw);
    lines[4] = json!({"type": "ryukyoku"});
    assert_eq!(read(text(&lines)).to_mjai(), draw.to_mjai());
    assert!(draw.to_mjai().contains("sanchaho") && draw.check().is_ok());

    lines.splice(4..5, [1, 2, 3].map(|seat| json!({"type": "hora", "actor": seat, "target": 0})));
    let paid = read(text(&lines));
    assert_eq!(paid.check().unwrap().notes[0], Note::InferredRules);
    assert!(paid.to_mjai().contains("[-7700,7700,0,0]") && check(paid.to_tenhou().unwrap()).is_ok());
    assert!(
        paid.with_rules(&RuleChanges::default().with("rules", "tenhou"))
            .unwrap()
            .check()
            .unwrap_err()
            .rule()
            .contains("triple ron")
    );

    let fault = check(one_turn("鳳南喰赤", READY[0], 21, json!(["三家和了"]))).unwrap_err();
    assert!(fault.rule().contains("triple ron"), "{fault}");
}

fn a_double_yakuman_is_mahjong_souls() {
    let orphans = [11, 19, 21, 29, 31, 39, 41, 42, 43, 44, 45, 46, 47];
    let won = |room, points: i32| {
        let about = json!([1, 0, 1, format!("役満{points}点"), "国士無双１３面(役満)"]);
        read(one_turn(room, orphans, 47, json!(["和了", [-points, points, 0, 0], about])))
    };
    assert!(won("鳳南喰赤", 32_000).check().is_ok() && won("鳳南喰赤", 64_000).check().is_err());
    assert!(won("玉の間南喰赤", 64_000).check().is_ok() && won("Jade Room South", 32_000).check().is_err());
    assert_eq!(won("", 64_000).rules().preset(), Preset::MahjongSoul);
}

fn yaku_are_read_in_each_language() {
    let won = |value: &str, yaku: &[&str]| {
        let about: Vec<Value> = [json!(1), json!(0), json!(1), json!(value)]
            .into_iter()
            .chain(yaku.iter().map(|&yaku| json!(yaku)))
            .collect();
        check(one_turn("", READY[0], 24, json!(["和了", [-7700, 7700, 0, 0], about])))
            .map_err(|fault| fault.rule().to_owned())
    };
    let right = "30符4飜7700点";
    won(right, &["平和(1飜)", "断幺九(1飜)", "三色同順(2飜)"]).unwrap();
    won(right, &["Pinfu(1飜)", "All Simples(1飜)", "Mixed Triple Sequence(2飜)", "Ura Dora(0飜)"]).unwrap();
    won(right, &["平和(1飜)", "Tout ordinaire(1飜)", "三色同顺(2飜)"]).unwrap();
    won(right, &[]).unwrap();
    for (value, yaku, rule) in [
        (right, &["平和(1飜)", "断幺九(1飜)", "一気通貫(2飜)"][..], "the log lists ittsu"),
        (right, &["平和(1飜)", "三色同順(2飜)"], "the log lacks tanyao"),
        (right, &["平和(2飜)", "断幺九(1飜)", "三色同順(1飜)"], "wrong han for pinfu"),
        (right, &["平和(1飜)", "Tout ordinaire(2飜)", "三色同順(2飜)"], "wrong han"),
        ("40符4飜7700点", &[], "wrong fu"),
        ("満貫8000点", &[], "wrong points"),
    ] {
        assert!(won(value, yaku).unwrap_err().contains(rule), "{value} {yaku:?}");
    }
}

/// One of our own draws with a ready dealer, moved to South 4 with that dealer far ahead, and played twice.
fn the_last_dealer_once_played_on() {
    let rounds = LOGS.iter().flat_map(|log| {
        let document: Value = serde_json::from_str(&log.to_tenhou().unwrap()).unwrap();
        document["log"].as_array().unwrap().clone()
    });
    let mut draws = rounds.filter(|round| round[0][0].as_u64().unwrap() % 4 == 3 && round[16][0] == "流局");
    let mut first = draws.find(|round| round[16][1][3].as_i64() > Some(0)).unwrap();
    (first[0], first[1]) = (json!([7, 0, 0]), json!([15_000, 15_000, 15_000, 55_000]));
    let alone = read(json!({"log": [first]}).to_string());
    let (mut replay, mut second) = (alone.replay(), first.clone());
    while let Some(step) = replay.step().unwrap() {
        (second[0], second[1]) =
            (json!([7, 1, step.round.table().sticks()]), json!(step.round.table().scores()));
    }
    assert!(replay.checked().standings.is_some());
    assert_eq!(
        check(json!({"log": [first, second]}).to_string()).unwrap().notes,
        [Note::Excerpt, Note::OldEnding]
    );
}

/// Seat 0 discards two east winds. Seat 2 has no turn between them, and calls only the second.
fn the_called_copy_is_found() {
    let round = json!([
        [0, 0, 0],
        [25_000, 25_000, 25_000, 25_000],
        [46],
        [],
        [11, 11, 19, 19, 21, 29, 31, 39, 41, 41, 43, 45, 45],
        [18, "4545p45"],
        [41, 41],
        READY[0],
        [45],
        [60],
        [12, 13, 14, 15, 16, 17, 25, 26, 32, 33, 34, 41, 41],
        ["41p4141"],
        [12],
        READY[2],
        [],
        [],
        ["不明"]
    ]);
    let log = read(json!({"log": [round]}).to_string());
    let moves: Vec<String> =
        lines(&log)[2..].iter().map(|line| format!("{}{}", line["type"], line["actor"])).collect();
    assert_eq!(moves.join(" ").replace('"', ""), "tsumo0 dahai0 tsumo1 dahai1 pon0 dahai0 pon2 dahai2");
    assert_eq!(log.check().unwrap().notes, [Note::Unfinished]);
}

fn addresses_of_rounds_join_into_a_game() {
    let whole: Value = serde_json::from_str(&LOGS[0].to_tenhou().unwrap()).unwrap();
    let address = |round: &Value| {
        let part = json!({"name": whole["name"], "rule": whole["rule"], "log": [round]}).to_string();
        let encoded = percent_encoding::utf8_percent_encode(&part, percent_encoding::CONTROLS);
        format!("https://tenhou.net/6/#json={encoded}&ts=0\r\n")
    };
    let addresses: String = whole["log"].as_array().unwrap().iter().map(address).collect();
    assert_eq!(read(addresses).to_mjai(), LOGS[0].to_mjai());
    let error = Log::read(b"https://tenhou.net/6/?log=0000000000gm-0000-0000-00000000").unwrap_err();
    assert!(error.to_string().contains("fetches nothing"), "{error}");
}

fn moves_that_fit_no_order_are_named() {
    let mut document: Value = serde_json::from_str(&one_turn("", READY[0], 24, json!(["不明"]))).unwrap();
    (document["log"][0][11], document["log"][0][12]) = (json!([47]), json!([60]));
    assert!(check(document.to_string()).unwrap_err().rule().contains("fit no order of play"));

    let mut lines = lines(&LOGS[0]);
    lines[2..6].rotate_left(2);
    assert_eq!(read(text(&lines)).to_tenhou(), Err(WriteError::Unsound));
}

fn extra_red_fives_are_no_fault() {
    let mut second = READY[0];
    second[..2].fill(52);
    let log = one_turn("", second, 24, json!(["不明"])).replace("\"disp\"", "\"aka52\":2,\"disp\"");
    assert_eq!(check(log).unwrap_err().unsupported(), Some(Unsupported::ExtraRedFives));
}
