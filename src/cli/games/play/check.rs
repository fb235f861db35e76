//! `play --check`

use crate::cli::input::Lines;
use crate::cli::layout::Grid;
use crate::cli::output;
use crate::contest::game::{Checker, Difference, Log, Player};
use crate::notation::Notation;
use anyhow::{Result, bail};
use std::path::Path;

/// The characters of a wrong line that are shown.
const SHOWN: usize = 60;

/// Holds the log at `path` against the right one.
pub fn run(path: &Path, right: &Log, players: &[Player; 4]) -> Result<()> {
    let (mut lines, mut checker) = (Lines::open(Some(path), "the log")?, Checker::new(right, players));
    let (name, mut last) = (lines.name().to_owned(), 0);
    loop {
        let line = lines.next()?;
        last = line.as_ref().map_or(last + 1, |line| line.number);
        let found = line.as_ref().map(|line| line.bare());
        match checker.read(found) {
            Ok(()) if found.is_some() => {}
            Ok(()) => return output::print(format_args!("All {} lines are right.\n", checker.matched())),
            Err(difference) => {
                // A reader that has gone must not turn a wrong log into a success.
                _ = output::print(report(last, found, &difference));
                bail!("{name}, line {last}: this is not the wall's log");
            }
        }
    }
}

fn report(number: u64, found: Option<&str>, difference: &Difference) -> String {
    const NOTHING: &str = "the end of the log";
    let mut lines = Grid::of_facts();
    lines.fact("Found", found.map_or(NOTHING.into(), shown));
    lines.fact("Expected", difference.expected.as_deref().unwrap_or(NOTHING).into());
    let mut text = format!("The first difference is on line {number}.\n\n{lines}\n");

    if !difference.hands.is_empty() {
        let mut facts = Grid::of_facts();
        for (seat, hand) in &difference.hands {
            let tiles = hand.display(Notation::Contest);
            facts.fact(&format!("{seat} holds"), format!("{tiles}, at distance {}", hand.distance()));
        }
        for (choice, distance) in &difference.distances {
            facts.fact(choice, format!("distance {distance}"));
        }
        text += &format!("{facts}\n");
    }
    text + &difference.rules.join("\n") + "\n"
}

/// The start of a user's line, with control characters and invisible ones spelled out.
fn shown(line: &str) -> String {
    let start: String = line.chars().take(SHOWN).collect();
    format!("{}{}", start.escape_debug(), if start.len() < line.len() { "..." } else { "" })
}
