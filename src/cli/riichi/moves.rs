//! The table of a decision's moves, for `review` and `advise`.

use crate::cli::layout::{Align, Grid};
use crate::riichi::review::Choice;

pub fn percent(chance: f64) -> String {
    format!("{:.1} %", 100.0 * chance)
}

pub fn table<'a>(options: impl Iterator<Item = &'a Choice>) -> Grid {
    let numbers = ["Distance", "Unseen", "Win", "Score", "Risk", "Value"].map(|name| (name, Align::Right));
    let mut table = Grid::new(
        [("", Align::Left), ("Move", Align::Left)]
            .into_iter()
            .chain(numbers)
            .chain([("Useful tiles", Align::Left)]),
    );
    for option in options {
        let mark = match (option.advised, option.actual) {
            (true, _) => "advised",
            (_, true) => "played",
            _ => "",
        };
        table.row([
            mark.into(),
            option.name.clone(),
            option.distance.to_string(),
            option.unseen.to_string(),
            percent(option.win),
            option.score.to_string(),
            percent(option.risk),
            option.value.to_string(),
            option.useful.clone(),
        ]);
    }
    table
}
