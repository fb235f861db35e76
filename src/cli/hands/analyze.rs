//! `suitwise analyze`

use super::super::options::one_of;
use super::super::output;
use super::super::scores::args::TableArgs;
use super::super::scores::waits::{self, Wait};
use super::reader::HandOptions;
use super::report::Report;
use crate::analysis::Analysis;
use crate::{Form, Notation, Piece, TileCounts};
use anyhow::{Context, Result, bail};

#[derive(clap::Args)]
#[command(after_help = "Example: suitwise analyze 3467m23468p11s557z --seen 25m7z")]
pub struct Args {
    /// A hand of 13 or 14 tiles, less three for each meld
    #[arg(value_name = "HAND", required = true)]
    words: Vec<String>,
    /// Tiles that are visible outside the hand, such as discards and other players' melds; --dora counts too
    #[arg(long, value_name = "TILES")]
    seen: Vec<String>,
    /// A tile that another player has just discarded: show the claims that help. Leave it out of --seen
    #[arg(long, value_name = "TILE")]
    offer: Option<String>,
    /// Print JSON, with tiles in canonical notation
    #[arg(long)]
    json: bool,
    /// Print tiles in this notation
    #[arg(long, value_name = "NAME", default_value = "mpsz", conflicts_with = "json", ignore_case = true,
        value_parser = one_of(Notation::ALL, Notation::name))]
    print_as: Notation,
    #[command(flatten)]
    options: HandOptions,
    #[command(flatten)]
    table: TableArgs,
}

#[derive(serde::Serialize)]
struct Answer<'a> {
    #[serde(flatten)]
    analysis: &'a Analysis,
    wait_values: &'a [Wait],
}

pub fn run(args: &Args) -> Result<()> {
    let reader = args.options.reader(Form::ALL);
    let hand = reader.read(&args.words.join(" "))?;
    let mut seen = TileCounts::parse(&args.seen.join(" "), reader.notation).context("--seen")?;
    hand.unseen(&seen).context("--seen and the hand together")?;
    let circumstances = args.table.circumstances(reader.notation)?;
    for &indicator in circumstances.dora() {
        seen.add(indicator).context("--dora and --seen together")?;
    }
    hand.unseen(&seen).context("--dora")?;
    let analysis = match &args.offer {
        None => Analysis::new(&hand, &seen)?,
        Some(_) if hand.must_discard() => {
            bail!("--offer: {hand} must discard first; expected one tile fewer")
        }
        Some(text) => {
            let piece = Piece::parse(text, reader.notation).context("--offer")?;
            Analysis::on_offer(&hand, &seen, piece).context("--offer")?
        }
    };
    let waits = &waits::of(&analysis, &circumstances, args.table.rules())?;
    if args.json {
        output::print_json(&Answer { analysis: &analysis, wait_values: waits })
    } else {
        output::print(Report {
            analysis: &analysis,
            waits,
            circumstances: &circumstances,
            notation: args.print_as,
        })
    }
}
