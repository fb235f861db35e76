//! Mahjong Soul's own records, and Tenhou's tournament lobbies.

use crate::games::{LOGS, NAMES, check, play, read};
use crate::soul_writer::{data, field, message, records, wrapped};
use base64::prelude::{BASE64_STANDARD, Engine};
use libtest_mimic::Trial;
use serde_json::{Value, json};
use suitwise::riichi::Rules;
use suitwise::riichi::Seats;
use suitwise::riichi::logs::{Log, Note, Unsupported};
use suitwise::scoring::Preset;

pub fn trials() -> Vec<Trial> {
    trials![every_layout_gives_the_game, damage_is_named_with_its_round, a_custom_room_has_its_rules]
}

fn game(rules: Rules, number: u64) -> Log {
    Log::new(NAMES, rules, play(rules, number))
}

/// All but the heading, in which a log that was read says more of its table.
fn events(log: &Log) -> String {
    log.to_mjai().split_once('\n').unwrap().1.into()
}

fn every_layout_gives_the_game() {
    for number in 0..12 {
        let log = game(Rules::new(Preset::MahjongSoul).with_seats(Seats::three_if(number > 8)), number);
        let (head, records) = records(&log);
        let response = |has_actions| {
            [field(3, &message("head", &head)), field(4, &data(&records, has_actions))].concat()
        };
        let actions: Vec<Value> =
            records.iter().flat_map(|record| [json!({"type": 2}), json!({"result": record})]).collect();
        let dump = json!({"head": head, "data": {"name": ".lq.GameDetailRecords", "data": {"records": [], "actions": actions}}});
        let in_camel_case = [
            ("is_liqi", "isLiqi"),
            ("hu_tile", "huTile"),
            ("delta_scores", "deltaScores"),
            ("li_doras", "liDoras"),
            ("part_point_1", "partPoint1"),
        ]
        .iter()
        .fold(dump.to_string(), |text, (snake, camel)| text.replace(snake, camel));
        let files = [
            response(true),
            response(false),
            [&[3, 9, 0][..], &wrapped("", &response(true))].concat(),
            format!("{dump:#}").into(),
            in_camel_case.into(),
            json!({"head": head, "data": {"records": records}}).to_string().into(),
            json!({"head": head, "data": BASE64_STANDARD.encode(data(&records, true))}).to_string().into(),
        ];
        for (layout, file) in files.iter().enumerate().take(if number < 2 { files.len() } else { 1 }) {
            let found = read(file);
            assert_eq!(
                (found.check(), found.names(), found.rules()),
                (log.check(), log.names(), log.rules()),
                "{number}, {layout}"
            );
            assert!(events(&found) == events(&log), "{number}, {layout}");
        }
        assert!(events(&read(data(&records, true))) == events(&log));
    }
}

fn damage_is_named_with_its_round() {
    let (head, mut records) = records(&game(Rules::new(Preset::MahjongSoul), 0));
    let (whole, error) = (data(&records, true), |bytes: &[u8]| Log::read(bytes).unwrap_err().to_string());
    assert!(error(&whole[..whole.len() / 2]).contains("damaged or cut off"));
    assert!(
        error(json!({"head": head, "data": null, "records": []}).to_string().as_bytes())
            .contains("without its play")
    );
    let win = records.iter().position(|record| record["name"] == ".lq.RecordHule").unwrap();
    records[win]["data"]["hules"][0]["count"] = 12.into();
    assert!(check(data(&records, true)).unwrap_err().rule().contains("wrong han"));
    records[3]["data"]["tile"] = "8z".into();
    assert_eq!(error(&data(&records, false)), "East 1, record 4 (RecordDiscardTile): \"8z\" is no tile");
}

fn a_custom_room_has_its_rules() {
    let with = |rules: Rules, changes: Value| {
        changes
            .as_object()
            .unwrap()
            .iter()
            .fold(rules, |rules, (key, value)| rules.with(key, value.clone()).unwrap())
    };
    let changes = json!({"starting_points": 30_000, "red_fives": false, "bankruptcy": false, "riichi_needs_points": false});
    let log = game(with(Rules::new(Preset::MahjongSoul), changes), 0);
    let (mut head, records) = records(&log);
    head["config"] = json!({"category": 1, "mode": {"mode": 2, "detail_rule": {"init_point": 30_000, "fandian": 30_000, "shiduan": 1}}});
    let found = read(json!({"head": head, "data": records}).to_string());
    assert_eq!(
        (found.rules(), found.check().unwrap().notes),
        (log.rules(), vec![Note::HouseRules(Unsupported::CustomLobby)])
    );

    let mut lobby: Value = serde_json::from_str(&LOGS[0].to_tenhou().unwrap()).unwrap();
    lobby["rule"] = json!(["", "", "0009", "0"]);
    assert_eq!(read(lobby.to_string()).check(), LOGS[0].check());
    let csrule: Vec<&str> =
        "00082002,00000001,,,25000,30000,25000,,,,,500,,,,,,,,,,5,-5,-15".split(',').collect();
    lobby["csrule"] = csrule.into();
    let changes = json!({"round_up_mangan": true, "ippatsu": false, "double_ron": false, "triple_ron": "nearest",
        "double_wind_4_fu": false, "return_points": 25_000, "honba_points": 1500, "uma": "15,5"});
    assert_eq!(read(lobby.to_string()).rules(), with(Rules::DEFAULT, changes));
}
