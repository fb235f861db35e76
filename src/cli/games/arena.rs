//! `arena`

use super::files::Files;
use super::report;
use super::setup::{EngineArg, policy_name};
use crate::cli::output::Usage;
use crate::cli::runs::{Batch, Span, count, seed_or_pick};
use crate::game::Player;
use crate::record::Header;
use crate::simulation::{Arena, SimulationError};
use anyhow::Result;

#[derive(clap::Args)]
pub struct Args {
    /// The challenger
    #[arg(value_parser = policy_name(), ignore_case = true)]
    policy: Player,
    /// The three opponents
    #[arg(long, value_name = "POLICY", default_value = "contest", value_parser = policy_name(), ignore_case = true)]
    against: Player,
    /// How many games to play: four on each wall
    #[arg(long, value_name = "N", default_value = "100000", value_parser = count)]
    games: u64,
    #[command(flatten)]
    batch: Batch,
    #[command(flatten)]
    engine: EngineArg,
    #[command(flatten)]
    files: Files,
}

pub fn run(args: &Args) -> Result<()> {
    args.files.check(None)?;
    let games = args.batch.range(args.games)?;
    if !(games.start.is_multiple_of(4) && games.end.is_multiple_of(4)) {
        return Err(Usage(SimulationError::NotWholeWalls.to_string()).into());
    }
    let arena = Arena::new(args.policy.clone(), args.against.clone())
        .with_engine(args.engine.engine)
        .with_threads(args.batch.threads.into())
        .with_logs(args.files.needs_logs());
    let seed = seed_or_pick(args.batch.seed);

    let header = Header::arena(args.policy.name(), args.against.name()).with_seed(Some(seed));
    let mut watcher = args.files.watcher(&header, Span::seeded(seed, &games))?;
    let summary = arena.run_watched(seed, games, |played| watcher.watch(played))?;
    watcher.finish(summary.next_game(), || report::arena(&summary, args.batch.json))
}
