//! Each yaku where it applies, and a complete hand close by where it does not.

use super::spelled::{try_win, win};
use suitwise::scoring::Yaku::{self, *};
use suitwise::scoring::{ScoreError, Value, WaitShape};

/// The yaku, its value, a win with it and a near miss.
type Row = (Yaku, u8, &'static str, &'static str);

#[rustfmt::skip]
const HAN: &[Row] = &[
    (Riichi, 1, "23567m234p67899s + 1m riichi", "23567m234p67899s + 1m riichi double_riichi"),
    (DoubleRiichi, 2, "23567m234p67899s + 1m double_riichi", "23567m234p67899s + 1m riichi"),
    (Ippatsu, 1, "23567m234p67899s + 1m riichi ippatsu", "23567m234p67899s + 1m riichi"),
    (MenzenTsumo, 1, "23567m234p67899s + 1m tsumo", "23567m234p99s [678s] + 1m tsumo"),
    (MenzenTsumo, 1, "23567m234p99s (8888s) + 1m tsumo", "23567m234p99s [8888s] + 1m tsumo"),
    (Haitei, 1, "23567m234p67899s + 1m last_tile tsumo", "23567m234p67899s + 1m last_tile"),
    (Haitei, 1, "23567m234p99s [678s] + 1m last_tile tsumo", "23567m234p99s [678s] + 1m tsumo"),
    (Houtei, 1, "23567m234p67899s + 1m last_tile", "23567m234p67899s + 1m last_tile tsumo"),
    (Houtei, 1, "23567m234p99s [678s] + 1m last_tile", "23567m234p99s [678s] + 1m"),
    (Rinshan, 1, "23567m234p99s [8888s] + 1m rinshan tsumo", "23567m234p99s [8888s] + 1m tsumo"),
    (Chankan, 1, "23567m234p99s [678s] + 1m chankan", "23567m234p99s [678s] + 1m"),
    (Pinfu, 1, "23567m234p67899s + 1m", "13567m234p67899s + 2m"),
    (Pinfu, 1, "78m234567p67899s + 9m", "89m234567p67899s + 7m"),
    (Pinfu, 1, "23567m234p678s33z + 1m", "23567m234p678s22z + 1m"),
    (Pinfu, 1, "23567m234p67899s + 1m tsumo", "23567m234p99s [678s] + 1m tsumo"),
    (Tanyao, 1, "23567m234p67888s + 4m", "23567m234p67888s + 1m"),
    (Tanyao, 1, "23567m234p88s [678s] + 4m", "23567m234p88s [789s] + 4m"),
    (Iipeikou, 1, "12233m234p67899s + 1m", "12233m234p99s [678s] + 1m"),
    (SeatWind, 1, "23567m99p [222z] [678s] + 1m", "23567m99p [222z] [678s] + 1m seat=w"),
    (RoundWind, 1, "23567m99p678s111z + 1m", "23567m99p678s111z + 1m round=s"),
    (Haku, 1, "123567m99p678s55z + 5z", "123567m99p678s55z + 9p"),
    (Hatsu, 1, "123567m99p66z [678s] + 6z", "123567m99p66z [678s] + 9p"),
    (Chun, 1, "23567m99p678s (7777z) + 1m", "23567m99p678s (4444z) + 1m"),
    (Chiitoitsu, 2, "1133m5577p2299s1z + 1z", "112233m556677p1z + 1z"),
    (Chanta, 2, "23789m123p999s33z + 1m", "23789m123p999s33z + 4m"),
    (Chanta, 1, "23789m123p33z [999s] + 1m", "23789m123p99p [999s] + 1m"),
    (Ittsu, 2, "23456789m234p99s + 1m", "23456789m234p99s + 4m"),
    (Ittsu, 1, "23456m234p99s [789m] + 1m", "23456m234p99s [789p] + 1m"),
    (Sanshoku, 2, "23567m123p12399s + 1m", "23567m123p12399s + 4m"),
    (Sanshoku, 1, "23567m123p99s [123s] + 1m", "23567m123p99s [234s] + 1m"),
    (SanshokuDoukou, 2, "22567m222p22299s + 2m", "22567m222p22299s + 9s"),
    (SanshokuDoukou, 2, "567m222p9s [222m] [222s] + 9s", "567m222p9s [222m] [222z] + 9s"),
    (Toitoi, 2, "111m44p22299s [777m] + 4p", "111m44p23499s [777m] + 4p"),
    (Toitoi, 2, "111777m44p22299s + 4p", "111678m44p22299s + 4p"),
    (Sanankou, 2, "111678m44p22299s + 4p tsumo", "111678m44p22299s + 4p"),
    (Sanankou, 2, "444p2229s [678m] (1111m) + 9s", "444p2229s [678m] [1111m] + 9s"),
    (Sankantsu, 2, "23m99s [4444p] [2222s] (7777m) + 1m", "23m99s [4444p] [222s] (7777m) + 1m"),
    (Sankantsu, 2, "23m99s (4444p) (2222s) (7777m) + 1m", "23m22299s (4444p) (7777m) + 1m"),
    (Shousangen, 2, "23m456p55566677z + 1m", "23m456p44555666z + 1m"),
    (Shousangen, 2, "123m456p5557z [666z] + 7z", "123m44p55577z [666z] + 7z"),
    (Honroutou, 2, "111m99p11s333z [999s] + 9p", "111m99p11s333z [789s] + 9p"),
    (Honroutou, 2, "1199m1199p11s334z + 4z", "1199m1188p11s334z + 4z"),
    (Ryanpeikou, 3, "112233m556677p1z + 1z", "112233m567p1z [567p] + 1z"),
    (Ryanpeikou, 3, "222233334444m1z + 1z", "112233m566778p1z + 1z"),
    (Junchan, 3, "23789m123p11999s + 1m", "23789m123p999s33z + 1m"),
    (Junchan, 2, "23789m123p11s [999s] + 1m", "23789m123p22s [999s] + 1m"),
    (Honitsu, 3, "23567789m33344z + 1m", "23567789m333z44s + 1m"),
    (Honitsu, 2, "23567m33344z [789m] + 1m", "23567m33344z [789p] + 1m"),
    (Renhou, 5, "23567m234p67899s + 1m first_draw renhou=yes", "23567m234p67899s + 1m renhou=yes"),
    (Chinitsu, 6, "2334556778999p + 1p", "23345567789p11z + 1p"),
    (Chinitsu, 5, "2334556799s [789s] + 1s", "2334556799s [789p] + 1s"),
    (Dora, 2, "23567m234p67899s + 1m dora=8s", "23567m234p67899s + 1m dora=9s"),
    (Dora, 3, "23567m99p678s111z + 1m dora=4z", "23567m99p678s111z + 1m dora=7z"),
    (Dora, 8, "23567m99p678s (5555z) + 1m dora=77z", "23567m99p678s (5555z) + 1m dora=4z"),
    (Dora, 1, "23567m234p67899s + 1m dora=9m", "23567m234p67899s + 4m dora=9m"),
    (UraDora, 1, "23567m234p67899s + 1m riichi ura=1m", "23567m234p67899s + 1m riichi dora=1m ura=7m"),
    (AkaDora, 2, "234067m34p99s [555z] + 0p", "234567m34p99s [555z] + 5p"),
    (NukiDora, 2, "23567p23467899s + 1p three_player norths=2", "23567p23467899s + 1p three_player"),
];

