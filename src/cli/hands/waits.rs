//! `suitwise waits`

use super::reader::HandOptions;
use crate::cli::input::Lines;
use crate::cli::options::one_of;
use crate::cli::output::{self, Usage};
use crate::{Form, Notation, Suit, Tile, TileSet};
use anyhow::{Result, bail};
use std::io::Write;
use std::path::Path;

#[derive(clap::Args)]
#[command(
    override_usage = "suitwise waits [OPTIONS] <HAND>\n       suitwise waits [OPTIONS] --uva [FILE]",
    after_help = "Example: suitwise waits 1112345678999m"
)]
pub struct Args {
    /// A hand of 13 tiles, less three for each meld; with --uva, a file
    #[arg(value_name = "HAND", required_unless_present = "uva")]
    words: Vec<String>,
    /// Solve UVa 11210: read its input from FILE or standard input; only the standard form wins
    #[arg(long)]
    uva: bool,
    /// Print tiles in this notation
    #[arg(long, value_name = "NAME", default_value = "mpsz", conflicts_with = "uva", ignore_case = true,
        value_parser = one_of(Notation::ALL, Notation::name))]
    print_as: Notation,
    #[command(flatten)]
    options: HandOptions,
}

pub fn run(args: &Args) -> Result<()> {
    if args.uva {
        return uva(args);
    }
    let hand = args.options.reader(Form::ALL).read(&args.words.join(" "))?;
    if hand.must_discard() {
        bail!(
            "{hand}: a hand that must discard has no waits; expected one tile fewer, or `suitwise analyze` \
             for the waits after each discard"
        );
    }
    match hand.waits() {
        TileSet::EMPTY => output::print("not ready\n"),
        waits => output::print(format_args!("{}\n", args.print_as.display(waits))),
    }
}

fn uva(args: &Args) -> Result<()> {
    if args.words.len() > 1 {
        bail!(Usage(format!("--uva reads one file, but {} were given", args.words.len())));
    }
    let reader = args.options.reader(&[Form::Standard]);
    let mut lines = Lines::open(args.words.first().map(Path::new), "hands of 13 tiles, then 0,")?;
    let (mut out, mut case) = (output::stdout(), 0_u64);
    while let Some(line) = lines.next_or_wait(|| out.flush())? {
        if matches!(line.bare(), "0" | "０") {
            return Ok(out.flush()?);
        }
        let hand = reader.read(line.text).map_err(|error| line.error(error))?;
        let tiles = hand.size() + 3 * hand.melds().len();
        if tiles != 13 {
            return Err(
                line.error(format_args!("{}: {tiles} tiles; expected 13", hand.display(Notation::Uva)))
            );
        }
        case += 1;
        match hand.waits() {
            TileSet::EMPTY => writeln!(out, "Case {case}: Not ready")?,
            waits => writeln!(out, "Case {case}: {}", Notation::Uva.display(in_uva_order(waits)))?,
        }
    }
    if case == 0 {
        output::message(format_args!("warning: {} holds no hands", lines.name()));
    }
    Ok(out.flush()?)
}

fn in_uva_order(tiles: TileSet) -> impl Iterator<Item = Tile> + Clone {
    let honours = [Tile::EAST, Tile::SOUTH, Tile::WEST, Tile::NORTH, Tile::RED, Tile::GREEN, Tile::WHITE];
    let suits = [Suit::Circles, Suit::Bamboo, Suit::Characters].into_iter().flat_map(TileSet::of_suit);
    suits.chain(honours).filter(move |&tile| tiles.contains(tile))
}
