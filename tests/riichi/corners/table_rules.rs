//! Each table rule on a built wall, under Tenhou's value and under another.

use super::draws::{NINE_KINDS, ORPHANS};
use super::ending::{round, small_win_under};
use super::payments::{DRAGONS, JUNK, three_dragons};
use super::*;
use crate::script::{Script, hands, tile, two};
use serde_json::json;
use suitwise::riichi::Action::*;
use suitwise::riichi::DrawReason::{Exhaustive, FourKongs, FourRiichi, FourWinds, NagashiMangan};
use suitwise::riichi::{Game, Next, Rules, Seat, Standings, Start};
use suitwise::scoring::{Preset, Rule, Wind, Yaku};

/// Declares a test for each rule: what a round gives on Tenhou, and then with each other value.
macro_rules! flipped {
    ($($key:ident: $play:expr, $usual:expr $(, $value:literal => $other:expr)+;)*) => {
        const KEYS: &[&str] = &[$(stringify!($key)),*];
        $(#[test]
        fn $key() {
            let play = |rules: Rules| ($play)(rules);
            assert_eq!(play(Rules::DEFAULT), $usual);
            $(
                assert_ne!($usual, $other);
                assert_eq!(play(with(stringify!($key), $value)), $other, "{}", $value);
            )+
        })*
    };
}

fn with(key: &str, value: &str) -> Rules {
    Rules::DEFAULT.with(key, value).unwrap()
}

fn standings(script: &Script) -> Standings {
    let Some(Next::End(standings)) = script.0.round.next() else { panic!("{:?}", script.0.round.next()) };
    standings
}

/// South 4 runs out with nobody ready.
fn ended(rules: Rules, scores: [i32; 4], sticks: u16) -> Standings {
    standings(
        hands([""; 4]).rules(rules).start(round(Wind::South, 3, scores).with_sticks(sticks)).deal().finish(),
    )
}

const SPREAD: [i32; 4] = [33_500, 28_000, 21_000, 17_500];

fn goes_on(rules: Rules, dealer: usize, scores: [i32; 4], winner: usize) -> bool {
    !small_win_under(rules, round(Wind::South, dealer, scores), winner).ends_the_game()
}

/// Seats 1 and 2 win 1,000 each from seat 0, at two honba.
fn two_winners(rules: Rules) -> Vec<[i32; 4]> {
    let setup = hands(["", PINFU, PINFU_TOO, ""]).rules(rules).start(Start::FIRST.with_honba(2));
    setup.draws(4, "1s").indicators("1z").deal().until_draw(4).discard("1s").act(1, Ron).take(2, Ron).deltas()
}

fn gains(deltas: Vec<[i32; 4]>) -> Vec<i32> {
    deltas.iter().map(|deltas| *deltas.iter().max().unwrap()).collect()
}

/// Seat 1 declares riichi and draws its win at once. The ura indicator names its pair.
fn lucky_riichi(rules: Rules) -> Script {
    let mut round = hands(["", PINFU, "", ""]).rules(rules).own_draws(1, "6z7z4s").indicators("1z8s").deal();
    round.until_draw(5).riichi(1).until_draw(9).act(1, Tsumo);
    round
}

/// Seat 1 makes an open kong and wins on the replacement, which the kong's indicator names.
fn open_kong_has_dora(rules: Rules) -> bool {
    let setup = hands(["", "111m234789p23s77s", "", ""]).rules(rules).draws(0, "1m").replacements("4s");
    setup.indicators("1z1z3s").deal().discard("1m").take(1, OpenKong).act(1, Tsumo).won_with(Yaku::Dora)
}

