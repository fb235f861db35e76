//! `suitwise chances`

mod plot;
mod report;

use super::options::one_of;
use super::output;
use super::scores::args::{LanguageArgs, RuleArgs, SeatArgs, reported};
use super::scores::batch::BatchArgs;
use crate::Notation;
use crate::chances::Solver;
use crate::query::{self, Request};
use anyhow::Result;
use report::Report;
use std::num::NonZero;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Rank the discards by expected score, with each one's chance of being ready and of winning
    Chances(Args),
}

#[derive(clap::Args, serde::Serialize)]
#[command(after_help = "Example: suitwise chances 234467m2356p3378s --turn 6 --dora 1m")]
pub struct Args {
    /// A hand of 13 or 14 tiles, less three for each meld, and its melds
    #[arg(required_unless_present = "batch")]
    hand: Vec<String>,
    /// The turn, from 1 to 18; 18 less this many draws are to come [default: 1]
    #[arg(long, value_name = "T", allow_negative_numbers = true)]
    turn: Option<u32>,
    /// How many tiles more than the fewest the hand may take in, from 0 to 4. Each costs about 30 times the
    /// time [default: 2 up to 1-shanten, 1 up to 3-shanten, else 0]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    detour: Option<u32>,
    /// A closed hand stays silent when it is ready, and may change its wait
    #[arg(long)]
    no_riichi: bool,
    /// Set the numbers for staying silent beside those for riichi, as the text does for a ready hand anyway
    #[arg(long, conflicts_with = "no_riichi")]
    compare_riichi: bool,
    /// Three players: no 2m to 8m, and a drawn north is extracted
    #[arg(long)]
    three_player: bool,
    /// With --three-player, the norths that the player has extracted
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    norths: Option<u32>,
    /// Other tiles that are visible outside the hand. Those of --dora and --discards count as seen already
    #[arg(long, value_name = "TILES")]
    seen: Vec<String>,
    /// The player's own discards. They only count as seen: a self-draw knows no furiten
    #[arg(long, value_name = "TILES")]
    discards: Vec<String>,
    /// Follow the model's play on N really shuffled walls, and show the true rates
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    play_out: Option<u32>,
    /// The seed of those walls [default: 0]
    #[arg(long, value_name = "S", allow_negative_numbers = true)]
    seed: Option<u32>,
    /// Print JSON, with tiles in canonical notation
    #[arg(long)]
    #[serde(skip)]
    json: bool,
    /// Add the explanation to JSON; the text always has it
    #[arg(long)]
    explain: bool,
    /// Add the numbers for each later turn to JSON; the text plots them
    #[arg(long)]
    by_turn: bool,
    /// Read tiles in this notation only
    #[arg(long, value_name = "NAME", ignore_case = true, value_parser = one_of(Notation::KNOWN, Notation::name))]
    notation: Option<Notation>,
    /// Print tiles in this notation
    #[arg(long, value_name = "NAME", default_value = "mpsz", conflicts_with_all = ["json", "batch"], ignore_case = true,
        value_parser = one_of(Notation::ALL, Notation::name))]
    #[serde(skip)]
    print_as: Notation,
    #[command(flatten)]
    #[serde(flatten)]
    language: LanguageArgs,
    #[command(flatten)]
    #[serde(skip)]
    batch: BatchArgs,
    /// How many threads answer a batch, at most 1024; 0 is one for each core
    #[arg(long, value_name = "T", default_value = "0", value_parser = clap::value_parser!(u16).range(..=1024))]
    #[serde(skip)]
    threads: u16,
    #[command(flatten)]
    #[serde(flatten)]
    seat: SeatArgs,
    #[command(flatten)]
    #[serde(flatten)]
    rules: RuleArgs,
}

impl Command {
    pub fn run(self) -> Result<()> {
        let Self::Chances(args) = self;
        let mut request = Request::of_options(&args);
        if args.batch.given() {
            let threads = match args.threads {
                0 => std::thread::available_parallelism().map_or(1, NonZero::get),
                threads => threads.into(),
            };
            let answerer =
                |mut solver| move |request: &_| query::chances_with(request, &mut solver, &mut || false);
            return args.batch.run(&request, (0..threads).map(|_| answerer(Solver::new())).collect());
        }
        if !args.json {
            request = request.with("explain", true).with("by_turn", true);
        }
        let answer = query::chances(&request).map_err(reported)?;
        answer.notes.iter().for_each(|note| output::message(format_args!("note: {note}")));
        if args.json { output::print_json(&answer) } else { output::print(Report(&answer, args.print_as)) }
    }
}
