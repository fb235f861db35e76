//! `HandConfig` and `OptionalRules`. Programs change their attributes between calls, so each call reads them.

use super::Any;
use pyo3::intern;
use pyo3::prelude::*;

/// Declares a struct whose fields are read from the attributes of the same names.
macro_rules! attributes {
    (pub struct $name:ident { truths: $($truth:ident)*; numbers: $($number:ident: $type:ty),* }) => {
        pub struct $name {
            $(pub $truth: bool,)*
            $(pub $number: $type,)*
        }

        impl $name {
            pub fn read(object: &Any<'_>) -> PyResult<Self> {
                let py = object.py();
                Ok(Self {
                    $($truth: object.getattr(intern!(py, stringify!($truth)))?.is_truthy()?,)*
                    $($number: object.getattr(intern!(py, stringify!($number)))?.extract()?,)*
                })
            }
        }
    };
}

attributes! {
    pub struct Situation {
        truths: is_tsumo is_riichi is_ippatsu is_rinshan is_chankan is_haitei is_houtei is_daburu_riichi
            is_nagashi_mangan is_tenhou is_renhou is_chiihou is_open_riichi is_dealer;
        numbers: player_wind: Option<i32>, round_wind: Option<i32>, paarenchan: i32, kyoutaku_number: i32,
            tsumi_number: i32, num_nuki_dora: i32
    }
}

attributes! {
    pub struct Options {
        truths: has_open_tanyao has_aka_dora has_double_yakuman kiriage fu_for_open_pinfu fu_for_pinfu_tsumo
            renhou_as_yakuman has_daisharin has_daisharin_other_suits has_daichisei has_sashikomi_yakuman
            limit_to_sextuple_yakuman paarenchan_needs_yaku is_three_player;
        numbers: kazoe_limit: i32
    }
}

pub struct Config {
    pub win: Situation,
    pub options: Options,
}

impl Config {
    pub fn read(config: &Any<'_>) -> PyResult<Self> {
        let options = Options::read(&config.getattr(intern!(config.py(), "options"))?)?;
        Ok(Self { win: Situation::read(config)?, options })
    }

    pub fn in_riichi(&self) -> bool {
        self.win.is_riichi || self.win.is_daburu_riichi
    }

    /// The package's name for the first thing in the situation that cannot be.
    pub fn contradiction(&self, open: bool, melded: bool) -> Option<&'static str> {
        let win = &self.win;
        let (drawn, seated) = (win.is_tsumo, win.player_wind.is_some_and(|wind| wind != 0));
        let (dealer, other) = (seated && win.is_dealer, seated && !win.is_dealer);
        let claims = [
            (win.is_daburu_riichi, &[(open, "open_hand_daburi_not_allowed")][..]),
            (win.is_riichi, &[(open, "open_hand_riichi_not_allowed")]),
            (win.is_ippatsu, &[(!self.in_riichi(), "ippatsu_without_riichi_not_allowed")]),
            (win.is_chankan, &[(drawn, "chankan_with_tsumo_not_allowed")]),
            (win.is_rinshan, &[(!drawn, "rinshan_without_tsumo_not_allowed")]),
            (win.is_haitei, &[(!drawn, "haitei_without_tsumo_not_allowed")]),
            (win.is_houtei, &[(drawn, "houtei_with_tsumo_not_allowed")]),
            (win.is_haitei, &[(win.is_rinshan, "haitei_with_rinshan_not_allowed")]),
            (win.is_houtei, &[(win.is_chankan, "houtei_with_chankan_not_allowed")]),
            (
                win.is_tenhou,
                &[
                    (other, "tenhou_not_as_dealer_not_allowed"),
                    (!drawn, "tenhou_without_tsumo_not_allowed"),
                    (melded, "tenhou_with_meld_not_allowed"),
                ],
            ),
            (
                win.is_chiihou,
                &[
                    (dealer, "chiihou_as_dealer_not_allowed"),
                    (!drawn, "chiihou_without_tsumo_not_allowed"),
                    (melded, "chiihou_with_meld_not_allowed"),
                ],
            ),
            (
                win.is_renhou,
                &[
                    (dealer, "renhou_as_dealer_not_allowed"),
                    (drawn, "renhou_with_tsumo_not_allowed"),
                    (melded, "renhou_with_meld_not_allowed"),
                ],
            ),
        ];
        let mut objections =
            claims.iter().filter(|(claimed, _)| *claimed).flat_map(|(_, objections)| *objections);
        objections.find(|(holds, _)| *holds).map(|&(_, error)| error)
    }
}
