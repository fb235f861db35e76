//! Wins that cannot have happened.

use super::spelled::{try_win, win};
use suitwise::scoring::{Circumstances, Rules, ScoreError, TooManyIndicators, score};
use suitwise::{Hand, Tile, Variant};

const CLOSED: &str = "23567m234p67899s + 1m";
const OPEN: &str = "23567m234p99s [678s] + 1m";
const KONG: &str = "23567m234p99s (8888s) + 1m";

#[test]
fn each_conflict_is_named() {
    for (hand, words, message) in [
        (OPEN, "riichi", "riichi with an open hand"),
        (OPEN, "double_riichi", "double_riichi with an open hand"),
        (CLOSED, "ippatsu", "ippatsu without riichi"),
        (CLOSED, "ura=1z", "ura dora indicators without riichi"),
        (CLOSED, "riichi dora=1z ura=2z3z", "2 ura indicators are more than the dora"),
        (CLOSED, "riichi ura=2z3z", "2 ura indicators are more than the dora"),
        (OPEN, "rinshan tsumo", "rinshan without a kong"),
        (KONG, "rinshan", "rinshan on a discard"),
        (CLOSED, "chankan tsumo", "chankan on a self-draw"),
        (CLOSED, "chankan dora=1m", "chankan on 1m needs a fifth copy"),
        ("23567m234p6789s9s + 4m", "chankan dora=4m", "chankan on 4m"),
        (KONG, "first_draw tsumo", "first_draw with a meld"),
        (CLOSED, "first_draw seat=e", "first_draw on a discard for the dealer"),
        (KONG, "rinshan chankan", "rinshan and chankan"),
        (KONG, "rinshan last_tile tsumo", "rinshan and last_tile"),
        (KONG, "rinshan riichi ippatsu tsumo", "rinshan and ippatsu"),
        (CLOSED, "chankan last_tile", "chankan and last_tile"),
        (CLOSED, "first_draw riichi", "first_draw and riichi"),
        (CLOSED, "first_draw double_riichi", "first_draw and double_riichi"),
        (CLOSED, "first_draw last_tile", "first_draw and last_tile"),
        (CLOSED, "first_draw chankan", "first_draw and chankan"),
        (CLOSED, "double_riichi ippatsu last_tile", "ippatsu and last_tile"),
        ("1m234567p678s [111m] + 1m", "tsumo", "a fifth copy of 1m"),
        (KONG, "dora=8s", "a fifth copy of 8s"),
        (CLOSED, "riichi dora=11m ura=11m", "a fifth copy of 1m"),
        ("23567m234p99s + 1m", "tsumo", "has 10 tiles"),
        ("123567m234p67899s + 1m", "tsumo", "has 14 tiles"),
        ("23567m234p6789s PASS + 1m", "tsumo", "no PASS tile"),
        ("23567m234p67899s + DOUBLE", "tsumo", "no DOUBLE tile"),
        (CLOSED, "dora=REVERSE", "no REVERSE tile"),
    ] {
        let error = try_win(&format!("{hand} {words}")).expect_err(words);
        assert!(error.to_string().contains(message), "{hand} {words}: {error}");
        assert_eq!(error.answer(), None);
    }
}

#[test]
fn rare_but_possible_wins_score() {
    for (hand, words, han) in [
        (KONG, "riichi rinshan tsumo", 3),
        (CLOSED, "riichi ippatsu chankan", 4),
        (CLOSED, "riichi ippatsu last_tile tsumo", 5),
        (CLOSED, "double_riichi last_tile", 4),
        (CLOSED, "dora=111m", 4),
    ] {
        assert_eq!(win(&format!("{hand} {words}")).han(), han, "{words}");
    }
}

#[test]
fn a_sixth_indicator_and_a_three_player_hand_among_four_are_refused() {
    assert_eq!(Circumstances::new().with_dora(&[Tile::EAST; 6]), Err(TooManyIndicators(6)));
    assert_eq!(Circumstances::new().with_ura(&[Tile::EAST; 6]), Err(TooManyIndicators(6)));
    let hand: Hand = "123456p789s1177z".parse().unwrap();
    let hand = hand.with_variant(Variant::DEFAULT.with_three_player(true)).unwrap();
    assert_eq!(score(&hand, Tile::RED, &Circumstances::new(), Rules::DEFAULT), Err(ScoreError::ThreePlayer));
}
