//! `suitwise pay --table`: the chart of all payments.

use crate::scoring::{Circumstances, Language, Limit, Payments, Rules, is_possible, pay};
use anyhow::Result;
use unicode_width::UnicodeWidthStr;

const CELL: usize = 19;

pub fn chart(winner: &Circumstances, rules: Rules, language: Language) -> Result<String> {
    let both = |han, fu| -> Result<(Payments, String)> {
        let [first, second, _] = pay(han, fu, &winner.clone().with_self_draw(true), rules)?.losses();
        let drawn = if winner.dealer() { format!("{first} all") } else { format!("{second}/{first}") };
        Ok((pay(han, fu, winner, rules)?, drawn))
    };
    let mut lines = vec![
        match winner.dealer() {
            true => "Dealer: on a discard (self-drawn: from each)".to_owned(),
            false => "Non-dealer: on a discard (self-drawn: from each non-dealer/from the dealer)".to_owned(),
        },
        format!(" fu  {}", [1, 2, 3, 4].map(|han| format!("{:CELL$}", format!("{han} han"))).concat()),
    ];
    for fu in [20, 25].into_iter().chain((30..=110).step_by(10)) {
        let mut line = format!("{fu:3}  ");
        for han in 1..=4 {
            let (ron, drawn) = both(han, fu)?;
            let cell: String = match [false, true].map(|self_draw| is_possible(han, fu, self_draw)) {
                _ if ron.limit().is_some() => Limit::Mangan.name_in(language).into(),
                [false, false] => "-".into(),
                [false, true] => format!("- ({drawn})"),
                [true, false] => format!("{} (-)", ron.gain()),
                [true, true] => format!("{} ({drawn})", ron.gain()),
            };
            line += &cell;
            line += &" ".repeat(CELL.saturating_sub(cell.width()).max(1));
        }
        lines.push(line);
    }
    lines.push(String::new());
    for (han, range) in [(5, "5"), (6, "6-7"), (8, "8-10"), (11, "11-12"), (13, "13+")] {
        let (ron, drawn) = both(han, 30)?;
        let limit = ron.limit().map_or("", |limit| limit.name_in(language));
        let padding = " ".repeat(17 - limit.width());
        lines.push(format!("{range:>5} han  {limit}{padding}{} ({drawn})", ron.gain()));
    }
    Ok(lines.iter().flat_map(|line| [line.trim_end(), "\n"]).collect())
}
