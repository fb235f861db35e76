//! `expert`'s advice on built positions.

use crate::script::{Script, hands, tile, two};
use suitwise::riichi::policy::{Appraisal, Expert};
use suitwise::riichi::{Action, Rules, Seat, Start};
use suitwise::scoring::{Preset, Wind};

const PINFU: &str = "234567m567p23s99s";

fn advice(round: &Script) -> Vec<Appraisal> {
    let decision = round.0.round.decision().unwrap();
    Expert::new().appraise(&round.0.round.view(decision.seat), &decision.choices)
}

#[test]
fn an_early_two_sided_wait_declares_riichi() {
    let best = advice(&hands([PINFU, "", "", ""]).draws(0, "3z").deal())[0];
    assert_eq!(
        (best.action, best.discard, best.useful.to_string()),
        (Action::Riichi, Some(tile("3z").into()), "14s".into())
    );
}

#[test]
fn a_far_hand_folds_to_a_riichi_with_a_tile_that_cannot_deal_in() {
    let mut round = hands([PINFU, "159m2468p147s346z", "", ""]).draws(24, "4p6s").deal();
    let moves = advice(round.until_draw(24).riichi(0).all_pass());
    let risk = |text| moves.iter().find(|play| play.discard == Some(tile(text).into())).unwrap().risk;
    assert!(moves[0].risk < 0.005 && risk("4p") < 0.005 && risk("6s").max(risk("5m")) > 0.03, "{moves:#?}");
}

#[test]
fn a_dragon_is_called_for_a_hand_with_dora_and_a_chow_that_leaves_no_yaku_is_not() {
    let mut round = hands(["", "1279m406p9p99s177z", "", ""]).draws(0, "7z").indicators("8s").deal();
    assert_eq!(advice(round.discard("7z"))[0].action, Action::Pong(two("77z")));
    let mut round = hands(["", "1279m456p9p99s134z", "", ""]).draws(0, "3m").deal();
    assert_eq!(advice(round.discard("3m"))[0].action, Action::Pass);
}

#[test]
fn a_lone_guest_wind_goes_before_the_tiles_of_a_run() {
    for hand in ["2356m4578p344s99s", "234m3467p23788s9m", "45m123789p3467s1m"] {
        let moves = advice(&hands([hand, "", "", ""]).draws(0, "3z").deal());
        let place = |text| moves.iter().position(|play| play.discard == Some(tile(text).into())).unwrap();
        assert!(place("3z") < place("7p") && place("3z") < place("3s"), "{hand}: {moves:#?}");
    }
}

fn discard_of(moves: &[Appraisal], text: &str) -> Appraisal {
    *moves.iter().find(|play| play.discard == Some(tile(text).into())).unwrap()
}

/// Seat 1 pongs the dragons that come from the 25th draw on, and throws 1p, 4p and 7p in turn.
fn after_pongs(own: &'static str, dragons: &[&str], then: &str) -> Script {
    let draws = format!("{}{then}", dragons.concat());
    let mut round = hands([own, "23m147p88s556677z", "", ""]).draws(24, &draws).indicators("3z").deal();
    round.until_draw(24);
    for (dragon, discard) in dragons.iter().zip(["1p", "4p", "7p"]) {
        round
            .discard(dragon)
            .take(1, Action::Pong(two(&format!("{dragon}{dragon}"))))
            .discard(discard)
            .all_pass();
    }
    round.until_draw(24 + dragons.len() + 2);
    round
}

#[test]
fn a_cheap_ready_hand_folds_to_a_yakuman_on_the_table() {
    let moves = advice(&after_pongs("78999m567p13789s", &["5z", "6z", "7z"], "1z1z4m"));
    let push = discard_of(&moves, "4m");
    assert!(push.risk > 0.02 && moves[0].risk == 0.0 && moves[0].value > push.value + 500.0, "{moves:#?}");
}

#[test]
fn the_third_dragon_is_held_for_fear_of_liability() {
    let moves = advice(&after_pongs("158m2469p2457s22z", &["6z", "7z"], "1z1z5z"));
    assert!(moves[0].value > discard_of(&moves, "5z").value + 500.0, "{moves:#?}");
}

