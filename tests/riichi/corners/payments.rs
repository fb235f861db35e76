use super::*;
use crate::script::{Script, Setup, hands, two};
use suitwise::riichi::Action::*;
use suitwise::riichi::{Seat, Start};
use suitwise::scoring::Limit;

fn counters() -> Start {
    Start::FIRST.with_honba(2).with_sticks(1)
}

#[test]
fn in_a_double_ron_the_next_in_turn_takes_honba_and_sticks_and_a_winning_dealer_stays() {
    let mut round =
        hands([PINFU, "", "", PINFU_TOO]).start(counters()).draws(2, "1s").indicators("1z").deal();
    round.until_draw(2).discard("1s").act(3, Ron).take(0, Ron);
    assert_eq!(round.deltas(), [[0, 0, -1600, 2600], [1500, 0, -1500, 0]]);
    assert_eq!((round.next_round().dealer().index(), round.next_round().honba()), (0, 3));
}

/// Seat 1 pongs a white and a green dragon from seat 0 and a red one from seat 2. Its next draw is number 7.
pub fn three_dragons(setup: Setup, junk: [&str; 3]) -> Script {
    let mut round = setup.start(counters()).draws(0, "5z").draws(3, "6z7z").deal();
    for ((draw, dragons), junk) in [(0, "55z"), (3, "66z"), (4, "77z")].into_iter().zip(junk) {
        round.until_draw(draw).discard(&dragons[1..]).take(1, Pong(two(dragons))).discard(junk);
    }
    round
}

pub const DRAGONS: &str = "123m9m258p556677z";
pub const JUNK: [&str; 3] = ["2p", "5p", "8p"];

#[test]
fn whoever_feeds_the_third_dragon_set_pays_all_of_a_tsumo_and_the_honba() {
    let mut round = three_dragons(hands(["", DRAGONS, "", ""]).draws(8, "9m"), JUNK);
    assert_eq!(round.until_draw(8).act(1, Tsumo).deltas(), [[0, 33_600, -32_600, 0]]);
    assert_eq!(round.wins()[0].liable, Some(Seat::ALL[2]));
}

#[test]
fn the_liable_seat_pays_half_of_a_ron_and_the_honba() {
    let mut round = three_dragons(hands(["", DRAGONS, "", ""]).draws(6, "9m"), JUNK);
    assert_eq!(round.until_draw(6).discard("9m").take(1, Ron).deltas(), [[0, 33_600, -16_600, -16_000]]);
}

#[test]
fn liability_covers_stacked_yakuman_but_on_mahjong_soul_only_the_fed_one() {
    let setup = || hands(["", "258p1112556677z", "", ""]).draws(8, "2z");
    assert_eq!(three_dragons(setup(), JUNK).until_draw(8).act(1, Tsumo).deltas(), [[0, 65_600, -64_600, 0]]);
    assert_eq!(
        three_dragons(setup().soul(), JUNK).until_draw(8).act(1, Tsumo).deltas(),
        [[-16_000, 65_600, -40_600, -8000]]
    );
}

#[test]
fn whoever_feeds_the_fourth_wind_set_is_liable() {
    let mut round = hands(["", "9m2578p11223344z", "", ""]).draws(0, "1234z").draws(7, "9m").deal();
    for (draw, winds, junk) in [(0, "11z", "2p"), (1, "22z", "5p"), (2, "33z", "7p"), (3, "44z", "8p")] {
        round.until_draw(draw).discard(&winds[1..]).take(1, Pong(two(winds))).discard(junk);
    }
    assert_eq!(round.until_draw(7).act(1, Tsumo).deltas(), [[0, 32_000, -32_000, 0]]);
}

#[test]
fn nobody_is_liable_for_four_kongs_or_for_a_replacement() {
    let mut round =
        hands(["", "111m999m111p999p7z", "", ""]).draws(0, "1m9m1p9p").replacements("2s2s2s7z").deal();
    for (draw, kong) in [(0, "1m"), (2, "9m"), (4, "1p"), (6, "9p")] {
        round.until_draw(draw).discard(kong).take(1, OpenKong);
    }
    assert_eq!(round.act(1, Tsumo).deltas(), [[-16_000, 32_000, -8000, -8000]]);
}

#[test]
fn limits_are_tenhous() {
    let ron = |setup: Setup, tile, indicator| {
        let mut round = setup.draws(0, tile).indicators(indicator).deal();
        round.discard(tile).take(1, Ron);
        (round.deltas()[0][1], round.wins()[0].score.unwrap())
    };
    let south = |hand| hands(["", hand, "", ""]);
    // 4 han 30 fu are not rounded up.
    assert_eq!(ron(south("234m234567p23s88s"), "4s", "1z").0, 7700);
    // Pure straight, full flush, pinfu, two equal runs and three dora.
    let (gain, score) = ron(south("1122334578999m"), "6m", "8m");
    assert_eq!((gain, score.limit()), (32_000, Some(Limit::CountedYakuman)));
    // Thirteen orphans on all thirteen count once, and on Mahjong Soul twice.
    assert_eq!(ron(south("19m19p19s1234567z"), "1m", "2m").0, 32_000);
    assert_eq!(ron(south("19m19p19s1234567z").soul(), "1m", "2m").0, 64_000);
    // A pair of the double wind has 4 fu: 30 + 8 + 4 make 50.
    let mut round = hands(["234m567p23s11777z", "", "", ""]).draws(1, "4s").deal();
    assert_eq!(round.until_draw(1).discard("4s").take(0, Ron).wins()[0].score.unwrap().fu(), 50);
}
