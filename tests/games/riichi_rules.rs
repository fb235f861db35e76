//! Presets, files of rules and `--rule`, on the command line and at a bot's table.

use crate::common::{Run, data, suitwise};
use serde_json::{Value, json};
use std::fs;
use suitwise::riichi::Rules;
use suitwise::scoring::Preset;

fn riichi(line: &str, input: &str) -> Run {
    suitwise(&[&["riichi"], &line.split(' ').collect::<Vec<_>>()[..]].concat(), input)
}

fn with_file(bytes: impl AsRef<[u8]>, line: &str) -> Run {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, bytes).unwrap();
    riichi(&line.replace("FILE", file.path().to_str().unwrap()), "")
}

#[test]
fn the_json_of_a_preset_is_a_file_of_its_rules() {
    for preset in Preset::ALL {
        let (file, play) =
            (riichi(&format!("rules {preset} --json"), "").ok(), "play --seed 1 --length east --rules");
        assert_eq!(
            with_file(&file, &format!("{play} FILE")).ok(),
            riichi(&format!("{play} {preset}"), "").ok()
        );
    }
    let listed = riichi("rules wrc --rule ippatsu=no", "").ok();
    assert!(listed.lines().any(|line| line.split_whitespace().take(4).eq(["ippatsu", "no", "A", "win"])));
}

#[test]
fn a_stored_file_of_version_1_opens() {
    let stored = fs::read_to_string(data("riichi/rules-v1.json")).unwrap();
    let rules: Rules = serde_json::from_str(&stored).unwrap();
    assert_eq!(rules.to_string(), "wrc uma=8000,4000,-4000,-8000 -ippatsu -kong_dora -ura_dora");
}

#[test]
fn a_file_is_read_as_people_save_it() {
    let clean = riichi("rules --json --rules wrc --rule ippatsu=no --rule uma=30,10", "").ok();
    let typed = "# Our club\r\n{\r\n \"Rules\": \"WRC\", # for now\r\n \"ippatsu\": \"No\", \"uma\": [30, 10, -10, -30.0]\r\n}\r\n";
    let utf16: Vec<u8> = format!("\u{feff}{typed}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [typed.into(), format!("\u{feff}{typed}").into_bytes(), utf16] {
        assert_eq!(with_file(bytes, "rules FILE --json").ok(), clean);
    }
}

