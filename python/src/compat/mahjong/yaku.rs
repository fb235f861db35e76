//! The engine's yaku as the attributes of the package's `YakuConfig`, with the local ones that it adds.

use super::blocks::{Block, Shape};
use super::config::Config;
use crate::convert::Counts;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::PyString;
use suitwise::scoring::Yaku;
use suitwise::scoring::ways::Way;
use suitwise::{Form, Tile};

macro_rules! names {
    ($($name:ident $attribute:literal,)*) => {
        /// In the order of the package's ids, which is the order of its answers.
        #[derive(Clone, Copy, PartialEq, Eq)]
        pub enum Name { $($name,)* }

        const ALL: &[Name] = &[$(Name::$name,)*];
        const ATTRIBUTES: &[&str] = &[$($attribute,)*];
    };
}

names! {
    Tsumo "tsumo", Riichi "riichi", OpenRiichi "open_riichi", Ippatsu "ippatsu",
    Chankan "chankan", Rinshan "rinshan", Haitei "haitei", Houtei "houtei",
    DaburuRiichi "daburu_riichi", DaburuOpenRiichi "daburu_open_riichi",
    NagashiMangan "nagashi_mangan", Renhou "renhou", Pinfu "pinfu", Tanyao "tanyao",
    Iipeiko "iipeiko", Haku "haku", Hatsu "hatsu", Chun "chun", SeatWindEast "seat_wind_east",
    SeatWindSouth "seat_wind_south", SeatWindWest "seat_wind_west",
    SeatWindNorth "seat_wind_north", RoundWindEast "round_wind_east",
    RoundWindSouth "round_wind_south", RoundWindWest "round_wind_west",
    RoundWindNorth "round_wind_north", Sanshoku "sanshoku", Ittsu "ittsu", Chantai "chantai",
    Honroto "honroto", Toitoi "toitoi", Sanankou "sanankou", Sankantsu "sankantsu",
    SanshokuDouko "sanshoku_douko", Chiitoitsu "chiitoitsu", Shosangen "shosangen",
    Honitsu "honitsu", Junchan "junchan", Ryanpeiko "ryanpeiko", Chinitsu "chinitsu",
    Kokushi "kokushi", ChuurenPoutou "chuuren_poutou", Suuankou "suuankou",
    Daisangen "daisangen", Shosuushi "shosuushi", Ryuisou "ryuisou", Suukantsu "suukantsu",
    Tsuisou "tsuisou", Chinroto "chinroto", Daisharin "daisharin", Daichisei "daichisei",
    Daisuushi "daisuushi", DaburuKokushi "daburu_kokushi", SuuankouTanki "suuankou_tanki",
    DaburuChuurenPoutou "daburu_chuuren_poutou", Tenhou "tenhou", Chiihou "chiihou",
    RenhouYakuman "renhou_yakuman", Sashikomi "sashikomi", Paarenchan "paarenchan", Dora "dora",
    AkaDora "aka_dora", UraDora "ura_dora",
}

impl Name {
    pub fn attribute(self, py: Python<'_>) -> &Bound<'_, PyString> {
        static INTERNED: PyOnceLock<Vec<Py<PyString>>> = PyOnceLock::new();
        let intern = || ATTRIBUTES.iter().map(|name| PyString::intern(py, name).unbind()).collect();
        INTERNED.get_or_init(py, intern)[self as usize].bind(py)
    }

    /// The ids of yakuman and dora begin at 100.
    pub fn id(self) -> usize {
        (self as usize).checked_sub(Self::Kokushi as usize).map_or(self as usize, |place| 100 + place)
    }

    pub fn is_double(self) -> bool {
        matches!(
            self,
            Self::Daisuushi | Self::DaburuKokushi | Self::SuuankouTanki | Self::DaburuChuurenPoutou
        )
    }

    /// `None` for a yaku that depends on more than the tiles.
    fn of(yaku: Yaku) -> Option<Self> {
        Some(match yaku {
            Yaku::Tanyao => Self::Tanyao,
            Yaku::Iipeikou => Self::Iipeiko,
            Yaku::Haku => Self::Haku,
            Yaku::Hatsu => Self::Hatsu,
            Yaku::Chun => Self::Chun,
            Yaku::Chiitoitsu => Self::Chiitoitsu,
            Yaku::Chanta => Self::Chantai,
            Yaku::Ittsu => Self::Ittsu,
            Yaku::Sanshoku => Self::Sanshoku,
            Yaku::SanshokuDoukou => Self::SanshokuDouko,
            Yaku::Toitoi => Self::Toitoi,
            Yaku::Sanankou => Self::Sanankou,
            Yaku::Sankantsu => Self::Sankantsu,
            Yaku::Shousangen => Self::Shosangen,
            Yaku::Honroutou => Self::Honroto,
            Yaku::Ryanpeikou => Self::Ryanpeiko,
            Yaku::Junchan => Self::Junchan,
            Yaku::Honitsu => Self::Honitsu,
            Yaku::Chinitsu => Self::Chinitsu,
            Yaku::Kokushi => Self::Kokushi,
            Yaku::Suuankou => Self::Suuankou,
            Yaku::Chuuren => Self::ChuurenPoutou,
            Yaku::Daisangen => Self::Daisangen,
            Yaku::Shousuushii => Self::Shosuushi,
            Yaku::Tsuuiisou => Self::Tsuisou,
            Yaku::Chinroutou => Self::Chinroto,
            Yaku::Ryuuiisou => Self::Ryuisou,
            Yaku::Suukantsu => Self::Suukantsu,
            Yaku::Daisuushii => Self::Daisuushi,
            Yaku::Kokushi13 => Self::DaburuKokushi,
            Yaku::SuuankouTanki => Self::SuuankouTanki,
            Yaku::JunseiChuuren => Self::DaburuChuurenPoutou,
            _ => return None,
        })
    }
}

#[derive(Clone, Copy, Default)]
pub struct Names(u64);

impl Names {
    /// The yaku that the tiles make by themselves, where the winning tile completes this block.
    pub fn of_tiles(way: &Way, completed: Option<Block>, self_draw: bool) -> Self {
        let mut names = Self(way.yaku().filter_map(Name::of).fold(0, |bits, name| bits | 1 << name as u8));
        names.remove(Name::Honitsu, names.has(Name::Tsuisou));
        names.remove(Name::Honroto, way.reading.form() == Form::ThirteenOrphans);
        // A concealed kong in which the winning discard is said to lie counts as open.
        if !self_draw && completed.is_some_and(|block| block.shape == Shape::Kong) {
            names.remove(Name::Sanankou, true);
            names.add(Name::Sanankou, names.has(Name::Suuankou));
            names.remove(Name::Suuankou, true);
        }
        names
    }

