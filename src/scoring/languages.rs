//! The names of yaku and limits in Japanese and Chinese.

use super::payments::Limit;
use super::yaku::Yaku;
use crate::names::named;

named! {
    /// A language for the names of yaku and limits.
    #[non_exhaustive]
    pub enum Language {
        /// English.
        English = "en" | "english",
        /// Japanese.
        Japanese = "ja" | "japanese" | "jp" | "ja_jp",
        /// Chinese, in simplified characters.
        Chinese = "zh" | "chinese" | "cn" | "zh_cn" | "zh_hans",
    }
}

impl Language {
    const fn pick(self, english: &'static str, [japanese, chinese]: [&'static str; 2]) -> &'static str {
        match self {
            Self::English => english,
            Self::Japanese => japanese,
            Self::Chinese => chinese,
        }
    }
}

impl Limit {
    /// The name that players use in this language.
    pub const fn name_in(self, language: Language) -> &'static str {
        let (english, others) = match self {
            Self::Mangan => ("mangan", ["満貫", "满贯"]),
            Self::Haneman => ("haneman", ["跳満", "跳满"]),
            Self::Baiman => ("baiman", ["倍満", "倍满"]),
            Self::Sanbaiman => ("sanbaiman", ["三倍満", "三倍满"]),
            Self::CountedYakuman => ("counted yakuman", ["数え役満", "累计役满"]),
            Self::Yakuman => ("yakuman", ["役満", "役满"]),
        };
        language.pick(english, others)
    }
}

impl Yaku {
    /// The name that players use in this language.
    ///
    /// ```
    /// use suitwise::scoring::{Language, Yaku};
    ///
    /// assert_eq!(Yaku::Ittsu.name_in(Language::Japanese), "一気通貫");
    /// ```
    pub const fn name_in(self, language: Language) -> &'static str {
        let others = match self {
            Self::Riichi => ["立直", "立直"],
            Self::DoubleRiichi => ["ダブル立直", "两立直"],
            Self::Ippatsu => ["一発", "一发"],
            Self::MenzenTsumo => ["門前清自摸和", "门前清自摸和"],
            Self::Haitei => ["海底摸月", "海底摸月"],
            Self::Houtei => ["河底撈魚", "河底捞鱼"],
            Self::Rinshan => ["嶺上開花", "岭上开花"],
            Self::Chankan => ["槍槓", "抢杠"],
            Self::Pinfu => ["平和", "平和"],
            Self::Tanyao => ["断幺九", "断幺九"],
            Self::Iipeikou => ["一盃口", "一杯口"],
            Self::SeatWind => ["自風牌", "自风牌"],
            Self::RoundWind => ["場風牌", "场风牌"],
            Self::Haku => ["役牌 白", "役牌 白"],
            Self::Hatsu => ["役牌 發", "役牌 发"],
            Self::Chun => ["役牌 中", "役牌 中"],
            Self::Chiitoitsu => ["七対子", "七对子"],
            Self::Chanta => ["混全帯幺九", "混全带幺九"],
            Self::Ittsu => ["一気通貫", "一气通贯"],
            Self::Sanshoku => ["三色同順", "三色同顺"],
            Self::SanshokuDoukou => ["三色同刻", "三色同刻"],
            Self::Toitoi => ["対々和", "对对和"],
            Self::Sanankou => ["三暗刻", "三暗刻"],
            Self::Sankantsu => ["三槓子", "三杠子"],
            Self::Shousangen => ["小三元", "小三元"],
            Self::Honroutou => ["混老頭", "混老头"],
            Self::Ryanpeikou => ["二盃口", "二杯口"],
            Self::Junchan => ["純全帯幺九", "纯全带幺九"],
            Self::Honitsu => ["混一色", "混一色"],
            Self::Renhou => ["人和", "人和"],
            Self::Chinitsu => ["清一色", "清一色"],
            Self::Tenhou => ["天和", "天和"],
            Self::Chiihou => ["地和", "地和"],
            Self::Kokushi => ["国士無双", "国士无双"],
            Self::Suuankou => ["四暗刻", "四暗刻"],
            Self::Chuuren => ["九蓮宝燈", "九莲宝灯"],
            Self::Daisangen => ["大三元", "大三元"],
            Self::Shousuushii => ["小四喜", "小四喜"],
            Self::Tsuuiisou => ["字一色", "字一色"],
            Self::Chinroutou => ["清老頭", "清老头"],
            Self::Ryuuiisou => ["緑一色", "绿一色"],
            Self::Suukantsu => ["四槓子", "四杠子"],
            Self::Daisuushii => ["大四喜", "大四喜"],
            Self::Kokushi13 => ["国士無双十三面待ち", "国士无双十三面"],
            Self::SuuankouTanki => ["四暗刻単騎", "四暗刻单骑"],
            Self::JunseiChuuren => ["純正九蓮宝燈", "纯正九莲宝灯"],
            Self::Dora => ["ドラ", "宝牌"],
            Self::UraDora => ["裏ドラ", "里宝牌"],
            Self::AkaDora => ["赤ドラ", "红宝牌"],
            Self::NukiDora => ["抜きドラ", "拔北宝牌"],
        };
        language.pick(self.english(), others)
    }
}
