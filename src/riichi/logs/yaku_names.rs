//! The yaku, as the logs of Tenhou, Mahjong Soul and the original MJAI name them.

use crate::scoring::Yaku::{self, *};
use crate::scoring::{Language, Wind};

/// By the numbers of mjlog.
#[rustfmt::skip]
const TENHOU: [(Yaku, &str); 55] = [
    (MenzenTsumo, "門前清自摸和"), (Riichi, "立直"), (Ippatsu, "一発"), (Chankan, "槍槓"), (Rinshan, "嶺上開花"),
    (Haitei, "海底摸月"), (Houtei, "河底撈魚"), (Pinfu, "平和"), (Tanyao, "断幺九"), (Iipeikou, "一盃口"),
    (SeatWind, "自風 東"), (SeatWind, "自風 南"), (SeatWind, "自風 西"), (SeatWind, "自風 北"), (RoundWind, "場風 東"),
    (RoundWind, "場風 南"), (RoundWind, "場風 西"), (RoundWind, "場風 北"), (Haku, "役牌 白"), (Hatsu, "役牌 發"),
    (Chun, "役牌 中"), (DoubleRiichi, "両立直"), (Chiitoitsu, "七対子"), (Chanta, "混全帯幺九"), (Ittsu, "一気通貫"),
    (Sanshoku, "三色同順"), (SanshokuDoukou, "三色同刻"), (Sankantsu, "三槓子"), (Toitoi, "対々和"), (Sanankou, "三暗刻"),
    (Shousangen, "小三元"), (Honroutou, "混老頭"), (Ryanpeikou, "二盃口"), (Junchan, "純全帯幺九"), (Honitsu, "混一色"),
    (Chinitsu, "清一色"), (Renhou, "人和"), (Tenhou, "天和"), (Chiihou, "地和"), (Daisangen, "大三元"),
    (Suuankou, "四暗刻"), (SuuankouTanki, "四暗刻単騎"), (Tsuuiisou, "字一色"), (Ryuuiisou, "緑一色"), (Chinroutou, "清老頭"),
    (Chuuren, "九蓮宝燈"), (JunseiChuuren, "純正九蓮宝燈"), (Kokushi, "国士無双"), (Kokushi13, "国士無双１３面"), (Daisuushii, "大四喜"),
    (Shousuushii, "小四喜"), (Suukantsu, "四槓子"), (Dora, "ドラ"), (UraDora, "裏ドラ"), (AkaDora, "赤ドラ"),
];

/// The original MJAI's and Mahjong Soul's names, where they are not ours in any language.
#[rustfmt::skip]
const OTHERS: [(Yaku, &[&str]); 37] = [
    (Riichi, &["reach"]), (DoubleRiichi, &["double_reach"]), (MenzenTsumo, &["menzenchin_tsumoho", "Fully Concealed Hand"]),
    (Haitei, &["haiteiraoyue", "Under the Sea"]), (Houtei, &["hoteiraoyui", "Under the River"]),
    (Rinshan, &["rinshankaiho", "After a Kan"]), (Chankan, &["Robbing a Kan"]), (Tanyao, &["tanyaochu"]),
    (Iipeikou, &["ipeko", "Pure Double Sequence"]), (SeatWind, &["jikaze"]), (RoundWind, &["bakaze", "Prevalent Wind"]),
    (Chiitoitsu, &["chitoitsu"]), (Chanta, &["honchantaiyao"]), (Ittsu, &["ikkitsukan"]),
    (Sanshoku, &["sanshokudojun", "Mixed Triple Sequence"]), (SanshokuDoukou, &["sanshokudoko", "Triple Triplets"]),
    (Toitoi, &["toitoiho"]), (Sanankou, &["sananko"]), (Sankantsu, &["Three Quads"]),
    (Honroutou, &["honroto", "All Terminals and Honors"]), (Ryanpeikou, &["ryanpeko", "Twice Pure Double Sequence"]),
    (Junchan, &["junchantaiyao", "Fully Outside Hand"]), (Honitsu, &["honiso"]), (Chinitsu, &["chiniso"]),
    (Tenhou, &["tenho"]), (Chiihou, &["chiho"]), (Kokushi, &["kokushimuso"]), (Suuankou, &["suanko"]),
    (Chuuren, &["churenpoton"]), (Shousuushii, &["shosushi"]), (Tsuuiisou, &["tsuiso"]), (Chinroutou, &["chinroto"]),
    (Ryuuiisou, &["ryuiso"]), (Suukantsu, &["sukantsu"]), (Daisuushii, &["daisushi"]),
    (UraDora, &["uradora"]), (AkaDora, &["akadora", "Red Five"]),
];

pub(super) fn numbered(number: usize) -> Option<Yaku> {
    TENHOU.get(number).map(|&(yaku, _)| yaku)
}

pub(super) fn named(name: &str) -> Option<Yaku> {
    let is_it = |other: &str| other.eq_ignore_ascii_case(name);
    let in_a_language = |yaku: &Yaku| Language::ALL.iter().any(|&language| is_it(yaku.name_in(language)));
    (TENHOU.iter().find(|(_, other)| is_it(other)).map(|&(yaku, _)| yaku))
        .or_else(|| Yaku::from_name(name))
        .or_else(|| Yaku::ALL.iter().copied().find(in_a_language))
        .or_else(|| Some(OTHERS.iter().find(|(_, names)| names.iter().copied().any(is_it))?.0))
}

/// Tenhou names the wind as well.
pub(super) fn on_tenhou(yaku: Yaku, seat: Wind, round: Wind) -> &'static str {
    let wind = match yaku {
        SeatWind => seat as usize,
        RoundWind => round as usize,
        _ => 0,
    };
    let mut names = TENHOU.iter().filter(|&&(other, _)| other == yaku);
    names.nth(wind).map_or(yaku.name_in(Language::Japanese), |(_, name)| name)
}

/// Tenhou lists the special waits by name, though it pays them no more, and extracted norths as dora.
pub(super) const fn plain_form(yaku: Yaku) -> Yaku {
    match yaku {
        SuuankouTanki => Suuankou,
        JunseiChuuren => Chuuren,
        Kokushi13 => Kokushi,
        NukiDora => Dora,
        _ => yaku,
    }
}
