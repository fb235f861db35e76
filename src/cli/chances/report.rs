//! Chances as text for a player.

use super::plot::plot;
use crate::Notation;
use crate::cli::layout::Align::{Left, Right};
use crate::cli::layout::{self, Align, BOLD, DIM, Grid, styled};
use crate::query::ChancesAnswer;
use crate::query::chances::Line;
use crate::query::chances::explanation::{Explanation, percent};
use crate::scoring::Yaku;
use std::fmt::{self, Display};
use unicode_width::UnicodeWidthStr;

const WIDTH: usize = 80;
/// The yaku that are shown for a discard, and the least share of its wins that they have.
const YAKU_SHOWN: usize = 3;
const SHARE_SHOWN: f64 = 0.05;

pub struct Report<'a>(pub &'a ChancesAnswer, pub Notation);

impl Display for Report<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let lines = self.0.lines();
        self.facts().fmt(f)?;
        if lines.is_empty() {
            return Ok(());
        }
        write!(f, "\n{}", self.numbers())?;
        if let Some(verdict) = self.riichi_or_silence() {
            write!(f, "\n{}", wrapped(&verdict))?;
        }
        if let Some(explanation) = &self.0.explanation {
            self.explain(explanation, f)?;
        }
        if let Some(plot) = plot(lines, |line| self.name(line.tile)) {
            write!(f, "\n{plot}")?;
        }
        self.play_out(f)
    }
}

impl Report<'_> {
    fn name(&self, tile: Option<crate::Piece>) -> String {
        layout::tiles(self.1, tile)
    }

    /// A table whose first column names the discard, unless the hand has none to make.
    fn table<'a>(
        &self,
        columns: impl IntoIterator<Item = (&'a str, Align)>,
        rows: impl Iterator<Item = (Option<crate::Piece>, Vec<String>)>,
    ) -> Grid {
        let mut table =
            Grid::new(self.0.own.is_none().then_some(("Discard", Left)).into_iter().chain(columns));
        rows.for_each(|(tile, cells)| table.row(tile.map(|_| self.name(tile)).into_iter().chain(cells)));
        table
    }

    fn facts(&self) -> Grid {
        let ChancesAnswer { hand, turn, detour, riichi, unseen, hands, .. } = self.0;
        let melds: String = hand.melds().iter().map(|meld| format!(" {}", meld.display(self.1))).collect();
        let draws = crate::chances::LAST_TURN - turn;
        let mut facts = Grid::of_facts();
        facts.fact("Hand", layout::tiles(self.1, hand.pieces()) + &melds);
        let plural = if draws == 1 { "" } else { "s" };
        facts.fact("Turn", format!("{turn}, with {draws} draw{plural} to come from {unseen} unseen tiles"));
        let kept =
            if *detour == 0 && hand.must_discard() { "; only discards that keep the distance" } else { "" };
        facts.fact("Detour", format!("{detour}, with {hands} hands in reach{kept}"));
        facts.fact(
            "Play",
            format!(
                "alone, by self-draw, {}",
                if *riichi { "in riichi once ready" } else { "without riichi" }
            ),
        );
        facts
    }

    fn numbers(&self) -> Grid {
        let lines = self.0.lines();
        let mut columns = vec!["Score", "Win", "Ready", "Distance", "Unseen"];
        if lines[0].silent.is_some() {
            columns.extend(["Silent: score", "win"]);
        }
        let row = |line: &Line| {
            let numbers = line.numbers;
            let mut cells =
                vec![format!("{:.0}", numbers.score), percent(numbers.win), percent(numbers.ready)];
            cells.extend([line.distance.to_string(), line.useful_count.to_string()]);
            cells.extend(
                line.silent.iter().flat_map(|silent| [format!("{:.0}", silent.score), percent(silent.win)]),
            );
            (line.tile, cells)
        };
        self.table(columns.into_iter().map(|name| (name, Right)), lines.iter().map(row))
    }

    fn riichi_or_silence(&self) -> Option<String> {
        let lines = self.0.lines();
        let scores = lines.iter().filter_map(|line| Some((line, line.silent?.score)));
        let (quiet, silent) = scores.reduce(|best, other| if other.1 > best.1 { other } else { best })?;
        let after = |line: &Line| {
            line.tile.map_or(String::new(), |tile| format!(" after {}", self.1.display([tile])))
        };
        Some(format!(
            "Riichi expects {:.0}{}, and silence {silent:.0}{}. Neither counts the riichi stick or the risk of dealing in.",
            lines[0].numbers.score,
            after(&lines[0]),
            after(quiet),
        ))
    }

    fn explain(&self, explanation: &Explanation, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Every win of a closed hand has these.
        let implied = [Yaku::Riichi.name(), Yaku::MenzenTsumo.name()];
        let winning: Vec<_> = explanation.aims.iter().filter(|aim| aim.win > 0.0).collect();
        let rows = winning.iter().map(|aim| {
            let yaku = aim.yaku.iter().filter(|it| it.share >= SHARE_SHOWN && !implied.contains(&it.yaku));
            let yaku: Vec<_> =
                yaku.take(YAKU_SHOWN).map(|it| format!("{} {:.0}%", it.label, 100.0 * it.share)).collect();
            let yaku = if yaku.is_empty() { styled(DIM, "no yaku in particular") } else { yaku.join(", ") };
            (
                aim.tile,
                vec![
                    format!("{:.0}", aim.points),
                    format!("{:.1}", aim.dora),
                    format!("{:.1}", aim.wait),
                    yaku,
                ],
            )
        });
        if !winning.is_empty() {
            let columns = [("A win", Right), ("Dora", Right), ("Wait", Right), ("Heads for", Left)];
            write!(f, "\n{}", self.table(columns, rows))?;
        }
        explanation.reason.iter().try_for_each(|reason| write!(f, "\n{}", wrapped(reason)))
    }

    fn play_out(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let lines = self.0.lines();
        let Some(walls) = lines[0].play_out.map(|played| played.walls) else { return Ok(()) };
        let rows = lines.iter().filter_map(|line| {
            let played = line.play_out?;
            let cells =
                [(played.score, 1.0, 0, ""), (played.win, 100.0, 1, "%"), (played.ready, 100.0, 1, "%")];
            let cells = cells.map(|(interval, scale, digits, unit)| {
                let ([low, high], value) = (interval.ci95.map(|end| scale * end), scale * interval.value);
                [format!("{value:.digits$}{unit}"), styled(DIM, format!("({low:.digits$}-{high:.digits$})"))]
            });
            Some((line.tile, cells.concat()))
        });
        let columns = ["Score", "Win", "Ready"].map(|name| [(name, Right), ("", Left)]);
        let title =
            format!("On {walls} shuffled wall{}, with 95% intervals", if walls == 1 { "" } else { "s" });
        write!(f, "\n{}\n{}", styled(BOLD, title), self.table(columns.concat(), rows))
    }
}

fn wrapped(text: &str) -> String {
    let (mut lines, mut used) = (String::new(), 0);
    for word in text.split(' ') {
        let width = word.width();
        if used > 0 {
            let fits = used + 1 + width <= WIDTH;
            lines.push(if fits { ' ' } else { '\n' });
            used = if fits { used + 1 } else { 0 };
        }
        lines += word;
        used += width;
    }
    lines + "\n"
}