flipped! {
    starting_points: |rules| Game::new(rules, 1, 0).scores(), [25_000; 4], "35000" => [35_000; 4];
    return_points: |rules| ended(rules, SPREAD, 0).results(), [43_500, 8000, -19_000, -32_500],
        "25000" => [28_500, 13_000, -14_000, -27_500];
    uma: |rules| ended(rules, SPREAD, 0).results(), [43_500, 8000, -19_000, -32_500],
        "30,10" => [53_500, 8000, -19_000, -42_500], "8 4 -4 -8" => [31_500, 2000, -13_000, -20_500];
    ties: |rules| ended(rules, [30_000, 30_000, 30_000, 10_000], 0).results(), [40_000, 10_000, -10_000, -40_000],
        "shared" => [13_400, 13_300, 13_300, -40_000];
    last_sticks: |rules| ended(rules, [9000, 30_000, 30_000, 30_000], 1).scores(), [9000, 31_000, 30_000, 30_000],
        "shared" => [9000, 30_400, 30_300, 30_300], "shared_rounded_down" => [9000, 30_300, 30_300, 30_300],
        "nobody" => [9000, 30_000, 30_000, 30_000];
    bankruptcy: |rules| goes_on(rules, 0, [900, 30_000, 30_000, 39_100], 1), false, "no" => true;
    dealer_stop: |rules| goes_on(rules, 3, [20_000, 20_000, 20_000, 40_000], 3), false, "no" => true;
    extra_rounds: |rules| goes_on(rules, 3, [25_000; 4], 1), true, "no" => false;
    target_points: |rules| goes_on(rules, 3, SPREAD, 1), false, "35000" => true;
    double_ron: |rules| gains(two_winners(rules)), vec![1600, 1000], "no" => vec![1600];
    triple_ron: |rules| {
        let mut round = hands(["", PINFU, PINFU_TOO, PINFU_THREE]).rules(rules).draws(4, "4s").deal();
        let wins = round.until_draw(4).discard("4s").act(1, Ron).act(2, Ron).act(3, Ron).wins();
        wins.iter().map(|win| win.seat.index()).collect::<Vec<_>>()
    }, Vec::<usize>::new(), "all" => vec![1, 2, 3], "nearest" => vec![1];
    honba_to_each: |rules| gains(two_winners(rules)), vec![1600, 1000], "yes" => vec![1600, 1600];
    own_stick_back: |rules| {
        let setup = hands(["", PINFU, PINFU_TOO, ""]).rules(rules).start(Start::FIRST.with_sticks(2));
        let mut round = setup.draws(12, "1s").indicators("1z1z").deal();
        gains(round.until_draw(6).riichi(2).until_draw(12).discard("1s").act(1, Ron).take(2, Ron).deltas())
    }, vec![4000, 2000], "yes" => vec![3000, 3000];
    honba_points: |rules| gains(two_winners(rules))[0], 1600, "1500" => 4000, "0" => 1000;
    nine_terminals: |rules| hands([NINE_KINDS, "", "", ""]).rules(rules).deal().may(0, NineTerminals), true, "no" => false;
    four_winds: |rules| hands([""; 4]).rules(rules).draws(0, "3333z").deal().finish().drawn().0, FourWinds,
        "no" => Exhaustive;
    four_riichi: |rules| {
        let mut round = hands([PINFU, PINFU_TOO, PINFU_THREE, NO_YAKU]).rules(rules).draws(0, "5z6z7z7z").deal();
        (0..4).for_each(|seat| _ = round.riichi(seat).all_pass());
        round.finish().drawn().0
    }, FourRiichi, "no" => Exhaustive;
    four_kongs: |rules| {
        let held = ["1111m9999m347p12z", "1111p9999p178s12z", "2358m28p44s34567z", ""];
        let mut round = hands(held).rules(rules).replacements("5z6z7z4s").deal();
        round.act(0, ClosedKong(tile("1m"))).act(0, ClosedKong(tile("9m"))).until_draw(3);
        round.act(1, ClosedKong(tile("1p"))).act(1, ClosedKong(tile("9p"))).discard("4s");
        (round.may(2, Pong(two("44s"))), round.finish().drawn().0)
    }, (false, FourKongs), "no" => (true, Exhaustive);
    nagashi_mangan: |rules| hands(["", "", PINFU, ""]).rules(rules).own_draws(1, ORPHANS).deal().finish().drawn(),
        (NagashiMangan, [-4000, 8000, -2000, -2000]), "no" => (Exhaustive, [-1000, -1000, 3000, -1000]);
    ippatsu: |rules| lucky_riichi(rules).won_with(Yaku::Ippatsu), true, "no" => false;
    ura_dora: |rules| (lucky_riichi(rules).won_with(Yaku::UraDora), lucky_riichi(rules).wins()[0].ura.len()), (true, 1),
        "no" => (false, 0);
    kong_dora: |rules| {
        let setup = hands(["1111m567m567p2s99s", "", "", ""]).rules(rules).draws(0, "3s").replacements("4s");
        setup.indicators("1z1z9m").deal().act(0, ClosedKong(tile("1m"))).act(0, Tsumo).won_with(Yaku::Dora)
    }, true, "no" => false;
    kong_dora_at_once: open_kong_has_dora, false, "yes" => true;
    orphans_rob_closed_kong: |rules| {
        let mut round = hands(["1111s258m369p234z", "19m19p9s11234567z", "", ""]).rules(rules).deal();
        round.act(0, ClosedKong(tile("1s"))).may(1, Ron)
    }, false, "yes" => true;
    riichi_needs_points: |rules| {
        let start = Start::FIRST.with_scores([900, 30_000, 30_000, 39_100]);
        hands([PINFU, "", "", ""]).rules(rules).start(start).deal().may(0, Riichi)
    }, false, "no" => true;
    riichi_needs_draws: |rules| {
        let mut round = hands([PINFU, PINFU_TOO, "", ""]).rules(rules).deal();
        [round.until_draw(68).may(0, Riichi), round.until_draw(69).may(1, Riichi)]
    }, [false, false], "1" => [true, false], "0" => [true, true];
    riichi_kong_keeps_sets: |rules| {
        // The first hand's three triplets are also three runs.
        ["111222333m55p78s", "111m234567p55p78s"].map(|hand| {
            let mut round = hands([hand, "", "", ""]).rules(rules).own_draws(0, "7z1m").deal();
            round.riichi(0).until_draw(4).may(0, ClosedKong(tile("1m")))
        })
    }, [true, true], "yes" => [false, true];
    count_melds: |rules| {
        let mut round = hands(["", "123456789m1777z", "", ""]).rules(rules).draws(0, "7z").deal();
        let paid = round.discard("7z").take(1, Pong(two("77z"))).discard("1z").finish().drawn().1[1];
        let mut round = hands(["2222m13m456789p5s", "", "", ""]).rules(rules).draws(0, "5s").replacements("7z").deal();
        (paid, round.act(0, ClosedKong(tile("2m"))).may(0, Riichi))
    }, (3000, true), "yes" => (0, false);
    dealer_dealt_14: |rules| {
        let action = hands([""; 4]).rules(rules).deal().0.round.decision().unwrap().choices.plainest();
        matches!(action, Discard { drawn: true, .. })
    }, true, "yes" => false;
    liable_pays_honba: |rules| {
        let mut round = three_dragons(hands(["", DRAGONS, "", ""]).rules(rules).draws(6, "9m"), JUNK);
        round.until_draw(6).discard("9m").take(1, Ron).deltas()[0]
    }, [0, 33_600, -16_600, -16_000], "no" => [0, 33_600, -16_000, -16_600];
    four_kongs_liability: |rules| {
        let setup = hands(["", "111m999m111p999p7z", "", ""]).rules(rules);
        let mut round = setup.draws(0, "1m9m1p9p").replacements("2s2s2s7z").deal();
        for (draw, kong) in [(0, "1m"), (2, "9m"), (4, "1p"), (6, "9p")] {
            round.until_draw(draw).discard(kong).take(1, OpenKong);
        }
        round.act(1, Tsumo).wins()[0].liable
    }, None, "yes" => Some(Seat::ALL[2]);
}

