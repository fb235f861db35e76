//! `wall`

use crate::cli::output;
use crate::cli::runs::{count, seed_or_pick};
use crate::game::Wall;

#[derive(clap::Args)]
pub struct Args {
    /// The seed [default: pick one, and report it]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// The game's number, from 0
    #[arg(long, value_name = "N", default_value = "0", value_parser = count)]
    game: u64,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    output::print(Wall::seeded(seed_or_pick(args.seed), args.game))
}
