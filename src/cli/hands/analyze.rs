//! `suitwise analyze`

use super::reader::HandOptions;
use super::report::Report;
use crate::Notation;
use crate::cli::options::one_of;
use crate::cli::output;
use crate::cli::scores::args::{LanguageArgs, TableArgs, reported};
use crate::cli::scores::batch::BatchArgs;
use crate::query::{self, Request};
use anyhow::Result;

#[derive(clap::Args, serde::Serialize)]
#[command(after_help = "Example: suitwise analyze 3467m23468p11s557z --seen 25m7z")]
pub struct Args {
    /// A hand of 13 or 14 tiles, less three for each meld. A tile after + is on offer
    #[arg(required_unless_present = "batch")]
    hand: Vec<String>,
    /// Other tiles that are visible outside the hand, such as other players' discards and melds. Those of --dora,
    /// --discards and --against count as seen already
    #[arg(long, value_name = "TILES")]
    seen: Vec<String>,
    /// The player's own discards, claimed ones included: show furiten
    #[arg(long, value_name = "TILES")]
    discards: Vec<String>,
    /// One other player's discards: show how safe each tile is against them
    #[arg(long, value_name = "TILES")]
    against: Option<String>,
    /// A tile that another player has just discarded: show the claims that help. Leave it out of --seen
    #[arg(long, value_name = "TILE", conflicts_with = "batch")]
    offer: Option<String>,
    /// The turn, from 1 to 18: add the columns of `chances`, and rank the discards by expected score
    #[arg(long, value_name = "T", allow_negative_numbers = true)]
    turn: Option<u32>,
    /// With --turn, as for `chances`: how many tiles more than the fewest the hand may take in
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    detour: Option<u32>,
    /// With --turn, as for `chances`: a closed hand stays silent when it is ready
    #[arg(long, conflicts_with_all = ["riichi", "double_riichi"])]
    no_riichi: bool,
    /// Print JSON, with tiles in canonical notation
    #[arg(long)]
    #[serde(skip)]
    json: bool,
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
    #[command(flatten)]
    #[serde(flatten)]
    options: HandOptions,
    #[command(flatten)]
    #[serde(flatten)]
    table: TableArgs,
}

pub fn run(args: &Args) -> Result<()> {
    let request = Request::of_options(args);
    if args.batch.given() {
        return args.batch.run(&request, vec![query::analyze]);
    }
    let answer = query::analyze(&request).map_err(reported)?;
    answer.notes.iter().for_each(|note| output::message(format_args!("note: {note}")));
    if args.json { output::print_json(&answer) } else { output::print(Report::new(&answer, args.print_as)) }
}