#[test]
fn a_rule_that_cannot_be_is_named() {
    for (option, reason) in [
        ("ipatsu=no", "\"ipatsu\""),
        ("ippatsu=maybe", "`ippatsu` is \"maybe\"; expected yes or no"),
        ("ippatsu", "KEY=VALUE"),
        ("starting_points=25050", "`starting_points`"),
        ("starting_points=-1000", "`starting_points`"),
        ("starting_points=30", "`starting_points`"),
        ("return_points=20000", "`return_points` cannot be below"),
        ("uma=20,10,0,-10", "`uma`"),
        ("uma=-20,-10,10,20", "`uma`"),
        ("honba_points=500", "a multiple of 300"),
        ("double_ron=no --rules ema", "`triple_ron` cannot be all"),
    ] {
        riichi(&format!("play --rule {option}"), "").fails(2, &[reason]);
    }
    for (text, reason) in [
        (r#"{"ipatsu": false}"#, "\"ipatsu\""),
        (r#"{"ippatsu": false, "ippatsu": true}"#, "given twice"),
        (r#"{"version": 2}"#, "version 2"),
        (r#"{"format": "suitwise-arena"}"#, "suitwise-rules"),
        ("\nippatsu = no", "line 2"),
        ("", "JSON object"),
    ] {
        with_file(text, "check --rules FILE").fails(1, &[reason]);
    }
}

#[test]
fn a_stored_log_of_a_presets_first_edition_keeps_its_rules() {
    for name in ["m-league", "ema"] {
        let log = fs::read_to_string(data(&format!("riichi/{name}-v1.jsonl"))).unwrap();
        assert!(riichi("check --json", &log).ok().contains("old_preset"));
        let converted = riichi("convert --to mjai", &log).ok();
        assert!(converted.lines().skip(1).eq(log.lines().skip(1)) && riichi("check", &converted).status == 0);
        riichi("review - --seat 0", &log).ok();
        riichi(&format!("check --rules {name}"), &log).fails(1, &[]);
    }
}

/// The bot in seat 1 has called a chow, and seat 0 discards the tile that completes its tanyao.
fn answer_to_open_tanyao(start_game: Value) -> Run {
    let hidden = ["?"; 13];
    let hand = ["3m", "4m", "2p", "3p", "4p", "6p", "7p", "8p", "3s", "4s", "8s", "8s", "N"];
    let deal = json!({"type": "start_kyoku", "bakaze": "E", "kyoku": 1, "oya": 0, "dora_marker": "E", "scores": [25000, 25000, 25000, 25000], "tehais": [hidden, hand, hidden, hidden]});
    let turn = |actor: usize, pai| {
        [json!({"type": "tsumo", "actor": actor}), json!({"type": "dahai", "actor": actor, "pai": pai})]
    };
    let call = [
        json!({"type": "chi", "actor": 1, "target": 0, "pai": "2m", "consumed": ["3m", "4m"]}),
        json!({"type": "dahai", "actor": 1, "pai": "N"}),
    ];
    let events =
        [[start_game, deal], turn(0, "2m"), call, turn(2, "W"), turn(3, "W"), turn(0, "5s")].concat();
    riichi("bot 1 --policy efficiency", &json!(events).to_string())
}

#[test]
fn a_bot_plays_the_rules_of_start_game_or_says_that_it_cannot() {
    assert!(answer_to_open_tanyao(json!({"type": "start_game"})).ok().contains("hora"));
    let closed = json!({"type": "start_game", "rule_changes": {"open_tanyao": false}});
    assert!(!answer_to_open_tanyao(closed).ok().contains("hora"));
    for (key, value) in
        [("rules", json!("bogus")), ("rule_changes", json!({"bogus": true})), ("length", json!("bogus"))]
    {
        let run = answer_to_open_tanyao(json!({"type": "start_game", key: value}))
            .fails(1, &["cannot play", "bogus"]);
        assert!(!run.out.contains("hora"));
    }
    let first = riichi("play --seed 1 --length round --rule open_tanyao=no --rule ties=shared", "").ok();
    assert!(
        first.lines().next().unwrap().ends_with(r#""rule_changes":{"ties":"shared","open_tanyao":false}}"#)
    );
}

#[test]
fn a_bot_is_the_strongest_policy_by_default() {
    let log = riichi("play --seed 2 --length round --players expert", "").ok();
    let answers = |policy: &str| riichi(format!("bot 0 {policy}").trim(), &log).ok();
    assert!(answers("") == answers("--policy expert") && answers("") != answers("--policy efficiency"));
}

/// The page names the sources of its table, so the code must say what the table says.
#[test]
fn the_presets_are_as_documented() {
    let page = include_str!("../../docs/rules.md");
    for (column, &preset) in Preset::ALL.iter().enumerate() {
        let printed = suitwise(&["riichi", "rules", preset.name()], "").ok();
        let rules: Vec<_> = printed.lines().skip(4).collect();
        assert!(rules.len() > 40);
        for rule in rules {
            let [key, value] = [0, 1].map(|word| rule.split_whitespace().nth(word).unwrap());
            let row = page.lines().find(|line| line.starts_with(&format!("| `{key}` |"))).expect(key);
            let cell = row.split('|').nth(2 + column).unwrap().trim_matches([' ', '?']);
            assert_eq!(Rules::new(preset).with(key, cell), Ok(Rules::new(preset)), "{key} is {value}");
        }
    }
}
