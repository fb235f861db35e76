//! Ties, furiten and safety in `analyze`.

use super::common::deal::Dealer;
use super::common::{Run, suitwise};
use serde_json::{Value, json};
use suitwise::analysis::{self, Mark, Safety};
use suitwise::{Hand, Tile, TileCounts, TileSet};

fn analyze(line: &str) -> Run {
    suitwise(&format!("analyze {line}").split(' ').collect::<Vec<_>>(), "")
}

fn json(line: &str) -> Value {
    analyze(&format!("{line} --json")).ok().parse().unwrap()
}

fn best(line: &str) -> Value {
    json(line)["discards"][0]["tile"].take()
}

#[test]
fn value_breaks_a_tie() {
    assert_eq!(best("123566789m45699s"), "6m");
    let in_rust = analysis::discards(&"123566789m45699s".parse().unwrap(), &TileCounts::EMPTY).unwrap();
    assert_eq!(in_rust[0].tile.to_string(), "6m");
    // A pair of the seat's wind adds fu.
    assert_eq!(best("123m456p678s34z (8888m) --riichi --seat w"), "4z");
    assert_eq!(best("123m456p678s34z (8888m) --riichi --seat n"), "3z");
}

#[test]
fn a_dora_is_kept_on_a_tie() {
    assert_eq!(best("3467m234p1178s345z"), "3z");
    assert_eq!(best("3467m234p1178s345z --dora 2z"), "4z");
    assert_eq!(best("3467m234p1178s345z --dora 2z --dora 2z --dora 7z"), "4z");
    assert_eq!(best("19m23467p113478s5z --three-player --dora 9m7z --seen 1m"), "9m");
    let after_claim = |line| json(line)["offer"]["claims"][0]["discard"]["tile"].take();
    assert_eq!(after_claim("123m456p789s3477z --offer 7z"), "3z");
    assert_eq!(after_claim("123m456p789s3477z --offer 7z --dora 2z"), "4z");
}

#[test]
fn own_discards_are_seen_and_show_furiten() {
    let hand = "123m456p23789s11z --riichi";
    let found = json(&format!("{hand} --discards 1s"));
    assert_eq!((&found["furiten"], &found["unseen"]["1s"]), (&json!(true), &json!(3)));
    for wait in found["wait_values"].as_array().unwrap() {
        assert_eq!(
            (&wait["ron"], &wait["self_draw"]["payments"][0]),
            (&json!({"error": "furiten"}), &json!(2000))
        );
    }
    for others in ["--discards 2s9m", "--seen 1s", "--against 1s"] {
        assert_eq!(json(&format!("{hand} {others}"))["furiten"], false, "{others}");
    }
    assert_eq!(json("123m456p23789s17z --discards 1s")["furiten"], false, "it is not ready");
    let text = analyze(&format!("{hand} --discards 1s --offer 4s")).ok();
    assert!(text.contains("self-draw only") && text.contains("furiten bars the win"), "{text}");
    analyze("1112z --seen 2z --discards 222z").fails(1, &["--discards and --seen and the hand", "2z"]);
}

#[test]
fn a_discard_that_leaves_furiten_loses_a_tie() {
    let found = json("123m456p789s34777z --discards 4z --seen 3z");
    assert_eq!((&found["discards"][0]["tile"], &found["furiten"]), (&json!("4z"), &json!(false)));
    assert_eq!(found["furiten_discards"], json!(["3z"]));
    assert_eq!(json("123m456p23789s117z --discards 4s")["furiten"], true);
    assert!(analyze("123m456p23789s117z --discards 4s").ok().contains("14s (furiten)"));
}

#[test]
fn each_tile_is_marked() {
    let found = json("1467m24568p19s357z --against 4m5p1s3z9m --seen 8888s55z");
    let marks = found["safety"]
        .as_array()
        .unwrap()
        .iter()
        .map(|it| format!("{} {}", it["tile"], it["mark"]).replace('"', ""));
    let expected = "1m suji, 4m discarded, 6m half_suji, 7m suji, 2p suji, 4p none, 5p discarded, 6p none, 8p suji, \
                    1s discarded, 9s blocked, 3z discarded, 5z honour, 7z honour";
    assert_eq!(marks.collect::<Vec<_>>().join(", "), expected);
    assert_eq!((&found["safety"][12]["unseen"], &found["safety"][13]["unseen"]), (&json!(1), &json!(3)));
    assert_eq!(json("1112z")["safety"], json!([]));
}

