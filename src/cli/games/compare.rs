//! `compare`

use crate::cli::layout::{Align, Grid};
use crate::cli::output;
use crate::cli::runs::count;
use crate::cli::runs::figures::grouped;
use crate::game::{Engine, Wall};
use crate::simulation::Simulation;
use crate::{Hand, Variant, dp};
use anyhow::Result;
use std::hint::black_box;
use std::time::{Duration, Instant};

/// The cases that are held in memory at a time.
const CHUNK: u64 = 50_000;
/// The tables repeat a chunk for this long, since one pass is too short to time.
const LEAST_TIME: Duration = Duration::from_millis(50);

#[derive(clap::Args)]
pub struct Args {
    /// How many hands to compare
    #[arg(long, value_name = "N", default_value = "100000", value_parser = positive)]
    hands: u64,
    /// How many games to compare
    #[arg(long, value_name = "N", default_value = "1000", value_parser = positive)]
    games: u64,
    /// The seed of the hands and the games
    #[arg(long, value_name = "S", default_value = "1")]
    seed: u64,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

fn positive(text: &str) -> Result<u64, String> {
    count(text).and_then(|number| if number > 0 { Ok(number) } else { Err("expected at least 1".into()) })
}

#[derive(Default, serde::Serialize)]
struct Comparison {
    count: u64,
    differences: u64,
    table_per_second: f64,
    dp_per_second: f64,
    ratio: f64,
}

#[derive(serde::Serialize)]
struct Report {
    agree: bool,
    seed: u64,
    hands: Comparison,
    games: Comparison,
}

/// An engine's answer, and the seconds that it takes.
fn timed<T>(mut work: impl FnMut() -> T) -> (T, f64) {
    let (started, mut passes) = (Instant::now(), 0.0);
    loop {
        let answer = black_box(work());
        passes += 1.0;
        if started.elapsed() >= LEAST_TIME {
            return (answer, started.elapsed().as_secs_f64() / passes);
        }
    }
}

/// Runs both engines on the same cases, and names the first on which they differ.
fn compare<Case: std::fmt::Debug, Answer: PartialEq>(
    count: u64,
    case: impl Fn(u64) -> Case,
    table: impl Fn(&Case) -> Answer,
    dp: impl Fn(&Case) -> Answer,
) -> Comparison {
    let (mut differences, mut table_seconds, mut dp_seconds) = (0, 0.0, 0.0);
    for first in (0..count).step_by(CHUNK as usize) {
        let cases: Vec<Case> = (first..count.min(first.saturating_add(CHUNK))).map(&case).collect();
        let (ours, seconds) = timed(|| cases.iter().map(&table).collect::<Vec<_>>());
        table_seconds += seconds;
        let (theirs, seconds) = timed(|| cases.iter().map(&dp).collect::<Vec<_>>());
        dp_seconds += seconds;
        for (case, _) in cases.iter().zip(ours.iter().zip(&theirs)).filter(|(_, (a, b))| a != b) {
            if differences == 0 {
                output::message(format_args!("The engines differ on {case:?}"));
            }
            differences += 1;
        }
    }
    let (table_per_second, dp_per_second) = (count as f64 / table_seconds, count as f64 / dp_seconds);
    Comparison { count, differences, table_per_second, dp_per_second, ratio: dp_seconds / table_seconds }
}

pub fn run(args: &Args) -> Result<()> {
    let hand = |number| {
        let wall = Wall::seeded(args.seed, number);
        let hand = Hand::new(wall.tiles().iter().copied().filter(|tile| !tile.is_special()).take(14), &[]);
        hand.and_then(|hand| hand.with_variant(Variant::STANDARD)).expect("14 tiles of a wall are a hand")
    };
    let hands = compare(args.hands, hand, Hand::distance, dp::distance);
    let [table, dp] = [Engine::Table, Engine::Dp].map(|engine| {
        let simulation = Simulation::new().with_engine(engine);
        move |wall: &Wall| simulation.play(wall.clone())
    });
    let games = compare(args.games, |number| Wall::seeded(args.seed, number), table, dp);
    let report = Report { agree: hands.differences + games.differences == 0, seed: args.seed, hands, games };
    if !report.agree {
        output::fail_at_end();
    }
    if args.json { output::print_json(&report) } else { output::print(text(&report)) }
}

fn text(report: &Report) -> String {
    let numbers =
        ["Compared", "Differ", "Table, a second", "DP, a second", "Ratio"].map(|name| (name, Align::Right));
    let mut table = Grid::new([("", Align::Left)].into_iter().chain(numbers));
    for (label, row) in [("Distances", &report.hands), ("Games, with logs", &report.games)] {
        let speeds = [row.table_per_second, row.dp_per_second].map(|speed| speed as u64);
        let counts = [row.count, row.differences].into_iter().chain(speeds).map(grouped);
        table.row([label.into()].into_iter().chain(counts).chain([format!("{:.0} x", row.ratio)]));
    }
    let verdict =
        if report.agree { "The engines agree on every hand and every game." } else { "The engines differ." };
    format!("{table}\n{verdict} Speeds are for one thread.\n")
}
