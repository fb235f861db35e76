//! The parts of an analysis that hold in Japanese mahjong only: values, chances and safety.

use super::Report;
use crate::analysis::{Mark, Rating, Safety, Wait};
use crate::cli::layout::Align::{self, Left, Right};
use crate::cli::layout::{DIM, Grid, WARNING, styled};
use crate::query::chances::explanation::percent;
use crate::query::explain::worth;
use crate::scoring::{Language, Score, ScoreError, Yaku};
use std::fmt;

/// Each mark's label and meaning. Honours get a line of their own for each count.
const MARKS: [(Mark, &str, &str); 5] = [
    (Mark::Discarded, "Discarded", "safe"),
    (Mark::Suji, "Suji", "no two-sided wait"),
    (Mark::Blocked, "Blocked", "no two-sided wait: all four of a neighbour are seen"),
    (Mark::HalfSuji, "Half suji", "one of the two two-sided waits is left"),
    (Mark::Unmarked, "No mark", ""),
];

pub(super) const RATING_COLUMNS: [(&str, Align); 3] = [("Score", Right), ("Win", Right), ("Ready", Right)];

pub(super) fn rating_cells(rating: &Rating) -> [String; 3] {
    let score = rating.score.map(|score| format!("{score:.0}"));
    [score, rating.win.map(percent), rating.ready.map(percent)].map(|cell| cell.unwrap_or_else(|| "-".into()))
}

impl Report<'_> {
    pub(super) fn chances(&self, facts: &mut Grid) {
        let Some(outlook) = &self.answer.chances else { return };
        let [score, win, ready] = rating_cells(&outlook.rating);
        let riichi = if outlook.riichi { "riichi when ready" } else { "no riichi" };
        facts.fact("Chances", format!("{score} points expected; win {win}, ready {ready}"));
        facts.fact(
            "",
            styled(
                DIM,
                format_args!("at turn {}, by self-draw; detour {}, {riichi}", outlook.turn, outlook.detour),
            ),
        );
    }

    pub(super) fn values(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let skipped = usize::from(!self.analysis.hand.must_discard());
        let columns = ["Discard", "Wait", "On a discard", "Self-drawn", "Yaku"];
        let mut table = Grid::new(columns.into_iter().skip(skipped).map(|name| (name, Left)));
        let name = |yaku: Yaku| self.answer.language.map_or(yaku.name(), |language| yaku.name_in(language));
        for &Wait { discard, tile, ron, self_draw } in &self.answer.wait_values {
            let shown = ron.or(self_draw);
            let yaku: Vec<_> = shown.iter().flat_map(Score::yaku).map(|(yaku, _)| name(yaku)).collect();
            let cells = [
                self.tiles(discard),
                format!("{}×{}", self.tiles([tile]), self.analysis.unseen[tile]),
                self.value_cell(ron),
                self.value_cell(self_draw),
                yaku.join(", "),
            ];
            table.row(cells.into_iter().skip(skipped));
        }
        let circumstances = &self.answer.circumstances;
        let (seat, round) = (circumstances.seat(), circumstances.round());
        let players = if circumstances.three_player() { ", three players" } else { "" };
        write!(
            f,
            "\nWhat the waits are worth in Japanese mahjong ({seat} seat, {round} round{players}):\n{table}"
        )
    }

    /// The gain with its han and fu, or why there is none.
    fn value_cell(&self, result: Result<Score, ScoreError>) -> String {
        let language = self.answer.language.unwrap_or(Language::English);
        match result {
            Ok(score) => format!("{} ({})", score.payments().gain(), worth(&score, language)),
            Err(ScoreError::NoYaku) => styled(WARNING, "no yaku"),
            Err(ScoreError::Furiten) => styled(WARNING, "furiten"),
            Err(_) => styled(DIM, "no copy left"),
        }
    }

    pub(super) fn safety(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut table = Grid::new([("Mark", Left), ("Tiles", Left), ("Meaning", Left)]);
        let mut row = |label: String, meaning: &str, belongs: &dyn Fn(&Safety) -> bool| {
            let tiles: Vec<_> =
                self.answer.safety.iter().filter(|it| belongs(it)).map(|it| it.tile).collect();
            if !tiles.is_empty() {
                table.row([label, self.tiles(tiles), meaning.into()]);
            }
        };
        for (mark, label, meaning) in MARKS {
            if mark == Mark::HalfSuji {
                for unseen in 0..4 {
                    let meanings = [
                        "only thirteen orphans",
                        "a pair wait or thirteen orphans",
                        "a pair or triplet wait",
                    ];
                    let label = format!("Honour, {} seen", 4 - unseen);
                    row(label, meanings[usize::from(unseen.min(2))], &|it| {
                        it.mark == Mark::Honour && it.unseen == unseen
                    });
                }
            }
            row(label.into(), meaning, &|it| it.mark == mark);
        }
        write!(f, "\nSafety against that player; your own tiles count as seen:\n{table}")
    }
}
