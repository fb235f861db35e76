//! `suitwise score`: what a hand is worth, and why.

use super::args::{LanguageArgs, TableArgs, reported, winds};
use super::batch::BatchArgs;
use crate::Notation;
use crate::cli::layout::{BOLD, styled};
use crate::cli::{options, output};
use crate::query::{self, Request};
use crate::scoring::Wind;
use anyhow::{Result, bail};
use std::fmt;

/// The options about one win. In a batch, each line says these for itself.
#[rustfmt::skip]
const OF_ONE_WIN: [&str; 22] = [
    "win", "self_draw", "ron", "ura", "ippatsu", "last_tile", "haitei", "houtei", "rinshan", "chankan",
    "first_draw", "liable", "seat", "dealer", "round", "dora", "riichi", "double_riichi", "norths", "honba",
    "sticks", "json",
];

#[derive(clap::Args, serde::Serialize)]
#[command(mut_arg("batch", |batch| batch.conflicts_with_all(OF_ONE_WIN)))]
pub struct Args {
    /// The hand with its melds, such as '123m456p99s77z [789s]'. It may end in + and the winning tile
    #[arg(required_unless_present = "batch")]
    hand: Vec<String>,
    /// The winning tile: one more than a hand of 13, or one of a hand of 14
    #[arg(long, value_name = "TILE")]
    win: Option<String>,
    /// Three play: no 2m to 8m, no chows, and nobody pays the fourth player's share
    #[arg(long)]
    three_player: bool,
    #[command(flatten)]
    #[serde(skip)]
    batch: BatchArgs,
    /// Print JSON
    #[arg(long)]
    #[serde(skip)]
    json: bool,
    #[command(flatten)]
    #[serde(flatten)]
    language: LanguageArgs,
    /// Read tiles in this notation only
    #[arg(long, value_name = "NAME", ignore_case = true)]
    #[arg(value_parser = options::one_of(Notation::KNOWN, Notation::name))]
    notation: Option<Notation>,
    #[command(flatten)]
    #[serde(flatten)]
    how: WinArgs,
    #[command(flatten)]
    #[serde(flatten)]
    table: TableArgs,
}

#[derive(clap::Args, serde::Serialize)]
#[command(next_help_heading = "Circumstances")]
struct WinArgs {
    /// The winner drew the tile
    #[arg(long, visible_alias = "tsumo")]
    self_draw: bool,
    /// The tile was a discard, as it is by default
    #[arg(long, conflicts_with_all = ["self_draw", "haitei"])]
    ron: bool,
    /// The win came within one turn of the riichi
    #[arg(long)]
    ippatsu: bool,
    /// The tile was the wall's last, or the discard after it
    #[arg(long)]
    last_tile: bool,
    /// The same as --last-tile --self-draw
    #[arg(long)]
    haitei: bool,
    /// The same as --last-tile --ron
    #[arg(long, conflicts_with_all = ["self_draw", "haitei"])]
    houtei: bool,
    /// The tile was the replacement for a kong or an extracted north
    #[arg(long)]
    rinshan: bool,
    /// The tile was robbed from a kong
    #[arg(long)]
    chankan: bool,
    /// The win came on the first draw, or on a discard before it
    #[arg(long)]
    first_draw: bool,
    /// The ura dora indicators
    #[arg(long, value_name = "TILES")]
    ura: Vec<String>,
    /// The seat that fed a yakuman's last set. Leave it out if that player also discarded the winning tile
    #[arg(long, visible_alias = "pao", value_name = "WIND", value_parser = winds(), hide_possible_values = true)]
    liable: Option<Wind>,
}

pub fn run(args: &Args) -> Result<()> {
    let request = Request::of_options(args);
    if args.batch.given() {
        return args.batch.run(&request, vec![query::score]);
    }
    let answer = query::score(&request).map_err(reported)?;
    if answer.result().is_err() {
        output::fail_at_end();
    }
    if args.json {
        output::print_json(&answer)?;
    }
    match answer.result() {
        Err(_) => bail!("{answer}"),
        Ok(_) if args.json => Ok(()),
        Ok(_) => output::print(format_args!(
            "{}\n",
            fmt::from_fn(|f| answer.explain(f, |text| styled(BOLD, text)))
        )),
    }
}
