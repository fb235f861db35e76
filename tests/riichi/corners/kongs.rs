use super::*;
use crate::peer::Difference;
use crate::script::{Script, hands, tile, two};
use suitwise::riichi::Action::*;
use suitwise::riichi::{Furiten, Seat};
use suitwise::scoring::{FuItem, Yaku};

fn dora(round: &Script) -> bool {
    round.won_with(Yaku::Dora)
}

#[test]
fn a_closed_kongs_indicator_comes_before_the_replacement_and_counts_for_it() {
    let mut round = hands(["1111m567m567p2s99s", "", "", ""])
        .draws(0, "3s")
        .replacements("4s")
        .indicators("1z1z9m")
        .deal();
    assert_eq!(round.act(0, ClosedKong(tile("1m"))).last(3), "ankan dora tsumo");
    assert!(dora(round.act(0, Tsumo)));
    // A win on the replacement keeps the fu of a self-draw.
    assert!(round.wins()[0].score.unwrap().fu_items().any(|item| item == (FuItem::SelfDraw, 2)));
}

#[test]
fn an_open_kongs_indicator_counts_for_a_ron_on_the_discard_but_not_for_the_replacement() {
    let setup = || {
        hands(["", "111m234789p23s77s", PINFU, ""])
            .draws(0, "1m")
            .replacements("4s")
            .indicators("1z1z2s")
            .deal()
    };
    let mut round = setup();
    assert!(!dora(round.discard("1m").take(1, OpenKong).act(1, Tsumo)));
    let mut round = setup();
    assert!(dora(round.discard("1m").take(1, OpenKong).discard("4s").take(2, Ron)));
    assert_eq!(round.last(6), "daiminkan tsumo dora dahai hora end_kyoku");
}

#[test]
fn there_is_no_fifth_kong_and_one_players_four_end_nothing() {
    let mut round = hands(["1111m2222m3333m4m", "9999p147s123456z", "", ""])
        .draws(0, "4m")
        .replacements("4m4m7z6z")
        .deal();
    for kong in ["1m", "2m", "3m", "4m"] {
        round.act(0, ClosedKong(tile(kong)));
    }
    assert!(!round.until_draw(5).may(1, ClosedKong(tile("9p"))));
    assert_eq!(round.0.round.decision().unwrap().seat, Seat::ALL[1]);
}

#[test]
fn a_closed_kong_after_an_open_one_turns_up_both_indicators() {
    let mut round = hands(["", "111m9999p147s123z", "", ""]).draws(0, "1m").deal();
    round.discard("1m").take(1, OpenKong).act(1, ClosedKong(tile("9p")));
    assert_eq!(round.last(6), "daiminkan tsumo ankan dora dora tsumo");
}

/// Seat 1 has pongs of 7z and 4s, and at draw 7 holds the fourth of each. Seats 2 and 3 then wait on 4s.
fn before_two_added_kongs() -> Script {
    let mut round = hands(["", "19m19p444s12777z3z", PINFU, PINFU_TOO])
        .draws(0, "7z")
        .draws(3, "4s")
        .indicators("1z1z8s")
        .deal();
    round.discard("7z").take(1, Pong(two("77z"))).discard("1z");
    round.until_draw(3).discard("4s").take(1, Pong(two("44s"))).discard("2z");
    round.until_draw(7);
    round
}

#[test]
fn an_added_kong_after_another_shows_the_earlier_indicator_once_it_is_not_robbed() {
    let mut round = before_two_added_kongs();
    round.act(1, AddedKong(tile("7z"))).act(1, AddedKong(tile("4s"))).all_pass();
    assert_eq!(round.last(5), "kakan tsumo kakan dora tsumo");

    let mut round = before_two_added_kongs();
    round.act(1, AddedKong(tile("7z"))).act(1, AddedKong(tile("4s"))).take(2, Ron);
    assert_eq!(round.last(5), "kakan tsumo kakan hora end_kyoku");
    assert!(!dora(&round));
    assert_eq!(round.0.difference, Some(Difference::IndicatorOfAKongBeforeARobbedOne));
}

#[test]
fn two_players_may_rob_an_added_kong_which_then_shows_no_indicator() {
    let mut round = before_two_added_kongs();
    round.act(1, AddedKong(tile("4s"))).act(2, Ron).take(3, Ron);
    assert!(round.wins().iter().all(|win| win.score.unwrap().has(Yaku::Chankan)));
    assert_eq!(round.last(4), "kakan hora hora end_kyoku");
}

#[test]
fn a_robbed_kong_leaves_ippatsu_standing() {
    let mut round = before_two_added_kongs();
    round.until_draw(8).riichi(2).until_draw(11).act(1, AddedKong(tile("4s"))).take(2, Ron);
    assert!(round.won_with(Yaku::Ippatsu));
}

#[test]
fn declining_to_rob_causes_furiten() {
    let mut round = before_two_added_kongs();
    round.act(1, AddedKong(tile("4s"))).all_pass();
    assert_eq!(round.0.round.view(Seat::ALL[2]).furiten(), Some(Furiten::Temporary));
}

#[test]
fn only_on_mahjong_soul_may_thirteen_orphans_rob_a_closed_kong() {
    let setup = || hands(["1111s258m369p234z", "19m19p9s11234567z", PINFU, ""]);
    let mut round = setup().deal();
    assert_eq!(round.act(0, ClosedKong(tile("1s"))).last(3), "ankan dora tsumo");
    assert_eq!(round.0.round.view(Seat::ALL[2]).furiten(), None);
    let mut round = setup().soul().deal();
    round.act(0, ClosedKong(tile("1s"))).act(1, Ron);
    assert_eq!(
        (round.deltas(), round.0.difference),
        (vec![[-32_000, 32_000, 0, 0]], Some(Difference::RobbedClosedKong))
    );
}

#[test]
fn a_replacement_never_scores_haitei_but_the_discard_after_it_scores_houtei() {
    let setup = || hands(["111m234789p23s77s", PINFU, "", ""]).draws(68, "1m").replacements("4s").deal();
    let mut round = setup();
    round.until_draw(68).act(0, ClosedKong(tile("1m"))).act(0, Tsumo);
    assert!(round.won_with(Yaku::Rinshan) && !round.won_with(Yaku::Haitei));
    let mut round = setup();
    assert!(
        round.until_draw(68).act(0, ClosedKong(tile("1m"))).discard("4s").take(1, Ron).won_with(Yaku::Houtei)
    );
    assert!(
        hands(["", PINFU, "", ""]).draws(69, "4s").deal().until_draw(69).act(1, Tsumo).won_with(Yaku::Haitei)
    );
}