    /// With the yaku of the situation. `plain` says that the way has no fu, and `counts` include the melds.
    pub fn in_win(self, way: &Way, counts: &Counts, open: bool, plain: bool, config: &Config) -> Self {
        let (Config { win, options }, mut names) = (config, self);
        let shown = win.is_open_riichi && config.in_riichi();
        names.add(Name::Sashikomi, shown && !win.is_tsumo && options.has_sashikomi_yakuman);
        names.add(Name::Tenhou, win.is_tenhou);
        names.add(Name::Chiihou, win.is_chiihou);
        names.add(Name::RenhouYakuman, win.is_renhou && options.renhou_as_yakuman);
        // Even without limits, the package gives thirteen orphans no ordinary yaku.
        if way.reading.form() != Form::ThirteenOrphans {
            names.add_ordinary(open, plain, config);
            names.add_winds(counts, config);
            let wheel = wheel_suit(counts).is_some_and(|suit| suit == 1 || options.has_daisharin_other_suits);
            names.add(Name::Daisharin, wheel && options.has_daisharin);
            names.add(
                Name::Daichisei,
                options.has_daichisei && names.has(Name::Tsuisou) && names.has(Name::Chiitoitsu),
            );
        }
        names.add(Name::Paarenchan, win.paarenchan > 0 && (names.0 != 0 || !options.paarenchan_needs_yaku));
        names
    }

    fn add_ordinary(&mut self, open: bool, plain: bool, config: &Config) {
        let Config { win, options } = config;
        let riichi = match (win.is_daburu_riichi, win.is_open_riichi) {
            (false, false) => Name::Riichi,
            (false, true) => Name::OpenRiichi,
            (true, false) => Name::DaburuRiichi,
            (true, true) => Name::DaburuOpenRiichi,
        };
        self.add(riichi, config.in_riichi());
        self.add(Name::Tsumo, win.is_tsumo && !open);
        self.add(Name::Pinfu, plain && !open);
        self.add(Name::Ippatsu, win.is_ippatsu);
        self.add(Name::Chankan, win.is_chankan);
        self.add(Name::Rinshan, win.is_rinshan);
        self.add(Name::Haitei, win.is_haitei);
        self.add(Name::Houtei, win.is_houtei);
        self.add(Name::Renhou, win.is_renhou && !options.renhou_as_yakuman);
        self.remove(Name::Tanyao, open && !options.has_open_tanyao);
    }

    /// The package has a yaku for each wind, and lets a hand have no seat or round at all.
    fn add_winds(&mut self, counts: &Counts, config: &Config) {
        for (wind, east) in
            [(config.win.player_wind, Name::SeatWindEast), (config.win.round_wind, Name::RoundWindEast)]
        {
            if let Some(place) = (0..4).find(|&place| wind == Some((Tile::EAST.index() + place) as i32)) {
                self.add(ALL[east as usize + place], counts[Tile::EAST.index() + place] >= 3);
            }
        }
    }

    fn add(&mut self, name: Name, applies: bool) {
        self.0 |= u64::from(applies) << name as u8;
    }

    fn remove(&mut self, name: Name, applies: bool) {
        self.0 &= !(u64::from(applies) << name as u8);
    }

    fn has(self, name: Name) -> bool {
        self.0 >> name as u8 & 1 == 1
    }

    pub fn iter(mut self) -> impl Iterator<Item = Name> {
        std::iter::from_fn(move || {
            let name = *ALL.get(self.0.trailing_zeros() as usize)?;
            self.0 &= self.0 - 1;
            Some(name)
        })
    }
}

/// The suit in which a complete hand is `22334455667788`, if it is.
pub fn wheel_suit(counts: &Counts) -> Option<usize> {
    (0..3).find(|suit| counts[9 * suit + 1..][..7] == [2; 7])
}
