//! `play`

mod check;

use super::setup::Seats;
use super::targets::header_of;
use super::walls::Walls;
use crate::cli::output::{self, Content, NewFile, Usage};
use crate::cli::runs::{check_target, count};
use crate::game::Wall;
use crate::record::Writer;
use anyhow::Result;
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub struct Args {
    /// A file of 148 tile names [default: standard input]
    #[arg(conflicts_with_all = ["seed", "game"])]
    file: Option<PathBuf>,
    /// Play a wall of this seed instead
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// Which of the seed's games, from 0 [default: 0]
    #[arg(long, value_name = "N", requires = "seed", value_parser = count)]
    game: Option<u64>,
    #[command(flatten)]
    seats: Seats,
    /// Also save the game to this file, which `replay` reads
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Print no log, but check this one, or - for standard input: explain its first wrong line, and exit with 1
    #[arg(long, value_name = "LOG", conflicts_with = "record")]
    check: Option<PathBuf>,
}

pub fn run(args: &Args) -> Result<()> {
    let input = args.seed.is_none().then(|| args.file.as_deref().unwrap_or(Path::new("-")));
    check_target("--record", args.record.as_deref(), &[("the wall", input)])?;
    if input == Some(Path::new("-")) && args.check.as_deref() == input {
        return Err(
            Usage("the wall and the log cannot both come from standard input; name a file".into()).into()
        );
    }
    let number = args.game.unwrap_or(0);
    let wall = match args.seed {
        Some(seed) => Wall::seeded(seed, number),
        None => Walls::open(input)?.only()?,
    };
    let simulation = args.seats.simulation();
    let log = simulation.play(wall)?;
    if let Some(path) = &args.check {
        return check::run(path, &log, simulation.players());
    }
    // The record comes first, since a closed pipe ends the program.
    if let Some(path) = &args.record {
        let header = header_of(&simulation).with_seed(args.seed);
        let mut record = Writer::new(NewFile::create(path, Content::Record)?, &header)?;
        record.write(number, &log)?;
        record.finish()?.commit()?;
    }
    output::print(log)
}
