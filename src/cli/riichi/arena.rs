//! `riichi arena`

use super::outputs::{Files, finished};
use super::summary;
use super::table::TableArgs;
use crate::cli::output::Usage;
use crate::cli::runs::{Batch, count, seed_or_pick};
use crate::riichi::policy;
use crate::riichi::simulation::{Arena, SimulationError};
use anyhow::Result;

#[derive(clap::Args)]
pub struct Args {
    #[arg(help = format!("The challenger: {}, or a bot's NAME", policy::NAMES.join(", ")))]
    policy: String,
    /// The three opponents
    #[arg(long, value_name = "POLICY", default_value = "efficiency")]
    against: String,
    /// How many games to play: four on each set of walls
    #[arg(long, value_name = "N", default_value = "10000", value_parser = count)]
    games: u64,
    #[command(flatten)]
    batch: Batch,
    #[command(flatten)]
    files: Files,
    #[command(flatten)]
    table: TableArgs,
}

pub fn run(args: &Args) -> Result<()> {
    let games = args.batch.range(args.games)?;
    if !(games.start.is_multiple_of(4) && games.end.is_multiple_of(4)) {
        return Err(Usage(SimulationError::NotWholeSets.to_string()).into());
    }
    let rules = args.table.rules()?;
    let [challenger, against] = args.table.players([&args.policy, &args.against], rules)?;
    let seed = seed_or_pick(args.batch.seed);
    let (mut watcher, folder) = args.files.open(rules, seed, &[challenger.name(), against.name()], &games)?;
    let arena = Arena::new(rules, challenger, against)
        .on_illegal(args.table.on_illegal)
        .with_threads(args.batch.threads.into())
        .with_logs_for(folder.as_ref());
    let summary = finished(arena.run_watched(seed, games, |played| watcher.watch(played)), &mut watcher);
    watcher.finish(summary.next_game(), || summary::arena(&summary, args.batch.json))
}
