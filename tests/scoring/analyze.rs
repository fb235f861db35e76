//! The wait values in `analyze`.

use super::common::{Run, suitwise};
use serde_json::{Value, json};

fn analyze(line: &str) -> Run {
    suitwise(&format!("analyze {line}").split(' ').collect::<Vec<_>>(), "")
}

fn values(line: &str) -> Value {
    analyze(&format!("{line} --json")).ok().parse::<Value>().unwrap()["wait_values"].take()
}

/// The lines of the table, with single spaces.
fn rows(line: &str) -> Vec<String> {
    let text = analyze(line).ok();
    let table = text.lines().skip_while(|line| !line.contains("waits are worth")).skip(2);
    table
        .take_while(|line| !line.is_empty())
        .map(|line| Vec::from_iter(line.split_whitespace()).join(" "))
        .collect()
}

#[test]
fn waits_without_a_yaku_are_marked() {
    let open = rows("123m456p99s77z [789s]");
    assert_eq!(open, ["9s×1 no yaku no yaku", "7z×2 1000 (1 han 30 fu) 1100 (1 han 30 fu) chun"]);
    assert_eq!(rows("13567m234p67899s"), ["2m×4 no yaku 1100 (1 han 30 fu) menzen_tsumo"]);
}

#[test]
fn circumstances_and_rules_count() {
    let dealer = rows("13067m234p67899s --riichi --dealer --dora 2m --rules ema");
    assert_eq!(dealer, ["2m×3 3900 (2 han 40 fu) 6000 (3 han 30 fu) riichi, dora"]);
    analyze("123m456p99s77z [789s] --riichi").fails(1, &["riichi with an open hand"]);
    analyze("111m456p99s77z [789s] --dora 11m").fails(1, &["--dora", "1m"]);
    analyze("123m456p99s77z [789s] --seen 1111z --dora 1z").fails(1, &["--dora and --seen", "1z"]);
}

#[test]
fn a_full_hand_shows_the_waits_after_each_discard() {
    assert_eq!(
        rows("123m456p19s777z [789m]"),
        [
            "1s 9s×3 1000 (1 han 30 fu) 1500 (1 han 40 fu) chun",
            "9s 1s×3 1000 (1 han 30 fu) 1500 (1 han 40 fu) chun"
        ]
    );
    assert_eq!(values("123m456p19s777z [789m]")[1]["discard"], "9s");
}

#[test]
fn json_holds_what_score_gives() {
    let found = values("123m456p99s77z [789s]");
    let no_yaku = json!({"error": "no_yaku"});
    assert_eq!(found[0], json!({"discard": null, "tile": "9s", "ron": no_yaku, "self_draw": no_yaku}));
    let scored = suitwise(&["score", "123m456p99s77z [789s]", "--win", "7z", "--self-draw", "--json"], "");
    assert_eq!(found[1]["self_draw"], scored.ok().parse::<Value>().unwrap());
}

#[test]
fn a_wait_on_a_fifth_copy_has_no_value() {
    assert_eq!(rows("1m456p789s777z [111m]"), ["1m×0 no copy left no copy left"]);
}

#[test]
fn other_hands_have_no_values() {
    for line in
        ["23m11z", "147m147p147s1234z", "1234p777z [789s] [111s] --three-player", "123m456p789s11777z"]
    {
        assert_eq!((values(line), rows(line).len()), (json!([]), 0), "{line}");
    }
    assert_eq!(analyze("23m11z").err, "");
    analyze("23m11z --riichi").fails(0, &["not scored", "all the melds"]);
}