/// In South 4, seat 1 is last by 7,500 and is offered a tile by the leader.
fn last_place_is_offered(text: &str, rules: Rules) -> Vec<Appraisal> {
    let start = Start::new(Wind::South, Seat::ALL[3]).with_scores([40_000, 12_500, 20_000, 27_500]);
    let setup = hands(["", "23m23488p234567s", "", ""]).start(start).rules(rules).indicators("3z");
    advice(setup.draws(17, text).deal().until_draw(17).discard(text))
}

#[test]
fn a_win_that_ends_the_game_in_last_place_is_declined_and_one_that_leaves_it_is_taken() {
    assert_eq!(last_place_is_offered("1m", Rules::DEFAULT)[0].action, Action::Pass);
    assert_eq!(last_place_is_offered("4m", Rules::DEFAULT)[0].action, Action::Ron);
}

#[test]
fn a_win_that_ends_the_game_is_worth_its_result_under_the_tables_uma() {
    let value = |text, rules| {
        last_place_is_offered(text, rules)
            .iter()
            .find(|play| play.action == Action::Ron)
            .unwrap()
            .value
            .round()
    };
    assert_eq!(value("1m", Rules::DEFAULT), 13_500.0 - 30_000.0 - 20_000.0);
    assert_eq!(value("4m", Rules::DEFAULT), 20_200.0 - 30_000.0 - 10_000.0);
    assert_eq!(value("4m", Rules::new(Preset::MahjongSoul)), 20_200.0 - 25_000.0 - 5000.0);
}

#[test]
fn the_deal_is_worth_keeping() {
    // Being ready at a draw pays every seat alike, and keeps the deal only for the dealer.
    let gain_of_being_ready = |seat: usize| {
        let mut own = [""; 4];
        own[seat] = PINFU;
        let moves = advice(hands(own).draws(68 + seat, "3z").deal().until_draw(68 + seat));
        discard_of(&moves, "3z").value - moves.iter().find(|play| play.distance.get() > 1).unwrap().value
    };
    let [dealer, other] = [0, 1].map(gain_of_being_ready);
    assert!(other > 2000.0 && dealer > other + 500.0, "{dealer} {other}");
}

#[test]
fn a_hand_that_folds_makes_no_kong() {
    for own in ["111m2468p147s346z", "159m248p147s3336z"] {
        let fourth = if own.starts_with("111") { "1m" } else { "3z" };
        let mut round = hands(["345678m567p23s99s", own, "", ""]).draws(36, &format!("4p{fourth}")).deal();
        let moves = advice(round.until_draw(36).riichi(0).all_pass());
        let kong = moves.iter().find(|play| matches!(play.action, Action::ClosedKong(_))).unwrap();
        assert!(moves[0].risk < 0.005 && moves[0].value > kong.value + 100.0, "{moves:#?}");
    }
}

#[test]
fn a_ready_hands_worth_is_exact() {
    // A dragon with four dora is a mangan on either wait, by tsumo or by ron.
    for (seat, worth) in [(0, 12_000.0), (1, 8000.0)] {
        let mut own = [""; 4];
        own[seat] = "999m23p406s22s177z";
        let mut round = hands(own).draws(0, "3z4z3z7z").indicators("8m").deal();
        let moves = advice(round.until_draw(3).discard("7z"));
        let best = moves[0];
        assert_eq!((best.action, best.distance.get()), (Action::Pong(two("77z")), 1), "{moves:#?}");
        assert!((best.score / best.win - worth).abs() < 1.0, "{best:?}");
    }
}

#[test]
fn no_hand_wins_after_the_rounds_last_discard() {
    let moves = advice(hands(["", PINFU, "", ""]).draws(69, "3z").deal().until_draw(69));
    assert!(moves.len() > 5 && moves.iter().all(|play| (play.win, play.score) == (0.0, 0.0)), "{moves:#?}");
}

#[test]
fn a_good_shape_is_not_broken_up_to_keep_a_lone_honour() {
    for hand in ["3467m23588p4556s", "23445m3468p5677s", "245678m4557p344s"] {
        for honour in ["3z", "4z"] {
            let moves =
                advice(hands([hand, "", "", ""]).draws(12, honour).indicators("5z").deal().until_draw(12));
            let widest = discard_of(&moves, honour);
            assert!(
                moves[0].distance == widest.distance && 4 * moves[0].unseen >= 3 * widest.unseen,
                "{moves:#?}"
            );
        }
    }
}
