//! Each rule where it changes the score, and close by where it does not.

use super::spelled::{gain, win};
use suitwise::scoring::Rule::{self, *};
use suitwise::scoring::{Limit, Yaku};

/// The rule, a win, and the winner's gain with the rule on and off.
#[rustfmt::skip]
pub const ROWS: &[(Rule, &str, u32, u32)] = &[
    (OpenTanyao, "23567m234p88s [678s] + 4m", 1000, 0),
    (OpenTanyao, "23567m234p88s (6666s) + 4m", 1600, 1600),
    (RedFives, "23067m234p67899s + 1m", 2000, 1000),
    (RedFives, "23567m234p67899s + 1m", 1000, 1000),
    (UraDora, "23567m234p67899s + 1m riichi dora=1z ura=1m", 3900, 2000),
    (UraDora, "23567m234p67899s + 1m riichi dora=1m ura=1z", 3900, 3900),
    (RoundUpMangan, "23456789m234p99s + 1m riichi", 8000, 7700),
    (RoundUpMangan, "23567m99p678s (4444s) + 1m riichi dora=8p", 6400, 6400),
    (RoundUpMangan, "23567m99p111s (4444s) + 1m riichi dora=8p", 8000, 7700),
    (RoundUpMangan, "1133m5577p2299s1z + 1z dora=4z", 6400, 6400),
    (CountedYakuman, "2233445566778p + 8p riichi ippatsu", 32000, 24000),
    (CountedYakuman, "2233445566778p + 8p riichi", 24000, 24000),
    (CountedYakuman, "119m19p19s123456z + 7z", 32000, 32000),
    (DoubleYakuman, "19m19p19s1234567z + 7z", 64000, 32000),
    (DoubleYakuman, "111777m444p2229s + 9s", 64000, 32000),
    (DoubleYakuman, "1112345678999p + 9p", 64000, 32000),
    (DoubleYakuman, "55m11122244z [333z] + 4z", 64000, 32000),
    (DoubleYakuman, "119m19p19s123456z + 7z", 32000, 32000),
    (DealtAnyWait, "119m19p19s123456z + 7z first_draw tsumo seat=e rules=majsoul", 144000, 96000),
    (DealtAnyWait, "111777m44p22299s + 4p first_draw tsumo seat=e rules=majsoul", 144000, 96000),
    (DealtAnyWait, "1112245678999m + 3m first_draw tsumo seat=e rules=majsoul", 144000, 96000),
    (DealtAnyWait, "119m19p19s123456z + 7z first_draw tsumo rules=majsoul", 64000, 64000),
    (DealtAnyWait, "119m19p19s123456z + 7z first_draw tsumo seat=e", 96000, 96000),
    (MultipleYakuman, "1115556677z [333z] + 7z", 32000, 32000),
    (MultipleYakuman, "1155566677z [333z] + 7z", 64000, 32000),
    (MultipleYakuman, "1112224455z [333z] + 4z double_yakuman=yes", 96000, 64000),
    (DoubleWind4Fu, "23567m999p678s11z + 1m riichi seat=e", 2400, 2000),
    (DoubleWind4Fu, "23567m999p678s11z + 1m riichi seat=e round=s", 2000, 2000),
    (Renhou, "13567m234p67899s + 2m first_draw", 8000, 0),
    (Renhou, "23567m234p67899s + 1m first_draw dora=8s", 8000, 3900),
    (Renhou, "2334556778999p + 1p first_draw", 12000, 12000),
    (Renhou, "13567m234p67899s + 2m first_draw tsumo", 32000, 32000),
];

#[test]
fn rules_change_what_they_name() {
    for &(rule, text, on, off) in ROWS {
        assert_eq!(
            ["yes", "no"].map(|set| gain(&format!("{text} {rule}={set}"))),
            [on, off],
            "{rule}: {text}"
        );
    }
}

#[test]
fn each_rule_has_a_hit_and_a_miss() {
    for &rule in Rule::ALL {
        if super::liability::ROWS.iter().any(|row| row.0 == rule) {
            continue;
        }
        for changes in [true, false] {
            assert!(ROWS.iter().any(|row| row.0 == rule && (row.2 != row.3) == changes), "{rule}");
        }
    }
}

#[test]
fn renhou_stands_alone() {
    let score = win("23067m234p67899s + 1m first_draw dora=8s renhou=yes");
    assert_eq!((score.yaku().count(), score.has(Yaku::Renhou), score.han()), (1, true, 5));
}

#[test]
fn a_counted_yakuman_is_one_at_most_and_yields_to_a_true_one() {
    let counted = win("1155z (2222m) (3333m) (4444m) + 5z riichi dora=1111m");
    assert!(counted.han() >= 26, "{}", counted.han());
    assert_eq!((counted.limit(), counted.payments().gain()), (Some(Limit::CountedYakuman), 32000));
    // Read as runs, this has more than 13 han.
    let both = win("222333444555m8m + 8m riichi dora=12m");
    assert_eq!((both.yakuman(), both.limit()), (1, Some(Limit::Yakuman)));
}
