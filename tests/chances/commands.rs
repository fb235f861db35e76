//! `suitwise chances`. The manual's examples pin its text.

use crate::common::suitwise;
use serde_json::{Value, json};

const READY: &str = "123456789m23p99s1z";

fn run(args: &str) -> crate::common::Run {
    suitwise(&["chances"].into_iter().chain(args.split(' ')).collect::<Vec<_>>(), "")
}

fn answer(args: &str) -> Value {
    serde_json::from_str(&run(&format!("{args} --json")).ok()).unwrap()
}

#[test]
fn json_is_the_same_from_options_and_from_a_batch() {
    let single = answer(&format!("{READY} --turn 16 --dora 2z --seat W --seen 0m --no-riichi --rules ema"));
    let line = json!({"id": 7, "hand": READY, "dora": "2z", "seat": "W", "seen": ["0m"], "no_riichi": true});
    let batch = suitwise(&["chances", "--batch", "--turn", "16", "--rules", "ema"], line.to_string()).ok();
    let mut batched: Value = serde_json::from_str(&batch).unwrap();
    assert_eq!(batched.as_object_mut().unwrap().remove("id"), Some(json!(7)));
    assert_eq!(batched, single);
    assert_eq!(
        (&single["detour"], &single["unseen"], &single["riichi"]),
        (&json!(2), &json!(120), &json!(false))
    );
}

#[test]
fn a_tile_after_a_plus_is_drawn() {
    assert_eq!(answer("123456789m23p99s + 1z --detour 0"), answer(&format!("{READY} --detour 0")));
}

#[test]
fn a_short_hand_has_its_own_numbers() {
    let own = answer("123456789m23p99s --turn 17 --dora 2z --seen 1z");
    assert_eq!((&own["win"], &own["discards"]), (&json!(0.0661157), &json!([])));
}

#[test]
fn silence_stands_beside_riichi() {
    let both = answer(&format!("{READY} --detour 1 --compare-riichi"));
    for silent in answer(&format!("{READY} --detour 1 --no-riichi"))["discards"].as_array().unwrap() {
        let line = both["discards"].as_array().unwrap().iter().find(|line| line["tile"] == silent["tile"]);
        for key in ["ready", "win", "score"] {
            assert_eq!(line.unwrap()["silent"][key], silent[key]);
        }
    }
    assert!(run("366m234p23567s [555z] --detour 0 --compare-riichi").err.contains("an open hand cannot"));
}

#[test]
fn the_reason_names_what_the_widest_discard_lacks() {
    let reason = |args: &str| answer(&format!("{args} --explain"))["explanation"]["reason"].to_string();
    assert!(reason(&format!("{READY} --detour 0")).contains("1z is both"));
    assert!(reason("123m123567p134s77z --detour 0 --turn 12").contains("sanshoku"));
    assert!(reason("234m567p234789s15z --detour 0 --dora 7z --seen 5z").contains("dora"));
    assert!(reason("123m456p99s277z [789s] --turn 18").contains("No discard can win"));
}

#[test]
fn text_comes_for_hands_that_cannot_win_or_have_won() {
    for args in ["112577m367p89s222z --turn 18", "12z [123m] [456p] [789m] [234s] --detour 0 --seen 111222z"]
    {
        let text = run(&format!("{args} --play-out 10")).ok();
        assert!(text.contains("No discard can win") && !text.contains("NaN"), "{text}");
    }
    for detour in [0, 1] {
        let complete = run(&format!("123456789m123p99s --detour {detour} --play-out 10"));
        assert!(complete.err.contains("the hand is complete"));
        assert_eq!(complete.ok().contains("Discard"), detour == 1);
    }
}

#[test]
fn refusals_name_the_option_that_helps() {
    run("3778m22469p389s24z --detour 4").fails(1, &["--detour", "5000000 hands", "try a detour of"]);
    run(&format!("{READY} --turn 19")).fails(1, &["--turn", "18"]);
    run(&format!("{READY} --play-out 0")).fails(1, &["--play-out"]);
    run("123m45p99s1z").fails(1, &["8 tiles", "melds"]);
    let kinds = |ranks: &str, copies: usize, suit: &str| ranks.repeat(copies) + suit;
    let seen = [
        kinds("123456789", 3, "m"),
        kinds("1456789", 4, "p"),
        kinds("12345678", 4, "s"),
        kinds("234567", 4, "z"),
    ];
    run(&format!("{READY} --seen {}", seen.concat()))
        .fails(1, &["--turn", "too few unseen tiles: 11 for the 17"]);
    run(&format!("{READY} --no-riichi --compare-riichi")).fails(2, &["--no-riichi"]);
}
