//! Who pays when a player fed a yakuman's last set.

use super::spelled::{try_win, win};
use suitwise::scoring::Rule::{self, *};

const DRAGONS: &str = "11m11z [555z] [666z] [777z] + 1m";

/// The rule, a win, and the payments with the rule on and off.
#[rustfmt::skip]
pub const ROWS: &[(Rule, &str, &str, &str)] = &[
    (StackedLiability, "1122z [555z] [666z] [777z] + 1z liable=w", "+64000 -32000 -32000 0", "+64000 -48000 -16000 0"),
    (StackedLiability, "1122z [555z] [666z] [777z] + 1z liable=w tsumo", "+64000 -64000 0 0", "+64000 -40000 -16000 -8000"),
    (StackedLiability, "1122z [555z] [666z] [777z] + 1z liable=e tsumo honba=1", "+64300 -64300 0 0", "+64300 -48300 -8000 -8000"),
    (StackedLiability, "5z [111z] [222z] [333z] [444z] + 5z liable=w rules=majsoul", "+96000 -48000 -48000 0", "+96000 -64000 -32000 0"),
    (LiablePaysHonba, "11m11z [555z] [666z] [777z] + 1m liable=w honba=2", "+32600 -16600 -16000 0", "+32600 -16600 -16000 0"),
    (LiablePaysHonba, "1122z [555z] [666z] [777z] + 1z liable=w honba=2 rules=majsoul", "+64600 -48000 -16600 0", "+64600 -48600 -16000 0"),
    (FourKongsLiability, "9s [4444p] [2222s] (7777m) [1111z] + 9s liable=w tsumo", "+32000 -32000 0 0", "refused"),
];

fn paid(text: &str) -> String {
    try_win(text).map_or("refused".into(), |score| score.payments().to_string())
}

#[test]
fn rules_change_who_pays() {
    for &(rule, text, on, off) in ROWS {
        assert_eq!(["yes", "no"].map(|set| paid(&format!("{text} {rule}={set}"))), [on, off], "{text}");
    }
}

#[test]
fn a_liable_player_pays_a_self_draw_and_half_a_discard() {
    for (words, expected) in [
        ("liable=w honba=2", "+32600 -16600 -16000 0"),
        ("liable=w honba=2 tsumo sticks=1", "+33600 -32600 0 0"),
        ("liable=s seat=e", "+48000 -24000 -24000 0"),
        ("liable=s seat=e tsumo", "+48000 -48000 0 0"),
        ("liable=w three_player honba=1", "+32200 -16200 -16000 0"),
        ("liable=w three_player honba=1 tsumo", "+24200 -24200 0 0"),
    ] {
        assert_eq!(paid(&format!("{DRAGONS} {words}")), expected, "{words}");
    }
}

#[test]
fn liability_holds_when_another_yakuman_is_the_one_listed() {
    let score = win("1122z [555z] [666z] [777z] + 1z liable=w tsumo rules=ema");
    assert_eq!((score.yakuman(), score.payments().to_array()), (1, [32000, -32000, 0, 0]));
}

#[test]
fn impossible_liability_is_refused() {
    for (text, message) in [
        (&*format!("{DRAGONS} liable=s"), "so does the winner"),
        (&*format!("{DRAGONS} liable=n three_player"), "no north seat"),
        ("11m11555z [666z] [777z] + 1m liable=w", "nobody is liable"),
        ("11m11z (5555z) (6666z) (7777z) + 1m liable=w", "nobody is liable"),
        ("23567m234p67899s + 1m liable=w", "nobody is liable"),
    ] {
        assert!(try_win(text).unwrap_err().to_string().contains(message), "{text}");
    }
}
