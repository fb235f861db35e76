//! The figures of a run, for people to read.

use crate::cli::layout::{BOLD, WARNING, styled};
use std::ops::Range;

/// A number with commas between thousands.
pub fn grouped(number: u64) -> String {
    indicatif::HumanCount(number).to_string()
}

/// A number of things, such as `1 game` or `1,000 games`.
pub fn counted(number: u64, thing: &str) -> String {
    format!("{} {thing}{}", grouped(number), if number == 1 { "" } else { "s" })
}

pub fn percent(fraction: f64) -> String {
    format!("{:.2} %", 100.0 * fraction)
}

/// A name from a stored summary is a user's text.
pub fn name(player: &str) -> String {
    player.escape_debug().to_string()
}

/// Says which games a summary counts.
pub fn heading(games: u64, seed: Option<u64>, ranges: &[Range<u64>], next_game: Option<u64>) -> String {
    let source = seed.map_or("on given walls".into(), |seed| format!("of seed {seed}"));
    let mut text = styled(BOLD, format_args!("{} {source}", counted(games, "game")));
    if ranges.iter().any(|range| range.start > 0) {
        let spans: Vec<String> =
            ranges.iter().map(|range| format!("{} to {}", range.start, range.end - 1)).collect();
        text += &format!(" (games {})", spans.join(", "));
    }
    if let Some(next) = next_game {
        text += &format!(
            "\n{} The run was interrupted; --first-game {next} continues it.",
            styled(WARNING, "Partial.")
        );
    }
    text + "\n"
}
