//! `riichi arena`

use super::outputs::{Files, finished};
use super::summary;
use super::table::TableArgs;
use crate::cli::output::Usage;
use crate::cli::runs::{Batch, count, seed_or_pick};
use crate::riichi::policy;
use crate::riichi::simulation::Arena;
use anyhow::Result;

#[derive(clap::Args)]
pub struct Args {
    #[arg(help = format!("The challenger: {}, or a bot's NAME", policy::NAMES.join(", ")))]
    policy: String,
    /// The opponents
    #[arg(long, value_name = "POLICY", default_value = "efficiency")]
    against: String,
    /// How many games to play: one in each seat of each set of walls [default: 10000, or 9000 for three players]
    #[arg(long, value_name = "N", value_parser = count)]
    games: Option<u64>,
    #[command(flatten)]
    batch: Batch,
    #[command(flatten)]
    files: Files,
    #[command(flatten)]
    table: TableArgs,
}

pub fn run(args: &Args) -> Result<()> {
    let rules = args.table.rules()?;
    let games =
        args.batch.range(args.games.unwrap_or(if rules.seats().is_three() { 9000 } else { 10_000 }))?;
    Arena::check_range(rules.seats(), &games).map_err(|error| Usage(error.to_string()))?;
    let [challenger, against] =
        args.table.players(&[&args.policy, &args.against], rules)?.try_into().expect("there are two");
    let seed = seed_or_pick(args.batch.seed);
    let (mut watcher, folder) = args.files.open(rules, seed, &[challenger.name(), against.name()], &games)?;
    let arena = Arena::new(rules, challenger, against)
        .on_illegal(args.table.on_illegal)
        .with_threads(args.batch.threads.into())
        .with_logs_for(folder.as_ref());
    let summary = finished(arena.run_watched(seed, games, |played| watcher.watch(played)), &mut watcher);
    watcher.finish(summary.next_game(), || summary::arena(&summary, args.batch.json))
}
