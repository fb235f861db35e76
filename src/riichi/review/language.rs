//! Short terms in each language, and the macro that picks one of three texts.

use crate::riichi::Start;
use crate::scoring::{Language, Wind};

/// Formats the English, the Japanese or the Chinese text.
macro_rules! say {
    ($language:expr, $english:literal, $japanese:literal, $chinese:literal $(,)?) => {
        match $language {
            $crate::scoring::Language::English => format!($english),
            $crate::scoring::Language::Japanese => format!($japanese),
            $crate::scoring::Language::Chinese => format!($chinese),
        }
    };
}

pub(crate) use say;

fn wind_name(language: Language, wind: Wind) -> String {
    match wind {
        Wind::East => say!(language, "East", "東", "东"),
        Wind::South => say!(language, "South", "南", "南"),
        Wind::West => say!(language, "West", "西", "西"),
        Wind::North => say!(language, "North", "北", "北"),
    }
}

/// A player, by their wind in this round. No stranger's text then gets into a sentence.
pub(crate) fn player_name(language: Language, wind: Wind) -> String {
    let wind = wind_name(language, wind);
    say!(language, "{wind}", "{wind}家", "{wind}家")
}

#[cfg_attr(not(feature = "cli"), allow(dead_code, reason = "only the command line words a round"))]
pub(crate) fn round_name(language: Language, start: &Start) -> String {
    let (wind, number) = (wind_name(language, start.wind()), start.dealer().index() + 1);
    match start.honba() {
        0 => say!(language, "{start}", "{wind}{number}局", "{wind}{number}局"),
        honba => say!(language, "{start}", "{wind}{number}局{honba}本場", "{wind}{number}局{honba}本场"),
    }
}

pub(super) fn place_name(language: Language, place: u8) -> String {
    let ending = ["st", "nd", "rd", "th"][usize::from(place) - 1];
    say!(language, "{place}{ending}", "{place}位", "第{place}名")
}

pub(super) fn shanten_name(language: Language, shanten: i8) -> String {
    match shanten {
        0 => say!(language, "ready", "聴牌", "听牌"),
        _ => say!(language, "{shanten}-shanten", "{shanten}向聴", "{shanten}向听"),
    }
}

/// A chance in per cent. An exact half is rounded up, as the page's tables do.
pub(crate) fn percent(chance: f64) -> String {
    let percent = 100.0 * chance;
    format!("{:.1}%", percent + if (4.0 * percent).fract() == 0.0 { 0.01 } else { 0.0 })
}
