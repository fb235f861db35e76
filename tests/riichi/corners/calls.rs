use super::*;
use crate::script::{hands, tile, two};
use suitwise::riichi::Action::*;
use suitwise::riichi::{Event, Furiten, Seat};

#[test]
fn a_round_has_70_draws_and_a_replacement_is_one_of_them() {
    let mut round = hands(["1111m258p369s123z", "", "", ""]).deal();
    round.act(0, ClosedKong(tile("1m"))).finish();
    assert_eq!(round.0.events.iter().filter(|event| matches!(event, Event::Draw { .. })).count(), 70);
}

#[test]
fn ron_beats_a_pong_which_beats_a_chow() {
    let setup = || hands(["", "159m159p56s12345z", "159m159p44s12345z", PINFU]).draws(0, "4s").deal();
    let mut round = setup();
    round.discard("4s").act(1, Chow(two("56s"))).act(2, Pong(two("44s"))).act(3, Ron);
    assert_eq!(round.last(3), "dahai hora end_kyoku");
    let mut round = setup();
    round.discard("4s").act(1, Chow(two("56s"))).act(2, Pong(two("44s"))).act(3, Pass);
    assert_eq!(round.last(2), "dahai pon");
}

#[test]
fn nobody_calls_or_declares_a_kong_after_the_70th_draw_but_may_after_the_69th() {
    for (draw, may) in [(68, true), (69, false)] {
        let mut round = hands(["1111m258p369s123z", "9999m258p369s123z", "", "258m147p147s1277z"])
            .draws(draw, "7z")
            .deal();
        assert_eq!(round.until_draw(draw).may(draw % 4, ClosedKong(tile(["1m", "9m"][draw % 4]))), may);
        assert_eq!(round.discard("7z").may(3, Pong(two("77z"))), may);
    }
}

#[test]
fn kuikae_forbids_the_called_kind_and_the_other_end_of_the_run() {
    let hand = "234506m99p1234z7z";
    for (discard, with, left) in
        [("2m", "34m", "6m9p12347z"), ("5m", "34m", "6m9p12347z"), ("5m", "46m", "23m9p12347z")]
    {
        let mut round = hands(["", hand, "", ""]).draws(0, discard).deal();
        assert_eq!(round.discard(discard).take(1, Chow(two(with))).discardable(), left);
    }
    let mut round = hands(["", hand, "", ""]).draws(0, "5m").deal();
    assert_eq!(round.discard("5m").take(1, Pong(two("05m"))).discardable(), "2346m9p12347z");
}

#[test]
fn a_call_that_would_leave_no_legal_discard_is_not_offered() {
    for (hand, may) in [("2344m159p112233z", false), ("2347m159p112233z", true)] {
        let mut round =
            hands(["", hand, "", ""]).draws(0, "1z").draws(3, "2z").draws(6, "3z").draws(9, "1m").deal();
        for (draw, wind, junk) in [(0, "1z", "1p"), (3, "2z", "5p"), (6, "3z", "9p")] {
            round.until_draw(draw).discard(wind).take(1, Pong([tile(wind).into(); 2])).discard(junk);
        }
        assert_eq!(round.until_draw(9).discard("1m").may(1, Chow(two("23m"))), may);
    }
}

#[test]
fn an_own_discard_bars_ron_on_every_wait_even_if_it_was_called_but_never_tsumo() {
    let mut round = hands([PINFU, "159m159p11s12345z", "", ""]).draws(0, "1s4s").draws(3, "4s").deal();
    round.discard("1s").take(1, Pong(two("11s"))).discard("1z");
    assert_eq!(round.0.round.view(Seat::ALL[0]).furiten(), Some(Furiten::Discarded));
    assert!(!round.until_draw(1).discard("4s").may(0, Ron));
    assert!(round.until_draw(3).may(0, Tsumo));
}

#[test]
fn a_wait_that_went_by_bars_ron_until_the_next_own_discard() {
    let mut round = hands([PINFU, "", "", ""]).draws(0, "7z1s4s").draws(5, "4s").deal();
    round.until_draw(1).discard("1s").take(0, Pass);
    assert_eq!(round.0.round.view(Seat::ALL[0]).furiten(), Some(Furiten::Temporary));
    assert!(!round.discard("4s").may(0, Ron));
    assert!(round.until_draw(5).discard("4s").may(0, Ron));
}

#[test]
fn a_wait_that_went_by_without_a_yaku_bars_ron_too() {
    let mut round = hands(["123789m456p99s55z", "", "", ""]).draws(0, "7z9s5z").deal();
    assert!(!round.until_draw(1).discard("9s").may(0, Ron));
    assert!(!round.until_draw(2).discard("5z").may(0, Ron));
}

#[test]
fn a_discard_after_a_call_ends_temporary_furiten() {
    let mut round = hands(["123789m456p13s55z", "", "", ""]).draws(0, "7z2s5z3s").deal();
    round.until_draw(2).discard("5z").take(0, Pong(two("55z"))).discard("1s");
    assert!(round.until_draw(3).discard("3s").may(0, Ron));
}

#[test]
fn a_wait_that_went_by_after_riichi_bars_ron_for_the_round() {
    let mut round = hands([PINFU, "", "", ""]).draws(0, "7z1s").draws(9, "4s").draws(12, "4s").deal();
    round.riichi(0).all_pass().discard("1s").take(0, Pass);
    assert!(!round.until_draw(9).discard("4s").may(0, Ron));
    assert_eq!(round.0.round.view(Seat::ALL[0]).furiten(), Some(Furiten::Riichi));
    assert!(round.until_draw(12).may(0, Tsumo));
}

#[test]
fn a_hand_without_a_yaku_cannot_ron() {
    assert!(!hands(["", NO_YAKU, "", ""]).draws(0, "2s").deal().discard("2s").may(1, Ron));
}

#[test]
fn on_mahjong_soul_the_dealers_first_discard_is_never_a_drawn_one() {
    for (setup, drawn) in [(hands([PINFU, "", "", ""]), true), (hands([PINFU, "", "", ""]).soul(), false)] {
        let mut round = setup.draws(0, "7z").deal();
        assert_eq!(round.discard("7z").0.round.table().discards()[0].drawn, drawn);
    }
}
