//! `simulate`

use super::files::Files;
use super::report;
use super::setup::Seats;
use super::targets::header_of;
use super::walls::Walls;
use crate::cli::runs::{Batch, Span, Watcher, count, interrupted, seed_or_pick};
use crate::game::Wall;
use crate::simulation::{Played, Simulation, Summary};
use anyhow::{Result, bail, ensure};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

const DEFAULT_GAMES: u64 = 1_000_000;

#[derive(clap::Args)]
pub struct Args {
    /// How many games to play [default: a million, or all the given walls]
    #[arg(long, value_name = "N", value_parser = count)]
    games: Option<u64>,
    /// Play the walls in this file, or - for standard input; each 148 names are one wall
    #[arg(long, value_name = "FILE", conflicts_with = "seed")]
    walls: Option<PathBuf>,
    #[command(flatten)]
    seats: Seats,
    #[command(flatten)]
    batch: Batch,
    #[command(flatten)]
    files: Files,
}

pub fn run(args: &Args) -> Result<()> {
    args.files.check(args.walls.as_deref())?;
    let simulation =
        args.seats.simulation().with_threads(args.batch.threads.into()).with_logs(args.files.needs_logs());
    let games = args.games.or(args.walls.is_none().then_some(DEFAULT_GAMES));
    let end = games.map(|games| args.batch.range(games)).transpose()?.map(|range| range.end);
    let first = args.batch.first_game;

    let seed = args.walls.is_none().then(|| seed_or_pick(args.batch.seed));
    let mut watcher =
        args.files.watcher(&header_of(&simulation).with_seed(seed), Span { seed, first_game: first, end })?;
    let summary = match (&args.walls, seed) {
        (Some(path), _) => given_walls(&simulation, path, first, end, &mut watcher)?,
        (None, seed) => {
            let (seed, end) = (seed.expect("a run without walls has a seed"), end.unwrap_or(first));
            simulation.run_watched(seed, first..end, |played| watcher.watch(played))?
        }
    };
    watcher.finish(summary.next_game(), || report::simulation(&summary, args.batch.json))
}

fn given_walls(
    simulation: &Simulation,
    path: &Path,
    first: u64,
    end: Option<u64>,
    watcher: &mut Watcher<Played>,
) -> Result<Summary> {
    // Reading has a thread of its own, so that Ctrl-C is heard while the input is silent.
    let (sender, receiver) = mpsc::sync_channel(1 << 12);
    let path = path.to_owned();
    std::thread::Builder::new().spawn(move || {
        if let Err(error) = read(&path, first, end, |wall| sender.send(Ok(wall)).is_ok()) {
            let _ = sender.send(Err(error));
        }
    })?;
    let mut failure = None;
    let walls = std::iter::from_fn(|| {
        while !interrupted() {
            match receiver.recv_timeout(Duration::from_millis(50)) {
                Ok(wall) => return wall.map_err(|error| failure = Some(error)).ok(),
                Err(RecvTimeoutError::Disconnected) => break,
                Err(RecvTimeoutError::Timeout) => {}
            }
        }
        None
    });
    // A pipe gives its walls only once, so after Ctrl-C those that were taken are still played.
    let mut summary = simulation.run_walls(first, walls, |played| watcher.write(played))?;
    // Ctrl-C also ends whatever was writing the walls, perhaps in the middle of one.
    if interrupted() && end != Some(first + summary.games()) {
        summary.cut_short(first);
    }
    match failure {
        Some(error) if summary.next_game().is_none() => Err(error),
        _ => Ok(summary),
    }
}

/// Hands the walls numbered from `first` to before `end` to `each`, for as long as it wants more.
fn read(path: &Path, first: u64, end: Option<u64>, mut each: impl FnMut(Wall) -> bool) -> Result<()> {
    let mut walls = Walls::open(Some(path))?;
    for number in 0..end.unwrap_or(u64::MAX) {
        let Some(wall) = walls.next()? else {
            let name = walls.name();
            if let Some(end) = end {
                bail!("{name} holds {number} walls; expected {end}, for --first-game and --games");
            }
            ensure!(
                number >= first,
                "{name} holds {number} walls; expected at least {first}, for --first-game"
            );
            break;
        };
        if number >= first && !each(wall) {
            break;
        }
    }
    Ok(())
}
