use super::*;
use crate::script::{Script, hands};
use suitwise::riichi::Action::*;
use suitwise::riichi::{Length, Next, Rules, Seat, Standings, Start};
use suitwise::scoring::Wind;

pub fn round(wind: Wind, dealer: usize, scores: [i32; 4]) -> Start {
    Start::new(wind, Seat::ALL[dealer]).with_scores(scores)
}

/// The winner takes 1,000 points, or 1,500 as the dealer, from the seat before it.
fn small_win(length: Length, start: Start, winner: usize) -> Script {
    small_win_under(Rules::DEFAULT.with_length(length), start, winner)
}

pub fn small_win_under(rules: Rules, start: Start, winner: usize) -> Script {
    let (mut held, draw) = ([""; 4], Seat::ALL[(winner + 3) % 4].turns_after(start.dealer()));
    held[winner] = PINFU;
    let setup = hands(held).rules(rules).start(start);
    let mut round = setup.draws(draw, "4s").indicators("1z").deal();
    round.until_draw(draw).discard("4s").take(winner, Ron);
    round
}

fn ends(start: Start, winner: usize) -> bool {
    small_win(Length::Hanchan, start, winner).ends_the_game()
}

#[test]
fn below_zero_ends_the_game_and_exactly_zero_plays_on() {
    assert!(ends(round(Wind::East, 0, [900, 30_000, 30_000, 39_100]), 1));
    assert!(!ends(round(Wind::East, 0, [1000, 30_000, 30_000, 39_000]), 1));
}

#[test]
fn the_last_dealer_stops_on_a_win_if_first_with_30000() {
    assert!(ends(round(Wind::South, 3, [25_000, 25_000, 21_500, 28_500]), 3));
    assert!(!ends(round(Wind::South, 3, [25_000, 25_000, 21_600, 28_400]), 3));
    assert!(!ends(round(Wind::South, 3, [30_000, 20_000, 21_500, 28_500]), 3), "a tie goes to seat 0");
    assert!(!ends(round(Wind::South, 2, [20_000, 20_000, 40_000, 20_000]), 2));
}

#[test]
fn the_last_dealer_stops_on_being_ready_too() {
    let start = round(Wind::South, 3, [24_000, 24_000, 25_000, 27_000]);
    assert!(hands(["", "", "", PINFU]).start(start).deal().finish().ends_the_game());
}

#[test]
fn the_west_round_goes_on_until_somebody_has_30000_or_west_4_is_over() {
    let (level, close) = ([25_000; 4], [23_000, 29_000, 24_000, 24_000]);
    assert_eq!(
        small_win(Length::Hanchan, round(Wind::South, 3, level), 1).next_round().to_string(),
        "West 1"
    );
    assert!(ends(round(Wind::South, 3, close), 1));
    assert!(ends(round(Wind::West, 0, close), 1));
    assert!(!ends(round(Wind::West, 2, level), 1));
    assert!(ends(round(Wind::West, 3, level), 1));
}

#[test]
fn sticks_on_the_table_do_not_count_toward_30000() {
    let start = round(Wind::South, 3, [29_000, 23_000, 23_000, 23_000]).with_sticks(2);
    assert!(!hands([""; 4]).start(start).deal().finish().ends_the_game());
}

#[test]
fn a_dealers_repeat_comes_before_anothers_30000() {
    assert!(!ends(round(Wind::West, 3, [35_000, 25_000, 20_000, 20_000]), 3));
}

#[test]
fn an_east_game_extends_into_the_south_round() {
    assert_eq!(
        small_win(Length::East, round(Wind::East, 3, [25_000; 4]), 1).next_round().to_string(),
        "South 1"
    );
    assert!(
        small_win(Length::East, round(Wind::East, 3, [31_000, 23_000, 23_000, 23_000]), 1).ends_the_game()
    );
    assert!(small_win(Length::East, round(Wind::South, 3, [25_000; 4]), 1).ends_the_game());
    assert!(small_win(Length::Round, Start::FIRST, 0).ends_the_game());
}

#[test]
fn ties_go_to_the_earlier_dealer_and_leftover_sticks_to_first_place() {
    let start = round(Wind::South, 3, [19_000, 30_000, 30_000, 19_000]).with_sticks(2);
    let Some(Next::End(standings)) = hands([""; 4]).start(start).deal().finish().0.round.next() else {
        panic!()
    };
    assert_eq!((standings.scores(), standings.places()), ([19_000, 32_000, 30_000, 19_000], [3, 1, 2, 4]));
}

#[test]
fn results_return_30000_with_an_uma_of_20_and_10_and_the_rest_to_first() {
    assert_eq!(
        Standings::new(&Rules::DEFAULT, [20_300, 20_800, 20_700, 38_200], 0).results(),
        [-29_700, 800, -19_300, 48_200]
    );
}
