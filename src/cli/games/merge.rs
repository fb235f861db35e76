//! `merge`

use super::report;
use crate::cli::input;
use crate::cli::riichi::summary as riichi_report;
use crate::summaries::AnySummary;
use anyhow::{Context, Result, anyhow, ensure};
use encoding_rs_io::DecodeReaderBytesBuilder;
use serde_json::value::RawValue;
use std::io::Read;
use std::path::{Path, PathBuf};

/// A summary takes from 2 to 10 KB, so this is room for 50,000 or more in one file.
const MOST_BYTES: u64 = 512 << 20;
const EXPECTED: &str = "expected the output of `simulate --json` or `arena --json`";

#[derive(clap::Args)]
pub struct Args {
    /// Summaries from `simulate --json`, or from `arena --json`, of either game [default: standard input]
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Print the summary as JSON, which can be merged again
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args) -> Result<()> {
    let standard_input = [PathBuf::from("-")];
    let mut whole: Option<AnySummary> = None;
    for path in if args.files.is_empty() { &standard_input[..] } else { &args.files } {
        let (name, shards) = read(path)?;
        for shard in shards {
            let Some(whole) = &mut whole else {
                whole = Some(shard);
                continue;
            };
            whole
                .merge(&shard)
                .with_context(|| format!("{name} does not merge with the summaries before it"))?;
        }
    }
    match whole.expect("every input has a summary") {
        AnySummary::Simulation(summary) => report::simulation(&summary, args.json),
        AnySummary::Arena(summary) => report::arena(&summary, args.json),
        AnySummary::RiichiSimulation(summary) => riichi_report::simulation(&summary, args.json),
        AnySummary::RiichiArena(summary) => riichi_report::arena(&summary, args.json),
    }
}

/// The summaries in one file, which may hold several in a row.
fn read(path: &Path) -> Result<(String, Vec<AnySummary>)> {
    let (name, source) = input::open(Some(path), "JSON summaries")?;
    let mut text = Vec::new();
    let decoder = DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(source);
    decoder.take(MOST_BYTES + 1).read_to_end(&mut text).with_context(|| format!("cannot read {name}"))?;
    ensure!(text.len() as u64 <= MOST_BYTES, "{name} is larger than 512 MiB; {EXPECTED}");

    let mut shards = Vec::new();
    for json in serde_json::Deserializer::from_slice(&text).into_iter::<&RawValue>() {
        let shard = json.and_then(|json| AnySummary::from_json(json.get()));
        shards.push(
            shard.map_err(|error| anyhow!("{name}, summary {}: {error}; {EXPECTED}", shards.len() + 1))?,
        );
    }
    ensure!(!shards.is_empty(), "{name} is empty; {EXPECTED}");
    Ok((name, shards))
}
