//! Tenhou's tables, as both of its formats give them: the bits of a game's type, and a tournament lobby's `csrule`.

use crate::riichi::logs::Unsupported;
use crate::riichi::logs::log::{Log, RulesSource};
use crate::riichi::{Length, RuleChanges, Rules, Seats};
use crate::scoring::Rule;

const NO_REDS: u32 = 0x2;
const NO_OPEN_TANYAO: u32 = 0x4;
const HANCHAN: u32 = 0x8;
const THREE_PLAYERS: u32 = 0x10;
const CHIPS: u32 = 0x200;
const BIG_CHIPS: u32 = 0x400;
const ONE_ROUND_CONTEST: u32 = 0x800;

/// Which of `csrule`'s first two words, a bit of it, and the rule that the bit turns from Tenhou's own.
/// Tenhou publishes no list: this one follows the notes of InjusticeJudge's authors.
const SWITCHES: [(usize, u32, &str); 19] = [
    (0, 0x1, "nagashi_mangan"),
    (0, 0x2, "round_up_mangan"),
    (0, 0x4, "bankruptcy"),
    (0, 0x8, "kong_dora_at_once"),
    (0, 0x20, "kong_dora"),
    (0, 0x40, "ura_dora"),
    (0, 0x100, "four_winds"),
    (0, 0x200, "four_kongs"),
    (0, 0x400, "four_riichi"),
    (0, 0x800, "nine_terminals"),
    (0, 0x2000, "double_ron"),
    (0, 0x4000, "dealer_stop"),
    (0, 0x8_0000, "ippatsu"),
    (0, 0x20_0000, "extra_rounds"),
    (0, 0x100_0000, "renhou"),
    (0, 0x400_0000, "riichi_kong_keeps_sets"),
    (0, 0x800_0000, "count_melds"),
    (1, 0x1, "double_wind_4_fu"),
    (1, 0x8, "four_kongs_liability"),
];
const NO_TRIPLE_RON_DRAW: u32 = 0x1000;
const HEAD_BUMP: u32 = 0x2000;
const LATE_RIICHI: u32 = 0x200_0000;
const SHARED_UMA: u32 = 0x2;
const NO_COUNTED_YAKUMAN: u32 = 0x10;
/// The places in `csrule` of the starting, target and return points, of a honba's share, and of the uma from second place.
const POINTS: usize = 4;
const HONBA: usize = 11;
const UMA: usize = 21;

/// Tenhou's parlour rooms round up to a mangan, and a honba is worth five times as much in the one with the dearest chips.
pub(super) fn parlour(rules: Rules, big_chips: bool) -> Rules {
    let mut rules = rules.with_scoring(rules.scoring().with(Rule::RoundUpMangan, true));
    rules.honba_points.0 = rules.honba_step() * if big_chips { 5 } else { 1 };
    rules
}

/// Gives a log the table of this type, and of a lobby's `csrule`.
pub(super) fn set_table(log: &mut Log, kind: u32, csrule: &[&str]) {
    log.rules = log.rules.with_seats(Seats::three_if(kind & THREE_PLAYERS != 0));
    let reds = kind & NO_REDS == 0;
    let scoring =
        log.rules.scoring().with(Rule::RedFives, reds).with(Rule::OpenTanyao, kind & NO_OPEN_TANYAO == 0);
    let length = if kind & HANCHAN == 0 { Length::East } else { Length::Hanchan };
    (log.rules, log.reds) = (log.rules.with_scoring(scoring).with_length(length), [reds; 3]);
    (log.rules_source, log.names_length) = (RulesSource::Room, true);
    if kind & (CHIPS | BIG_CHIPS) != 0 {
        log.rules = parlour(log.rules, kind & BIG_CHIPS != 0);
    }
    if kind & (CHIPS | BIG_CHIPS | ONE_ROUND_CONTEST) != 0 {
        log.unsupported = Some(Unsupported::Parlour);
    } else if csrule.iter().any(|item| item.contains(|digit| digit != '0')) {
        (log.rules, log.unsupported) = (lobby_rules(log.rules, csrule), Some(Unsupported::CustomLobby));
    }
}

/// Figures that our rules cannot hold are left as Tenhou's own. The log's note says that it has house rules.
fn lobby_rules(usual: Rules, csrule: &[&str]) -> Rules {
    let words =
        [0, 1].map(|word| csrule.get(word).and_then(|hex| u32::from_str_radix(hex, 16).ok()).unwrap_or(0));
    let turned = SWITCHES.into_iter().filter(|&(word, bit, _)| words[word] & bit != 0);
    let mut switches = turned.fold(RuleChanges::default(), |changes, (.., key)| {
        changes.with(key, usual.get(key) == Some(false.into()))
    });
    for (holds, key, value) in [
        (words[0] & NO_TRIPLE_RON_DRAW != 0, "triple_ron", "all"),
        (words[0] & HEAD_BUMP != 0, "triple_ron", "nearest"),
        (words[0] & LATE_RIICHI != 0, "riichi_needs_draws", "1"),
        (words[0] & 0x4 != 0, "riichi_needs_points", "no"),
        (words[1] & SHARED_UMA != 0, "ties", "shared"),
        (words[1] & NO_COUNTED_YAKUMAN != 0, "counted_yakuman", "no"),
    ] {
        switches = if holds { switches.with(key, value) } else { switches };
    }
    let number = |place: usize| csrule.get(place)?.parse::<i32>().ok().map(i64::from);
    let points = ["starting_points", "target_points", "return_points"].into_iter().zip(POINTS..);
    let points = points.filter_map(|(key, place)| Some((key, number(place)?)));
    let points = points.fold(RuleChanges::default(), |changes, (key, value)| changes.with(key, value));
    let one = |key, value: serde_json::Value| RuleChanges::default().with(key, value);
    let honba =
        number(HONBA).map(|share| one("honba_points", (i64::from(usual.honba_step() / 100) * share).into()));
    // A lobby may vary its uma by how many finish below their start. This is the one for nobody.
    let uma = || {
        let later = (UMA..).take(usual.seats().count() - 1).map(|place| Some(1000 * number(place)?));
        let later: Vec<i64> = later.collect::<Option<_>>()?;
        Some(one("uma", [&[-later.iter().sum::<i64>()], &later[..]].concat().into()))
    };
    let all = [Some(switches), Some(points), honba, uma()].into_iter().flatten();
    all.fold(usual, |rules, changes| changes.apply_to(rules).unwrap_or(rules))
}
