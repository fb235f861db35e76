//! Ids, `analyze --batch`, and the ways that people name a win.

use super::common::{Run, suitwise};
use serde_json::{Value, json};
use suitwise::query::{self, Dialect, ErrorKind, Request};
use suitwise::scoring::{Language, Yaku};

const PINFU: &str = "23567m234p67899s";

fn run(line: &str) -> Run {
    suitwise(&line.split(' ').collect::<Vec<_>>(), "")
}

fn json(line: &str) -> Value {
    run(&format!("{line} --json")).ok().parse().unwrap()
}

fn batch(args: &[&str], line: Value) -> Value {
    suitwise(&[args, &["--batch"]].concat(), line.to_string()).ok().parse().unwrap()
}

#[test]
fn ids_come_back_unchanged() {
    let ids = [
        "7",
        "\"a\"",
        "null",
        "1.10",
        "123456789012345678901234567890",
        "{\"z\": 1,\"a\":[]}",
        "\"\\u00e9\"",
        "\"#12\"",
    ];
    for (command, rests) in [
        ("score", [r#""win":"1m""#, r#""win":"9m""#, r#""win":"8z""#, r#""colour":1"#]),
        ("analyze", [r#""seen":"1m""#, r#""offer":"9m""#, r#""seen":"8z""#, r#""colour":1"#]),
    ] {
        let lines = ids
            .iter()
            .flat_map(|id| rests.map(|rest| format!("{{\"hand\":\"{PINFU}\",{rest},\"id\":{id}}}\n")));
        let out = suitwise(&[command, "--batch", "--keep-going"], lines.collect::<String>())
            .fails(1, &["line 3", "line 32"])
            .out;
        assert_eq!(out.lines().count(), 4 * ids.len());
        for (place, line) in out.lines().enumerate() {
            assert!(line.starts_with(&format!("{{\"id\":{},", ids[place / 4])), "{line}");
            assert_eq!(line.parse::<Value>().unwrap()["error"] == "invalid", place % 4 >= 2, "{line}");
        }
    }
}

#[test]
fn a_line_is_answered_as_the_same_options_are() {
    let line = json!({
        "hand": ["2m", "3m", "5mr", "6m", "7m", "2p", "3p", "4p", "6s", "7s", "8s", "9s", "9s"],
        "seen": ["1m", "E"], "discards": "4m", "against": "5p", "dora": "8s", "seat": "E", "flags": ["riichi"],
        "offer": "P", "forms": ["standard"], "count_melds": true, "rules": "wrc", "lang": "zh",
    });
    let options = "--seen 1m1z --discards 4m --against 5p --dora 8s --dealer --riichi --offer 5z --forms standard \
                   --count-melds --rules wrc --lang zh";
    assert_eq!(batch(&["analyze"], line), json(&format!("analyze 23067m234p67899s {options}")));
}

#[test]
fn tile_numbers_need_their_notation() {
    let mut line =
        json!({"hand": [4, 8, 16, 20, 24, 40, 44, 48, 92, 96, 100, 104, 105], "win": 0, "dora": [101]});
    suitwise(&["score", "--batch"], line.to_string()).fails(1, &["\"dora\"", "`numbers`"]);
    line["notation"] = json!("numbers");
    assert_eq!(batch(&["score"], line), json("score 23067m234p67899s --win 1m --dora 8s"));
}

#[test]
fn options_hold_for_the_lines_that_lack_their_key() {
    let gain = |line| {
        batch(&["analyze", "--dealer", "--riichi"], line)["wait_values"][0]["ron"]["payments"][0].take()
    };
    assert_eq!(gain(json!({"hand": PINFU})), 2900);
    assert_eq!(gain(json!({"hand": PINFU, "seat": "W"})), 2000);
    assert_eq!(gain(json!({"hand": PINFU, "flags": [], "seat": null})), 1500);
    let three = batch(
        &["score", "--three-player"],
        json!({"hand": "23567p23467899s", "win": "1p", "norths": 1, "honba": 1}),
    );
    assert_eq!(three["payments"], json!([2200, -2200, 0, 0]));
}

#[test]
fn the_winning_tile_may_be_among_the_fourteen_or_after_a_plus() {
    let apart = json("score 567m567p3445567s --win 7s");
    assert_eq!(apart["payments"][0], 1300);
    for hand in ["567m567p34455677s --win 7s", "567m567p3445567s + 7s", "567m567p3445567s+7s --win 7s"] {
        assert_eq!(json(&format!("score {hand}")), apart, "{hand}");
    }
    assert_eq!(batch(&["score"], json!({"hand": "567m567p3445567s + 7s"})), apart);
    assert_eq!(json("score 234067m234p67899s --win 5m")["yaku"], json!(["aka_dora", "pinfu"]));
    run("score 567m567p34455677s --win 1s").fails(1, &["--win", "no 1s is held"]);
    run("score 123m99p456789s [777z] --win 7z").fails(1, &["--win", "concealed"]);
    run("score 567m567p3445567s + 7s --win 2s").fails(1, &["--win", "ends in + 7s"]);
    assert_eq!(json("analyze 33567789m 46s + 6m"), json("analyze 33567789m46s --offer 6m"));
}

#[test]
fn ron_haitei_and_houtei_are_options_and_flags() {
    let win = format!("score {PINFU} --win 1m");
    assert_eq!(json(&format!("{win} --ron")), json(&win));
    for (name, meaning) in [("haitei", "--last-tile --tsumo"), ("houtei", "--last-tile")] {
        let expected = json(&format!("{win} {meaning}"));
        assert_eq!(json(&format!("{win} --{name}")), expected);
        assert_eq!(batch(&["score"], json!({"hand": PINFU, "win": "1m", "flags": [name]})), expected);
    }
    for options in ["--ron --tsumo", "--haitei --ron", "--houtei --tsumo", "--haitei --houtei"] {
        run(&format!("{win} {options}")).fails(2, &["cannot be used with"]);
    }
    let line = json!({"hand": PINFU, "win": "1m", "flags": ["houtei"], "self_draw": true});
    suitwise(&["score", "--batch"], line.to_string()).fails(1, &["houtei on a self-draw"]);
}

#[test]
fn pay_needs_no_fu_at_a_limit_and_knows_three_players() {
    for (line, paid) in [
        ("5", "+8000 -8000 0 0"),
        ("13 --dealer --tsumo", "+48000 -16000 -16000 -16000"),
        ("4 30 --honba 1 --three-player --ron", "+7900 -7900 0 0"),
        ("4 30 --honba 1 --three-player --tsumo", "+6100 -4000 -2100 0"),
        ("4 30 --rules ema_2016", "+7700 -7700 0 0"),
        ("4 30 --rules ema_2025", "+8000 -8000 0 0"),
        ("13 --rules m_league", "+24000 -24000 0 0"),
        ("13 --rules wrc", "+32000 -32000 0 0"),
    ] {
        assert_eq!(run(&format!("pay {line}")).ok().trim_end(), paid, "{line}");
    }
    run("pay 4").fails(2, &["FU"]);
    assert!(run("pay --help").ok().contains("2025 edition"));
}

#[test]
fn the_liable_player_is_named() {
    let text = run("score 11m11z [555z][666z][777z] --win 1m --honba 2 --liable w").ok();
    assert!(text.contains("The liable player pays 16600 and the discarder 16000"), "{text}");
    let text = run("score 1122z [555z][666z][777z] --win 1z --tsumo --pao w --rules majsoul").ok();
    assert!(text.contains("The liable player pays 40000 and east 16000 and north 8000."), "{text}");
}

#[test]
fn yaku_and_limits_have_names_in_each_language() {
    let win = "score 23456789m234p99s --win 1m --riichi --dora 1p";
    let names =
        json!({"riichi": "立直", "pinfu": "平和", "ittsu": "一气通贯", "dora": "宝牌", "mangan": "满贯"});
    assert_eq!(json(&format!("{win} --lang zh"))["names"], names);
    let text = run(&format!("{win} --lang ja")).ok();
    assert!(text.contains("一気通貫") && text.contains("5 han 30 fu, 満貫"), "{text}");
    assert!(run("analyze 23456789m234p99s --lang ja").ok().contains("平和, 一気通貫"));
    assert_eq!(json("pay 6 --lang ja")["names"], json!({"haneman": "跳満"}));
    for &language in Language::ALL {
        let names: std::collections::BTreeSet<_> =
            Yaku::ALL.iter().map(|yaku| yaku.name_in(language)).collect();
        assert_eq!(names.len(), Yaku::ALL.len(), "{language}");
    }
}

#[test]
fn errors_name_a_key_as_its_writer_does() {
    for (dialect, key) in [
        (Dialect::Json, "\"self_draw\""),
        (Dialect::Options, "--self-draw"),
        (Dialect::Keywords, "self_draw"),
    ] {
        let error = query::pay(&Request::new(dialect).with("han", 5).with("self_draw", "no")).unwrap_err();
        assert_eq!(error.kind(), ErrorKind::WrongType);
        assert_eq!(error.to_string(), format!("{key}: expected true or false, found \"no\""));
    }
    let request: Request = serde_json::from_value(json!({"han": 5, "dealer": true})).unwrap();
    assert_eq!(query::pay(&request).unwrap().payments().gain(), 12_000);
}

#[test]
fn a_request_takes_the_spellings_of_the_command_line() {
    let expected = json(&format!("score {PINFU} --win 1m --tsumo --riichi --ippatsu"));
    for mut keys in [
        json!({"tsumo": true, "riichi": true, "ippatsu": true, "haitei": false}),
        json!({"ron": false, "flags": ["riichi"], "ippatsu": true}),
        json!({"flags": ["tsumo", "riichi", "ippatsu"]}),
    ] {
        keys["hand"] = json!(format!("{PINFU} + 1m"));
        assert_eq!(batch(&["score"], keys), expected);
    }
    for keys in [
        r#""tsumo": true, "self_draw": false"#,
        r#""tsumo": true, "ron": true"#,
        r#""ron": true, "flags": ["tsumo"]"#,
    ] {
        assert!(
            query::score(&Request::from_json(&format!(r#"{{"hand": "{PINFU} + 1m", {keys}}}"#)).unwrap())
                .is_err()
        );
    }
}

#[test]
fn ura_dora_count_only_under_their_rule() {
    let han =
        |rule| json(&format!("score {PINFU} --win 1m --riichi --ura 8s --ura-dora {rule}"))["han"].clone();
    assert_eq!([han("yes"), han("no")], [4, 2]);
    let score =
        |rule| json(&format!("chances {PINFU} --dora 1z --ura-dora {rule}"))["score"].as_f64().unwrap();
    assert!(score("no") < 0.9 * score("yes"));
}