#[rustfmt::skip]
const YAKUMAN: &[Row] = &[
    (Tenhou, 1, "23567m234p67899s + 1m first_draw tsumo seat=e", "23567m234p67899s + 1m first_draw tsumo"),
    (Chiihou, 1, "23567m234p67899s + 1m first_draw tsumo", "23567m234p67899s + 1m first_draw"),
    (Kokushi, 1, "119m19p19s123456z + 7z", "1199m1199p1199s7z + 7z"),
    (Kokushi13, 2, "19m19p19s1234567z + 7z rules=majsoul", "119m19p19s123456z + 7z rules=majsoul"),
    (Suuankou, 1, "111777m44p22299s + 4p tsumo", "111777m44p22299s + 4p"),
    (SuuankouTanki, 2, "111777m444p2229s + 9s rules=majsoul", "111777m44p22299s + 4p tsumo rules=majsoul"),
    (Chuuren, 1, "1112245678999m + 3m", "1112245678999m + 2m"),
    (Chuuren, 1, "1112345678999s + 5s", "2345678999s (1111s) + 5s"),
    (JunseiChuuren, 2, "1112345678999p + 9p rules=majsoul", "1122345678999p + 1p rules=majsoul"),
    (Daisangen, 1, "123m44p55577z [666z] + 7z", "123m44p55577z [666z] + 4p"),
    (Shousuushii, 1, "123m1112224z [333z] + 4z", "123m1112225z [333z] + 5z"),
    (Daisuushii, 1, "55m11122244z [333z] + 4z", "55m11122244z [333z] + 5m"),
    (Daisuushii, 2, "55m11122244z [333z] + 4z rules=majsoul", "55m11122244z [333z] + 5m rules=majsoul"),
    (Tsuuiisou, 1, "1112225566z [333z] + 5z", "11m11122255z [333z] + 5z"),
    (Tsuuiisou, 1, "1122334455667z + 7z", "9m112233445566z + 9m"),
    (Chinroutou, 1, "111m99p11999s [999m] + 9p", "111m99p999s11z [999m] + 9p"),
    (Ryuuiisou, 1, "22334s666s88s666z + 4s", "22334s666s88s666z + 1s"),
    (Ryuuiisou, 1, "2233446688s [234s] + 8s", "2233446688s [345s] + 8s"),
    (Suukantsu, 1, "9s [4444p] [2222s] (7777m) [1111z] + 9s", "9s [4444p] [2222s] (7777m) [111z] + 9s"),
];