#[test]
fn every_table_rule_is_flipped_above() {
    let untested =
        Rules::DEFAULT.list().filter(|(key, ..)| !KEYS.contains(key) && Rule::from_name(key).is_none());
    assert_eq!(untested.map(|(key, ..)| key).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn the_feeder_is_liable_where_yakuman_do_not_add_up() {
    for preset in [Preset::Ema, Preset::Ema2025] {
        let setup = hands(["", "258p1112556677z", "", ""]).rules(Rules::new(preset)).draws(8, "2z");
        // With two honba and a stick.
        assert_eq!(
            three_dragons(setup, JUNK).until_draw(8).act(1, Tsumo).deltas(),
            [[0, 33_600, -32_600, 0]]
        );
    }
}

#[test]
fn results_are_each_presets_own() {
    let results = |preset, scores, sticks| Standings::new(&Rules::new(preset), scores, sticks).results();
    assert_eq!(results(Preset::MahjongSoul, SPREAD, 0), [23_500, 8000, -9000, -22_500]);
    // The league's own examples: 41,600 in first place give 61.6, and 35,800 in second 15.8.
    assert_eq!(results(Preset::MLeague, [41_600, 35_800, 12_600, 10_000], 0)[..2], [61_600, 15_800]);
    // The odd hundred of a stick breaks no tie.
    assert_eq!(
        results(Preset::MLeague, [30_000, 30_000, 30_000, 9000], 1),
        [17_200, 16_900, 16_900, -51_000]
    );
    assert_eq!(results(Preset::Ema, [35_000, 35_000, 30_000, 19_000], 1), [15_500, 15_500, -5000, -26_000]);
    assert_eq!(results(Preset::Wrc, [40_000, 30_000, 30_000, 19_000], 1), [25_000, 0, 0, -26_000]);
}

#[test]
fn other_starting_points_bring_no_oka_about() {
    let returned = |preset, points: i32| {
        Rules::new(preset).with("starting_points", points).unwrap().get("return_points")
    };
    assert_eq!(returned(Preset::Wrc, 25_000), Some(json!(25_000)));
    assert_eq!(returned(Preset::Tenhou, 27_000), Some(json!(30_000)));
    assert_eq!(returned(Preset::Tenhou, 35_000), Some(json!(35_000)));
}
