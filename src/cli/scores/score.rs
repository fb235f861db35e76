//! `suitwise score`: what a hand is worth, and why.

use super::super::{options, output};
use super::args::{TableArgs, indicators, with_flags};
use super::{batch, report};
use crate::scoring::{Flag, ScoreError, score};
use crate::{Hand, Notation, Piece};
use anyhow::{Context, Result, bail};
use std::path::PathBuf;

/// The options about one win. In a batch, each line says these for itself.
const OF_ONE_WIN: [&str; 18] = [
    "hand",
    "win",
    "self_draw",
    "ura",
    "ippatsu",
    "last_tile",
    "rinshan",
    "chankan",
    "first_draw",
    "seat",
    "dealer",
    "round",
    "dora",
    "riichi",
    "double_riichi",
    "honba",
    "sticks",
    "json",
];

#[derive(clap::Args)]
pub struct Args {
    /// The hand with its melds and without the winning tile, such as '123m456p99s77z [789s]'
    #[arg(required_unless_present = "batch")]
    hand: Vec<String>,
    /// The winning tile
    #[arg(long, value_name = "TILE", required_unless_present = "batch")]
    win: Option<String>,
    /// Score a file of JSON Lines, or standard input, and print a line of JSON for each
    #[arg(long, value_name = "FILE", num_args = 0..=1, default_missing_value = "-")]
    #[arg(conflicts_with_all = OF_ONE_WIN)]
    batch: Option<PathBuf>,
    /// In a batch, answer a bad line with an error object, go on, and exit 1 at the end
    #[arg(long, conflicts_with_all = ["hand", "win"])]
    keep_going: bool,
    /// Print JSON
    #[arg(long)]
    json: bool,
    /// Read tiles in this notation only
    #[arg(long, value_name = "NAME", ignore_case = true)]
    #[arg(value_parser = options::one_of(Notation::ALL, Notation::name))]
    notation: Option<Notation>,
    #[command(flatten)]
    how: WinArgs,
    #[command(flatten)]
    table: TableArgs,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Circumstances")]
struct WinArgs {
    /// The winner drew the tile; otherwise it is a discard
    #[arg(long, visible_alias = "tsumo")]
    self_draw: bool,
    /// The win came within one turn of the riichi
    #[arg(long)]
    ippatsu: bool,
    /// The tile was the wall's last, or the discard after it
    #[arg(long)]
    last_tile: bool,
    /// The tile was the replacement for a kong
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
}

pub fn run(args: Args) -> Result<()> {
    let Args { notation, how, .. } = &args;
    let rules = args.table.rules();
    let Some(win) = &args.win else {
        return batch::run(args.batch.as_deref(), *notation, rules, args.keep_going);
    };
    let hand = Hand::parse(&args.hand.join(" "), *notation).context("the hand")?;
    let win = Piece::parse(win, *notation).context("--win")?;
    let ura = indicators(&how.ura, *notation).context("--ura")?;
    let circumstances = with_flags(
        args.table.circumstances(*notation)?.with_self_draw(how.self_draw).with_ura(&ura).context("--ura")?,
        [
            (Flag::Ippatsu, how.ippatsu),
            (Flag::LastTile, how.last_tile),
            (Flag::Rinshan, how.rinshan),
            (Flag::Chankan, how.chankan),
            (Flag::FirstDraw, how.first_draw),
        ],
    );
    let error = match score(&hand, win, &circumstances, rules) {
        Ok(score) if args.json => return output::print_json(&score),
        Ok(score) => return output::print(report::describe(&hand, win, &circumstances, &score)),
        Err(error) => error,
    };
    if args.json && error.answer().is_some() {
        output::print_json(&error)?;
    }
    match error {
        ScoreError::NotWinning(_) if hand.waits().is_empty() => bail!("{error}, which is not ready"),
        ScoreError::NotWinning(_) => bail!("{error}, which waits on {}", hand.waits()),
        _ => bail!(error),
    }
}