fn check(rows: &[Row], unit: fn(u8) -> Value) {
    for &(yaku, count, hit, miss) in rows {
        let value = win(hit).yaku().find(|&(found, _)| found == yaku).map(|(_, value)| value);
        assert_eq!(value, Some(unit(count)), "{yaku} in {hit}");
        assert!(try_win(miss) == Err(ScoreError::NoYaku) || !win(miss).has(yaku), "{yaku} in {miss}");
    }
}

fn names(text: &str) -> Vec<Yaku> {
    win(text).yaku().map(|(yaku, _)| yaku).collect()
}

#[test]
fn each_yaku_applies_and_misses() {
    check(HAN, Value::Han);
}

#[test]
fn each_yakuman_applies_and_misses() {
    check(YAKUMAN, Value::Yakuman);
}

#[test]
fn no_yaku_lacks_a_row() {
    for &yaku in Yaku::ALL {
        assert!(HAN.iter().chain(YAKUMAN).any(|row| row.0 == yaku), "{yaku}");
        assert_eq!(Yaku::from_name(yaku.name()), Some(yaku));
    }
}

#[test]
fn a_larger_yaku_replaces_its_smaller_form() {
    assert_eq!(names("112233m556677p1z + 1z"), [Ryanpeikou]);
    assert_eq!(names("23789m123p11999s + 1m"), [Junchan]);
    assert_eq!(names("111m99p11s333z [999s] + 9p"), [Toitoi, Honroutou]);
    assert_eq!(names("2334556799s [789s] + 1s"), [Chinitsu]);
    assert_eq!(names("55m11122244z [333z] + 4z"), [Daisuushii]);
    assert_eq!(names("19m19p19s1234567z + 7z rules=majsoul"), [Kokushi13]);
}

#[test]
fn a_yakuman_silences_all_else() {
    let score = win("111777m44p22299s + 4p tsumo riichi dora=9m");
    assert_eq!(score.yaku().collect::<Vec<_>>(), [(Suuankou, Value::Yakuman(1))]);
    assert_eq!((score.han(), score.fu(), score.fu_items().count()), (0, 0, 0));
}

#[test]
fn dora_make_no_win() {
    assert_eq!(try_win("13067m234p67899s + 2m dora=8s"), Err(ScoreError::NoYaku));
}

#[test]
fn four_of_a_kind_are_not_two_pairs() {
    assert!(matches!(try_win("1111m5577p2299s1z + 1z"), Err(ScoreError::NotWinning(_))));
}

#[test]
fn the_best_reading_wins() {
    assert_eq!(names("111222333m7899p + 9p"), [Pinfu, Iipeikou, Junchan]);
    assert_eq!(names("111222333m5679p + 9p"), [Sanankou]);
    // The discard goes into the run, so that the triplet stays concealed.
    assert_eq!(names("11123m444p22299s + 1m"), [Sanankou]);
}

#[test]
fn the_best_place_of_the_winning_tile_wins() {
    // Two-sided for pinfu; without pinfu, the edge for its two fu.
    assert_eq!(win("12345m234p67899s + 3m").wait(), WaitShape::TwoSided);
    let edge = win("12345m234p99s555z + 3m tsumo");
    assert_eq!((edge.wait(), edge.fu()), (WaitShape::Edge, 40));
}
