//! `riichi play`

use super::table::Seats;
use crate::cli::output::{self, Reported};
use crate::cli::runs::figures::counted;
use crate::cli::runs::{INTERRUPTED_STATUS, count, interrupted, listen, seed_or_pick};
use crate::riichi::simulation::write_log;
use anyhow::Result;
use std::io::Write;

#[derive(clap::Args)]
pub struct Args {
    /// The seed of the walls [default: pick one, and report it]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// Which of the seed's games, from 0
    #[arg(long, value_name = "N", default_value = "0", value_parser = count)]
    game: u64,
    #[command(flatten)]
    seats: Seats,
}

pub fn run(args: &Args) -> Result<()> {
    let rules = args.seats.table.rules()?;
    let (simulation, mut events) = (args.seats.simulation(rules)?, Vec::new());
    // A signal must leave the time to end the bots.
    if args.seats.table.has_bots() {
        listen()?;
    }
    let played = simulation.play(seed_or_pick(args.seed), args.game, |step| events.extend_from_slice(step));

    // The log of a game that broke off shows what led to that.
    let mut out = output::stdout();
    let printed = write_log(&mut out, &events, None, rules).and_then(|()| out.flush());
    if played.is_err() && interrupted() {
        return Err(Reported(INTERRUPTED_STATUS).into());
    }
    for (seat, result) in played?.seats().iter().enumerate().filter(|(_, result)| result.replaced > 0) {
        output::message(format_args!(
            "warning: replaced {} of seat {seat}",
            counted(result.replaced.into(), "illegal answer")
        ));
    }
    Ok(printed?)
}
