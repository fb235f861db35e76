//! `riichi simulate`

use super::outputs::{Files, finished};
use super::summary;
use super::table::Seats;
use crate::cli::runs::{Batch, count, seed_or_pick};
use anyhow::Result;

#[derive(clap::Args)]
pub struct Args {
    /// How many games to play
    #[arg(long, value_name = "N", default_value = "10000", value_parser = count)]
    games: u64,
    #[command(flatten)]
    batch: Batch,
    #[command(flatten)]
    files: Files,
    #[command(flatten)]
    seats: Seats,
}

pub fn run(args: &Args) -> Result<()> {
    let rules = args.seats.table.rules()?;
    let (simulation, games) = (args.seats.simulation(rules)?, args.batch.range(args.games)?);
    let seed = seed_or_pick(args.batch.seed);
    let (mut watcher, folder) = args.files.open(rules, seed, &simulation.names(), &games)?;
    let simulation = simulation.with_threads(args.batch.threads.into()).with_logs_for(folder.as_ref());
    let summary = finished(simulation.run_watched(seed, games, |played| watcher.watch(played)), &mut watcher);
    watcher.finish(summary.next_game(), || summary::simulation(&summary, args.batch.json))
}
