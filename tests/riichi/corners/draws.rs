use super::*;
use crate::script::{Script, hands, tile, two};
use suitwise::riichi::Action::*;
use suitwise::riichi::{DrawReason, Seat, Start};
use suitwise::scoring::Wind;

pub const NINE_KINDS: &str = "19m19p19s123z2468m";

fn assert_aborted(round: &Script, reason: DrawReason, sticks: u16) {
    assert_eq!(round.drawn(), (reason, [0; 4]));
    let next = round.next_round();
    assert_eq!((next.dealer().index(), next.honba(), next.sticks()), (0, 1, sticks));
}

#[test]
fn nine_terminals_is_a_choice_on_the_first_draw_before_any_call() {
    assert_aborted(
        hands(["", "", NINE_KINDS, ""]).deal().until_draw(2).act(2, NineTerminals),
        DrawReason::NineTerminals,
        0,
    );
    assert!(!hands(["", "", NINE_KINDS, ""]).deal().until_draw(6).may(2, NineTerminals));
    assert!(!hands(["19m19p19s12z24688m", "", "", ""]).draws(0, "1z").deal().may(0, NineTerminals));
    let mut round = hands(["", "258m258p258s1277z", NINE_KINDS, ""]).draws(0, "7z").deal();
    assert!(!round.discard("7z").take(1, Pong(two("77z"))).discard("1z").until_draw(1).may(2, NineTerminals));
}

#[test]
fn four_equal_winds_as_first_discards_abort_unless_a_kong_came_between() {
    assert_aborted(hands([""; 4]).draws(0, "3333z").deal().finish(), DrawReason::FourWinds, 0);
    assert_eq!(hands([""; 4]).draws(0, "5555z").deal().finish().drawn().0, DrawReason::Exhaustive);
    let mut round = hands(["1111m258p369s124z", "", "", ""]).draws(1, "333z").replacements("3z").deal();
    assert_eq!(round.act(0, ClosedKong(tile("1m"))).finish().drawn().0, DrawReason::Exhaustive);
}

#[test]
fn the_fourth_riichi_aborts_once_it_is_accepted() {
    let mut round = hands([PINFU, PINFU_TOO, PINFU_THREE, NO_YAKU]).draws(0, "5z6z7z7z").deal();
    for seat in 0..4 {
        round.riichi(seat).all_pass();
    }
    assert_aborted(&round, DrawReason::FourRiichi, 4);
}

#[test]
fn four_kongs_of_two_players_abort_after_a_discard_that_can_be_won_on_but_not_called() {
    let setup = || {
        let held = ["1111m9999m347p12z", "1111p9999p178s12z", "2358m28p44s34567z", PINFU];
        let mut round = hands(held).replacements("5z6z7z4s").deal();
        round.act(0, ClosedKong(tile("1m"))).act(0, ClosedKong(tile("9m"))).until_draw(3);
        round.act(1, ClosedKong(tile("1p"))).act(1, ClosedKong(tile("9p"))).discard("4s");
        round
    };
    let mut round = setup();
    assert!(!round.may(2, Pong(two("44s"))));
    assert_aborted(&round, DrawReason::FourKongs, 0);
    assert_eq!(setup().take(3, Ron).wins().len(), 1);
}

#[test]
fn triple_ron_aborts_without_the_stick_and_mahjong_soul_pays_all_three() {
    let setup = || hands([NO_YAKU, PINFU, PINFU_TOO, PINFU_THREE]).draws(0, "4s");
    assert_aborted(setup().deal().riichi(0).act(1, Ron).act(2, Ron).act(3, Ron), DrawReason::TripleRon, 0);
    let mut round = setup().soul().deal();
    assert_eq!(round.discard("4s").act(1, Ron).act(2, Ron).act(3, Ron).wins().len(), 3);
}

#[test]
fn an_abortive_draw_never_ends_the_game() {
    let start = Start::new(Wind::West, Seat::ALL[3]).with_scores([20_000, 20_000, 20_000, 40_000]);
    assert!(!hands([""; 4]).start(start).draws(0, "3333z").deal().finish().ends_the_game());
}

#[test]
fn the_noten_seats_pay_3000_and_a_ready_dealer_stays() {
    for (held, deltas, dealer) in [
        (["", "", "", ""], [0; 4], 1),
        ([NO_YAKU, "", "", ""], [3000, -1000, -1000, -1000], 0),
        (["", PINFU, PINFU_TOO, ""], [-1500, 1500, 1500, -1500], 1),
        ([NO_YAKU, PINFU, PINFU_TOO, ""], [1000, 1000, 1000, -3000], 0),
        ([NO_YAKU, PINFU, PINFU_TOO, PINFU_THREE], [0; 4], 0),
    ] {
        let mut round = hands(held).deal();
        assert_eq!(round.finish().drawn(), (DrawReason::Exhaustive, deltas));
        assert_eq!((round.next_round().dealer().index(), round.next_round().honba()), (dealer, 1));
    }
}

#[test]
fn a_wait_held_four_times_concealed_is_noten_but_melded_copies_do_not_count() {
    assert_eq!(hands(["", "123456789m7777z", "", ""]).deal().finish().drawn().1, [0; 4]);
    let mut round = hands(["", "123456789m1777z", "", ""]).draws(0, "7z").deal();
    round.discard("7z").take(1, Pong(two("77z"))).discard("1z");
    assert_eq!(round.finish().drawn().1, [-1000, 3000, -1000, -1000]);
}

pub const ORPHANS: &str = "111m999m111p999p111z222z";

#[test]
fn nagashi_mangan_pays_as_a_tsumo_without_honba_and_leaves_the_sticks() {
    let start = Start::FIRST.with_honba(2).with_sticks(1);
    let mut round = hands(["", "", PINFU, ""]).own_draws(1, ORPHANS).start(start).deal();
    assert_eq!(round.finish().drawn(), (DrawReason::NagashiMangan, [-4000, 8000, -2000, -2000]));
    assert_eq!((round.next_round().dealer().index(), round.next_round().sticks()), (1, 1));
    let mut round = hands([PINFU, "", "", ""]).own_draws(0, ORPHANS).deal();
    assert_eq!(round.finish().drawn().1, [12_000, -4000, -4000, -4000]);
    assert_eq!(round.next_round().dealer().index(), 0);
}

#[test]
fn nagashi_mangan_is_lost_to_a_call_on_a_discard_but_not_to_ones_own_call() {
    let mut round = hands(["", "258m258p258s3467z", "23m36p147s334567z", ""])
        .draws(1, "1m")
        .own_draws(4, &ORPHANS[1..])
        .deal();
    round.until_draw(1).discard("1m").take(2, Chow(two("23m")));
    assert_eq!(round.finish().drawn().0, DrawReason::Exhaustive);
    assert!(
        round
            .0
            .round
            .table()
            .river(Seat::ALL[1])
            .all(|discard| suitwise::TileSet::ORPHANS.contains(discard.piece.tile()))
    );

    let mut round =
        hands(["", "258m258p258s3477z", "", ""]).draws(0, "7z").own_draws(4, &ORPHANS[1..]).deal();
    round.discard("7z").take(1, Pong(two("77z"))).discard("3z");
    assert_eq!(round.finish().drawn().0, DrawReason::NagashiMangan);
}
