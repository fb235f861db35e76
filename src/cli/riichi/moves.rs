//! A decision's hand and the table of its moves, for `review` and `advise`.

use crate::cli::layout::{Align, Grid};
use crate::riichi::Start;
use crate::riichi::review::Choice;
use crate::riichi::review::language::{percent, round_name, say};
use crate::scoring::Language;

pub fn moment(l: Language, start: &Start, turn: usize) -> String {
    let round = round_name(l, start);
    say!(l, "{round}, turn {turn}", "{round} {turn}巡目", "{round} 第{turn}巡")
}

pub fn hand(l: Language, hand: &str, offered: Option<&String>, indicators: &[String]) -> String {
    let offered = offered.map(|tile| say!(l, ", offered {tile}", "、出た牌 {tile}", "，别家打出 {tile}"));
    let (offered, dora) = (offered.unwrap_or_default(), indicators.join(" "));
    say!(
        l,
        "Hand {hand}{offered}, dora shown by {dora}",
        "手牌 {hand}{offered}、ドラ表示牌 {dora}",
        "手牌 {hand}{offered}，宝牌指示牌 {dora}"
    )
}

/// From headings between bars. Those at the places in `left` hold text, and the others figures.
pub fn grid(headings: &str, left: &[usize]) -> Grid {
    let align = |place| if left.contains(&place) { Align::Left } else { Align::Right };
    Grid::new(headings.split('|').enumerate().map(|(place, heading)| (heading, align(place))))
}

pub fn table<'a>(l: Language, options: impl Iterator<Item = &'a Choice>) -> Grid {
    let headings = say!(
        l,
        "|Move|Shanten|Ukeire|Win|Worth|Risk|Value|Useful tiles",
        "|選択|向聴|受入|和了率|打点|放銃率|評価|有効牌",
        "|选择|向听|进张|和牌率|打点|放铳率|评价|有效牌"
    );
    let mut table = grid(&headings, &[0, 1, 8]);
    for option in options {
        let mark = match (option.advised, option.actual) {
            (true, _) => say!(l, "advised", "推奨", "推荐"),
            (_, true) => say!(l, "played", "実際", "实际"),
            _ => String::new(),
        };
        table.row([
            mark,
            option.name_in(l),
            (i32::from(option.distance) - 1).to_string(),
            option.unseen.to_string(),
            percent(option.win),
            option.worth.to_string(),
            percent(option.risk),
            option.value.to_string(),
            option.useful.clone(),
        ]);
    }
    table
}

pub fn span(l: Language, [low, high]: [impl std::fmt::Display; 2]) -> String {
    say!(l, "{low} to {high}", "{low}〜{high}", "{low}至{high}")
}
