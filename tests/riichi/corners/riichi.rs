use super::*;
use crate::script::{hands, tile, two};
use suitwise::riichi::Action::*;
use suitwise::riichi::Start;
use suitwise::scoring::Yaku;

const PAIR_OF_RED: &str = "159m159p159s1277z";

#[test]
fn riichi_needs_1000_points_and_exactly_1000_will_do() {
    for (points, may) in [(1000, true), (900, false)] {
        let start = Start::FIRST.with_scores([points, 30_000, 30_000, 30_000]);
        assert_eq!(hands([PINFU, "", "", ""]).start(start).deal().may(0, Riichi), may);
    }
}

#[test]
fn riichi_needs_four_draws_left() {
    let mut round = hands(["", PINFU, PINFU_TOO, ""]).deal();
    assert!(round.until_draw(65).may(1, Riichi));
    assert!(!round.until_draw(66).may(2, Riichi));
}

#[test]
fn riichi_needs_a_closed_hand() {
    let mut round = hands(["", "234567m567p2s177z", "", ""]).draws(0, "7z").deal();
    round.discard("7z").take(1, Pong(two("77z"))).discard("1z");
    assert!(!round.until_draw(4).may(1, Riichi));
}

#[test]
fn the_discard_that_declares_riichi_leaves_the_hand_ready_in_furiten_or_not() {
    let mut round = hands([PINFU, "", "", ""]).own_draws(0, "1s7z").deal();
    round.discard("1s").until_draw(4).act(0, Riichi);
    assert_eq!(round.discardable(), "7z");
}

#[test]
fn the_stick_is_not_paid_if_the_discard_is_won_on() {
    let mut round = hands([NO_YAKU, PINFU, "", ""]).draws(0, "4s").indicators("1z1z").deal();
    round.riichi(0).take(1, Ron);
    assert_eq!(
        (round.last(4).as_str(), round.next_round().scores()),
        ("reach dahai hora end_kyoku", [24_000, 26_000, 25_000, 25_000])
    );
}

#[test]
fn the_stick_is_paid_before_a_call_on_the_discard() {
    let mut round = hands([PINFU, "", PAIR_OF_RED, ""]).draws(0, "7z").deal();
    assert_eq!(round.riichi(0).take(2, Pong(two("77z"))).last(3), "dahai reach_accepted pon");
}

#[test]
fn double_riichi_is_on_the_first_discard_before_any_call() {
    let mut round = hands(["", "", "", PINFU]).draws(4, "4s").deal();
    assert!(round.until_draw(3).riichi(3).all_pass().discard("4s").take(3, Ron).won_with(Yaku::DoubleRiichi));
    let mut round = hands(["", "", PAIR_OF_RED, PINFU]).draws(0, "7z").draws(2, "4s").deal();
    round.discard("7z").take(2, Pong(two("77z"))).discard("1z").all_pass().riichi(3).all_pass();
    assert!(round.discard("4s").take(3, Ron).won_with(Yaku::Riichi));
}

#[test]
fn ippatsu_ends_at_the_next_own_discard() {
    for (draw, ippatsu) in [(3, true), (5, false)] {
        let mut round = hands([PINFU, "", "", ""]).draws(draw, "4s").deal();
        assert_eq!(
            round.riichi(0).until_draw(draw).discard("4s").take(0, Ron).won_with(Yaku::Ippatsu),
            ippatsu
        );
    }
}

#[test]
fn ippatsu_ends_at_any_call() {
    let mut round = hands([PINFU, "", PAIR_OF_RED, ""]).draws(1, "7z4s").deal();
    round.riichi(0).all_pass().discard("7z").take(2, Pong(two("77z"))).discard("1z").all_pass();
    assert!(!round.discard("4s").take(0, Ron).won_with(Yaku::Ippatsu));
}

#[test]
fn ippatsu_ends_at_ones_own_closed_kong() {
    let mut round = hands(["111567m567p23s99s", "", "", ""]).own_draws(0, "7z1m").replacements("4s").deal();
    round.riichi(0).until_draw(4).act(0, ClosedKong(tile("1m"))).act(0, Tsumo);
    assert!(round.won_with(Yaku::Rinshan) && !round.won_with(Yaku::Ippatsu));
}

#[test]
fn a_kong_in_riichi_is_optional_and_must_keep_the_waits() {
    // The last hand may read 111222333 as three runs, and loses that reading but no wait.
    for (hand, may) in [("111567m567p23s99s", true), ("1113m567p234789s", false), ("111222333m23s99s", true)]
    {
        let mut round = hands([hand, "", "", ""]).own_draws(0, "7z1m").deal();
        assert_eq!(round.riichi(0).until_draw(4).may(0, ClosedKong(tile("1m"))), may, "{hand}");
        assert_eq!(round.discardable(), "1m");
    }
}

#[test]
fn a_kong_in_riichi_must_be_of_the_tile_just_drawn() {
    let mut round = hands(["111123m567p23s99s", "", "", ""]).own_draws(0, "7z4m").deal();
    assert!(!round.riichi(0).until_draw(4).may(0, ClosedKong(tile("1m"))));
}
