//! The names that JSON and the command line give to the variants of an enum.

use suitwise::game::Engine;
use suitwise::scoring::{Flag, Limit, Preset, Rule, WaitShape, Wind, Yaku};
use suitwise::{Form, Notation};

/// Takes each variant's name in order, with its other spellings after a `|`.
macro_rules! names {
    ($type:ident, $names:literal) => {
        for (number, spellings) in $names.split(' ').enumerate() {
            let variant = *$type::ALL.iter().find(|&&variant| variant as usize == number).unwrap();
            assert_eq!(spellings.split('|').next(), Some(variant.name()));
            for spelling in spellings.split('|') {
                assert_eq!($type::from_name(spelling), Some(variant), "{spelling}");
            }
        }
    };
}

#[test]
fn variants_keep_their_names() {
    names!(Wind, "east|e|1z|東 south|s|2z|南 west|w|3z|西 north|n|4z|北");
    names!(Flag, "riichi double_riichi ippatsu last_tile rinshan chankan first_draw");
    names!(
        Rule,
        "open_tanyao red_fives round_up_mangan counted_yakuman double_yakuman dealt_any_wait \
        multiple_yakuman double_wind_4_fu renhou"
    );
    names!(Preset, "tenhou mahjong_soul|mahjongsoul|majsoul ema");
    names!(WaitShape, "two_sided middle edge triplet pair orphan");
    names!(Limit, "mangan haneman baiman sanbaiman counted_yakuman yakuman");
    names!(
        Yaku,
        "riichi double_riichi ippatsu menzen_tsumo haitei houtei rinshan chankan pinfu tanyao \
        iipeikou seat_wind round_wind haku hatsu chun chiitoitsu chanta ittsu sanshoku \
        sanshoku_doukou toitoi sanankou sankantsu shousangen honroutou ryanpeikou junchan \
        honitsu renhou chinitsu tenhou chiihou kokushi suuankou chuuren daisangen \
        shousuushii tsuuiisou chinroutou ryuuiisou suukantsu daisuushii kokushi_13 \
        suuankou_tanki junsei_chuuren dora ura_dora aka_dora"
    );
    names!(Engine, "table dp");
    names!(Form, "standard seven-pairs thirteen-orphans");
    names!(Notation, "mpsz contest uva mjai unicode");
}
