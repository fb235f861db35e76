//! The points on which tables differ.

use crate::names::named;
use core::fmt;

named! {
    /// A rule that is on or off.
    #[non_exhaustive]
    pub enum Rule {
        /// An open hand can score tanyao (kuitan)
        OpenTanyao = "open_tanyao",
        /// Each suit has a red five, which adds a han
        RedFives = "red_fives",
        /// A win in riichi counts the ura dora
        UraDora = "ura_dora",
        /// 4 han 30 fu and 3 han 60 fu pay a mangan (kiriage)
        RoundUpMangan = "round_up_mangan",
        /// 13 han pay a yakuman, not a sanbaiman (kazoe)
        CountedYakuman = "counted_yakuman",
        /// Daisuushii, and the special waits of kokushi, suuankou and chuuren, count twice
        DoubleYakuman = "double_yakuman",
        /// The dealer's first 14 tiles have those special waits, whichever tile is named
        DealtAnyWait = "dealt_any_wait",
        /// Different yakuman add up
        MultipleYakuman = "multiple_yakuman",
        /// A pair that is both winds gives 4 fu, not 2
        DoubleWind4Fu = "double_wind_4_fu",
        /// A win on a discard before the first draw pays at least a mangan
        Renhou = "renhou",
        /// A liable player answers for all the hand's yakuman, not only the fed one
        StackedLiability = "stacked_liability",
        /// A liable player pays the honba when another discards
        LiablePaysHonba = "liable_pays_honba",
        /// Feeding the fourth kong makes a player liable
        FourKongsLiability = "four_kongs_liability",
    }
}

named! {
    /// A published set of rules.
    #[non_exhaustive]
    pub enum Preset {
        /// Ranked games on Tenhou, with open tanyao and red fives.
        Tenhou = "tenhou",
        /// Ranked games on Mahjong Soul.
        MahjongSoul = "mahjong_soul" | "mahjongsoul" | "majsoul",
        /// The European Mahjong Association's rules of 2016.
        Ema = "ema" | "ema_2016" | "ema2016",
        /// The European Mahjong Association's rules of 2025.
        Ema2025 = "ema_2025" | "ema2025",
        /// The World Riichi Championship's rules of 2025.
        Wrc = "wrc" | "wrc_2025" | "wrc2025",
        /// M.League's rules.
        MLeague = "m_league" | "mleague" | "m.league",
    }
}

impl Preset {
    /// The preset's rules.
    pub const fn rules(self) -> Rules {
        use Rule::*;
        match self {
            Self::Tenhou => Rules::of(&[
                OpenTanyao,
                UraDora,
                RedFives,
                CountedYakuman,
                MultipleYakuman,
                DoubleWind4Fu,
                StackedLiability,
                LiablePaysHonba,
            ]),
            Self::MahjongSoul => Self::Tenhou
                .rules()
                .with(DoubleYakuman, true)
                .with(DealtAnyWait, true)
                .with(StackedLiability, false),
            Self::Ema => Rules::of(&[OpenTanyao, UraDora, DoubleWind4Fu, Renhou]),
            Self::Ema2025 => Rules::of(&[OpenTanyao, UraDora, RoundUpMangan, Renhou]),
            Self::Wrc => Rules::of(&[
                OpenTanyao,
                UraDora,
                RoundUpMangan,
                CountedYakuman,
                MultipleYakuman,
                Renhou,
                LiablePaysHonba,
                FourKongsLiability,
            ]),
            Self::MLeague => Rules::of(&[
                OpenTanyao,
                UraDora,
                RedFives,
                RoundUpMangan,
                MultipleYakuman,
                LiablePaysHonba,
                FourKongsLiability,
            ]),
        }
    }

    /// Whose rules these are, and which edition.
    pub const fn edition(self) -> &'static str {
        match self {
            Self::Tenhou => "Tenhou, ranked games",
            Self::MahjongSoul => "Mahjong Soul, ranked games",
            Self::Ema => "European Mahjong Association, 2016 edition; also ema_2016",
            Self::Ema2025 => "European Mahjong Association, 2025 edition",
            Self::Wrc => "World Riichi Championship, 2025 edition",
            Self::MLeague => "M.League, as published in 2026",
        }
    }
}

/// The rules that are on: a [`Preset`], changed as you like.
///
/// ```
/// use suitwise::scoring::{Preset, Rule};
///
/// let rules = Preset::Ema.rules().with(Rule::RedFives, true);
/// assert!(rules.has(Rule::RedFives) && !rules.has(Rule::CountedYakuman));
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Rules(u32);

impl Rules {
    /// Tenhou's rules.
    pub const DEFAULT: Self = Preset::Tenhou.rules();

    const fn of(rules: &[Rule]) -> Self {
        match rules {
            [] => Self(0),
            [rule, rest @ ..] => Self::of(rest).with(*rule, true),
        }
    }

    /// The same rules with one turned on or off.
    #[inline]
    #[must_use]
    pub const fn with(self, rule: Rule, on: bool) -> Self {
        Self(self.0 & !(1 << rule as u32) | (on as u32) << rule as u32)
    }

    /// Whether the rule is on.
    #[inline]
    pub const fn has(self, rule: Rule) -> bool {
        self.0 >> rule as u32 & 1 == 1
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self::DEFAULT
    }
}

impl fmt::Debug for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(Rule::ALL.iter().filter(|&&rule| self.has(rule))).finish()
    }
}
