//! Three players. Draw N is seat N % 3's, until a call or a replacement.

use crate::script::{Script, Setup, hands, two};
use suitwise::riichi::Action::*;
use suitwise::riichi::{Length, Next, Rules, Seat, Seats, Start};
use suitwise::scoring::{Value, Wind, Yaku};

/// It waits on 1s and 4s.
const PINFU: &str = "234567p2356788s";
const ON_NORTH: &str = "234567p567s555z4z";
const DRAGONS: &str = "123p9p258s556677z";

fn rules() -> Rules {
    Rules::DEFAULT.with_seats(Seats::Three)
}

fn three([a, b, c]: [&'static str; 3]) -> Setup {
    hands([a, b, c, ""]).rules(rules()).start(rules().first_round())
}

fn han(round: &Script, yaku: Yaku) -> Option<Value> {
    round.wins()[0].score.unwrap().yaku().find(|&(other, _)| other == yaku).map(|(_, value)| value)
}

#[test]
fn a_self_draw_lacks_the_missing_share_and_a_honba_is_200() {
    let start = rules().first_round().with_honba(1);
    let mut round = three(["", PINFU, ""]).start(start).draws(1, "1z2z3z1s").indicators("1z").deal();
    round.until_draw(4).act(1, Tsumo);
    assert_eq!(round.deltas(), [[-800, 1300, -500, 0]]);
}

#[test]
fn a_north_counts_once_and_again_for_each_west_and_its_replacement_is_rinshan() {
    let mut round = three(["", PINFU, ""]).draws(1, "4z").replacements("1s").indicators("3z").deal();
    round.until_draw(1).act(1, Kita).all_pass().act(1, Tsumo);
    let one = Some(Value::Han(1));
    assert_eq!([Yaku::NukiDora, Yaku::Dora, Yaku::Rinshan].map(|yaku| han(&round, yaku)), [one; 3]);
    assert_eq!(han(&round, Yaku::Chiihou), None);
}

#[test]
fn a_one_of_characters_names_the_nine() {
    let mut round = three(["", "999m234567p2388s", ""]).draws(1, "1z2z3z1s").indicators("1m").deal();
    round.until_draw(4).act(1, Tsumo);
    assert_eq!(han(&round, Yaku::Dora), Some(Value::Han(3)));
}

#[test]
fn a_north_is_won_on_without_chankan_and_within_ippatsu() {
    let mut round = three([ON_NORTH, "", ""]).draws(0, "1z4z").indicators("1z1z").deal();
    round.riichi(0).all_pass().act(1, Kita).take(0, Ron);
    assert_eq!([Yaku::Ippatsu, Yaku::Chankan].map(|yaku| han(&round, yaku).is_some()), [true, false]);
}

#[test]
fn a_north_that_stands_ends_ippatsu() {
    let mut round = three([PINFU, "", ""]).draws(0, "1z4z2z1s").replacements("3z").indicators("1z1z").deal();
    round.riichi(0).all_pass().act(1, Kita).all_pass().until_draw(4).act(0, Tsumo);
    assert_eq!(han(&round, Yaku::Ippatsu), None);
}

#[test]
fn in_riichi_only_a_drawn_north_is_extracted() {
    let mut round = three(["234567p23567s44z", "", ""]).draws(0, "1z2z2z3z2z3z4z").deal();
    assert!(round.may(0, Kita));
    assert!(!round.riichi(0).until_draw(3).may(0, Kita));
    assert!(round.until_draw(6).may(0, Kita));
}

#[test]
fn nobody_chows_or_extracts_straight_after_a_pong() {
    let mut round = three(["", "12p456p789s55z144z", ""]).draws(0, "3p1z2z5z").deal();
    assert!(!round.discard("3p").may(1, Chow(two("12p"))));
    assert!(!round.until_draw(3).discard("5z").take(1, Pong(two("55z"))).may(1, Kita));
}

#[test]
fn there_are_55_draws_and_the_unready_pay_2000() {
    let mut round = three([PINFU, "", ""]).deal();
    assert_eq!(round.finish().0.round.table().discards().len(), 55);
    assert_eq!(round.drawn().1, [2000, -1000, -1000, 0]);
}

/// Seat 1 pongs a white and a green dragon from seat 0 and a red one from seat 2, and waits on 9p.
fn fed_by_seat_2(then: &str) -> Script {
    let start = rules().first_round().with_honba(1);
    let mut round = three(["", DRAGONS, ""]).start(start).draws(0, "5z1z6z7z1z").draws(5, then).deal();
    for ((draw, dragons), junk) in [(0, "55z"), (2, "66z"), (3, "77z")].into_iter().zip(["2s", "5s", "8s"]) {
        round.until_draw(draw).discard(&dragons[1..]).take(1, Pong(two(dragons))).discard(junk);
    }
    round
}

#[test]
fn a_liable_player_pays_a_self_draw_alone_and_half_of_a_ron() {
    let mut drawn = fed_by_seat_2("2z9p");
    drawn.until_draw(6).act(1, Tsumo);
    assert_eq!((drawn.deltas(), drawn.wins()[0].liable), (vec![[0, 24_200, -24_200, 0]], Seat::new(2)));
    let mut thrown = fed_by_seat_2("9p");
    thrown.until_draw(5).discard("9p").take(1, Ron);
    assert_eq!(thrown.deltas(), [[-16_000, 32_200, -16_200, 0]]);
}

#[test]
fn an_east_game_ends_after_three_deals_if_somebody_has_40000_and_at_south_3_anyhow() {
    let after = |wind, scores| {
        let start = Start::new(wind, Seat::ALL[2]).with_seats(Seats::Three).with_scores(scores);
        let mut round = three([PINFU, "", ""]).rules(rules().with_length(Length::East)).start(start).deal();
        round.finish().0.round.next().unwrap()
    };
    let Next::End(standings) = after(Wind::East, [38_000, 37_000, 30_000, 0]) else { panic!("it goes on") };
    assert_eq!((standings.places(), standings.results()), ([1, 2, 3, 4], [35_000, -4000, -31_000, 0]));
    let level = [35_000, 35_000, 35_000, 0];
    assert!(matches!(after(Wind::East, level), Next::Round(next) if next.to_string() == "South 1, 1 honba"));
    assert!(matches!(after(Wind::South, level), Next::End(_)));
}

#[test]
fn the_empty_seat_is_last_even_below_zero() {
    let standings = suitwise::riichi::Standings::new(&rules(), [110_000, -5000, 0, 0], 0);
    assert_eq!(standings.places(), [1, 3, 2, 4]);
}