#[test]
fn two_players_discards_are_not_joined() {
    analyze("1112z --against 1m --against 2m").fails(2, &["--against"]);
    let line = |against: Value| json!({"hand": "1112z", "against": against}).to_string();
    suitwise(&["analyze", "--batch"], line(json!(["12m", "34p"]))).fails(1, &["one player's discards"]);
    suitwise(&["analyze", "--batch"], line(json!(["1m", "2m"]))).ok();
}

/// The two-sided waits are found by the distance tables, not by arithmetic on ranks.
#[test]
fn suji_and_blocked_mean_that_no_two_sided_wait_is_left() {
    let tile = |index| Tile::from_index(index).unwrap();
    let shapes = (0..26).map(|low| [tile(low), tile(low + 1)]);
    let waits = |held: [Tile; 2]| Hand::new(held.into_iter().chain([Tile::EAST; 2]), &[]).unwrap().waits();
    let two_sided: Vec<_> =
        shapes.map(|held| (held, waits(held))).filter(|(_, waits)| waits.len() == 2).collect();
    let (mut dealer, mut marks) = (Dealer::new(1), std::collections::BTreeSet::new());
    for _ in 0..300 {
        let discarded: TileSet = (0..8).map(|_| tile(dealer.below(27))).collect();
        let mut unseen = TileCounts::EMPTY;
        (0..27).filter(|_| dealer.below(5) > 0).for_each(|index| unseen.add(tile(index)).unwrap());
        for judged in (0..27).map(tile).filter(|&judged| !discarded.contains(judged)) {
            let on_it = two_sided.iter().filter(|(_, waits)| waits.contains(judged));
            let open: Vec<_> = on_it.filter(|&&(_, waits)| (waits & discarded).is_empty()).collect();
            let possible = open.iter().any(|(held, _)| held.iter().all(|&tile| unseen[tile] > 0));
            let mark = Safety::new(judged, discarded, &unseen).mark;
            assert_eq!(
                (mark == Mark::Suji, mark == Mark::Blocked),
                (open.is_empty(), !open.is_empty() && !possible)
            );
            marks.insert(mark);
        }
    }
    assert_eq!(marks.len(), 4);
}

#[test]
fn a_turn_adds_the_numbers_of_chances_and_ranks_by_them() {
    let options = "123m4568p23478s99s --turn 14 --dora 7p --discards 1z --detour 1";
    let found = json(options);
    let chances = suitwise(&format!("chances {options} --json").split(' ').collect::<Vec<_>>(), "").ok();
    let numbers = |answer: &Value| -> Vec<_> {
        let discards = answer["discards"].as_array().unwrap().iter();
        discards.map(|discard| ["tile", "ready", "win", "score"].map(|key| discard[key].clone())).collect()
    };
    assert_eq!(numbers(&found), numbers(&chances.parse().unwrap()));
    assert_eq!(found["chances"]["score"], found["discards"][0]["score"]);
    assert_eq!(json("234467m2356p3378s")["discards"][0].get("score"), None);
    analyze("234467m2356p3378s --detour 1").fails(2, &["--turn is missing"]);
    analyze("234467m2356p3378s --turn 19").fails(1, &["--turn", "1 to 18"]);
}

#[test]
fn a_waiting_hand_has_its_own_chances_and_an_offered_tile_is_seen() {
    let win = |more| {
        json(&format!("123456789m23p99s --turn 17 --dora 2z{more}"))["chances"]["win"].as_f64().unwrap()
    };
    assert!((win("") - 8.0 / 122.0).abs() < 1e-6 && (win(" --offer 1p") - 7.0 / 121.0).abs() < 1e-6);
    let unreached = json("123456789m23p99s1z --turn 17 --detour 0");
    assert_eq!(unreached["discards"][1].get("score"), Some(&Value::Null));
}
