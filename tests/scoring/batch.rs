//! `score --batch` on files as people save them, and on bad lines.

use super::common::suitwise;
use serde_json::{Value, json};

const PINFU: &str = r#"{"hand":"23067m234p67899s","win":"1m""#;

fn answers(out: &str) -> Vec<Value> {
    out.lines().map(|line| line.parse().unwrap()).collect()
}

fn gain(args: &[&str], more: &str) -> Value {
    let out = suitwise(&[&["score", "--batch", "-"], args].concat(), format!("{PINFU}{more}}}")).ok();
    answers(&out)[0]["payments"][0].clone()
}

#[test]
fn a_line_has_the_whole_score() {
    let out = suitwise(&["score", "--batch"], r#"{"hand":"123m456p99s77z [789s]","win":"7z"}"#).ok();
    let expected = json!({
        "yakuman": 0, "han": 1, "fu": 30, "limit": null, "payments": [1000, -1000, 0, 0],
        "yaku": ["chun"], "wait": "triplet",
        "yaku_items": [{"name": "chun", "english": "Red dragon", "han": 1, "yakuman": 0}],
        "fu_items": [{"name": "base", "tile": null, "fu": 20}, {"name": "open_triplet", "tile": "7z", "fu": 4}],
    });
    assert_eq!(answers(&out), [expected]);
}

#[test]
fn a_hand_that_does_not_score_is_an_answer() {
    let input =
        ["9s", "1m"].map(|win| format!(r#"{{"hand":"123m456p99s77z [789s]","win":"{win}"}}"#)).join("\n");
    let out = suitwise(&["score", "--batch"], input).ok();
    assert_eq!(answers(&out), [json!({"error": "no_yaku"}), json!({"error": "not_winning"})]);
}

#[test]
fn a_line_can_change_the_rules_of_the_command() {
    assert_eq!(gain(&[], ""), 2000);
    assert_eq!(gain(&["--rules", "ema"], ""), 1000);
    assert_eq!(gain(&["--red-fives", "no"], r#","red_fives":true"#), 2000);
    assert_eq!(gain(&[], r#","red_fives":true,"rules":"ema""#), 2000);
    assert_eq!(gain(&[], r#","rules":"EMA""#), 1000);
}

#[test]
fn values_are_read_as_other_programs_write_them() {
    assert_eq!(gain(&[], r#","honba":2.0,"ura":null,"seat":"east","dora":["1m","2p"]"#), 12_200);
    assert_eq!(gain(&[], r#","sticks":"2""#), 4000);
}

#[test]
fn files_are_read_as_people_save_them() {
    let clean = format!("{PINFU}}}\n{PINFU},\"self_draw\":true}}\n");
    let expected = suitwise(&["score", "--batch"], &clean).ok();
    let utf16 = format!("\u{feff}{clean}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for saved in [
        clean.replace('\n', "\r\n").into_bytes(),
        clean.replace('\n', "\r").into_bytes(),
        clean.replace('{', "\u{feff}{").into_bytes(),
        clean.replace('\n', " \n\n# a note\n").into_bytes(),
        clean.trim_end().into(),
        utf16,
    ] {
        assert_eq!(suitwise(&["score", "--batch"], saved).ok(), expected);
    }
}

#[test]
fn a_bad_line_is_named_after_the_answers_before_it() {
    let more = |more: &str| format!("{PINFU},{more}}}");
    for (line, message) in [
        (more(r#""drawn":true"#), "unknown key \"drawn\"; expected hand, win, self_draw"),
        (more(r#""flags":["reach"]"#), "found \"reach\"; expected one of riichi"),
        (more(r#""flags":"riichi""#), "expected a list of flags"),
        (more(r#""flags":["ippatsu"]"#), "ippatsu without riichi"),
        (more(r#""win":"4m""#), "\"win\" is given twice"),
        (more(r#""self_draw":"false""#), "expected true or false"),
        (more(r#""honba":-1"#), "from 0 to 65535"),
        (more(r#""honba":1.5"#), "from 0 to 65535"),
        (more(r#""sticks":65536"#), "from 0 to 65535"),
        (more(r#""seat":"5z""#), "one of east, south, west, north"),
        (more(r#""dora":"123456z""#), "6 indicators"),
        (more(r#""dora":"8z""#), "8z"),
        (more(r#""\u001b[2J":1"#), "\\u{1b}[2J"),
        (more(&format!("\"dora\":{}", "[".repeat(100_000))), "recursion limit"),
        (r#"{"win":"1m"}"#.into(), "\"hand\" is missing"),
        (format!("[{PINFU}}}]"), "found a list"),
        (format!("{PINFU}}}{PINFU}}}"), "one JSON object on each line"),
        (PINFU.into(), "one JSON object on each line"),
        ("\0\u{1}".into(), "binary data"),
    ] {
        let input = format!("{PINFU}}}\n{line}\n{PINFU}}}\n");
        let stopped = suitwise(&["score", "--batch"], &input).fails(1, &["standard input, line 2", message]);
        assert_eq!(stopped.out.lines().count(), 1);
        assert!(stopped.err.len() < 500, "{}", stopped.err);
        let went_on =
            answers(&suitwise(&["score", "--batch", "--keep-going"], &input).fails(1, &[message]).out);
        assert_eq!((&went_on[1]["error"], &went_on[2]), (&json!("invalid"), &went_on[0]));
    }
}
