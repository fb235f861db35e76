//! The expected score of the best few discards by turn, as a row of bars for each.

use crate::cli::layout::Align::{Left, Right};
use crate::cli::layout::{DIM, Grid, styled};
use crate::query::chances::Line;

const LINES: usize = 3;
/// The text rows of one discard's bars.
const HEIGHT: usize = 2;
/// By eighths of a row.
const BARS: [char; 9] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];

/// All bars have one scale. Nothing if no turn but the first has any.
pub(super) fn plot(lines: &[Line], name: impl Fn(&Line) -> String) -> Option<Grid> {
    let best =
        lines.first().filter(|best| best.by_turn.get(1).is_some_and(|next| next.numbers.score > 0.0))?;
    let turns = &best.by_turn[..best.by_turn.len() - 1];
    let mut plot = Grid::new([("Score", Right), ("by turn, if nothing comes", Left)]);
    for line in lines.iter().take(LINES) {
        for row in (0..HEIGHT).rev() {
            let bars = line.by_turn[..turns.len()].iter().map(|turn| {
                let eighths =
                    (turn.numbers.score / best.numbers.score * (8 * HEIGHT) as f64).round() as usize;
                let bar = BARS[eighths.saturating_sub(8 * row).min(8)];
                format!("{bar}{bar} ")
            });
            plot.row([if row == 0 { name(line) } else { String::new() }, bars.collect()]);
        }
    }
    let axis: Vec<String> = turns.iter().map(|at| format!("{:2}", at.turn)).collect();
    plot.row([String::new(), styled(DIM, axis.join(" "))]);
    Some(plot)
}
