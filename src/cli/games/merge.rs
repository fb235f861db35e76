//! `merge`

use super::super::input;
use super::report;
use crate::simulation::{ArenaSummary, Summary};
use anyhow::{Context, Result, bail, ensure};
use encoding_rs_io::DecodeReaderBytesBuilder;
use std::io::Read;
use std::path::{Path, PathBuf};

/// A summary takes about 2 KB, so this is room for 30,000 in one file.
const MOST_BYTES: u64 = 64 << 20;
const EXPECTED: &str = "expected the output of `simulate --json` or `arena --json`";

#[derive(clap::Args)]
pub struct Args {
    /// Summaries from `simulate --json`, or from `arena --json` [default: standard input]
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Print the summary as JSON, which can be merged again
    #[arg(long)]
    json: bool,
}

enum Shard {
    Simulation(Box<Summary>),
    Arena(ArenaSummary),
}

#[derive(serde::Deserialize)]
#[serde(expecting = "a JSON object")]
struct Header {
    format: String,
}

pub fn run(args: &Args) -> Result<()> {
    let standard_input = [PathBuf::from("-")];
    let mut whole = None;
    for path in if args.files.is_empty() { &standard_input[..] } else { &args.files } {
        let (name, shards) = read(path)?;
        for shard in shards {
            let merged = match (&mut whole, shard) {
                (Some(Shard::Simulation(whole)), Shard::Simulation(shard)) => whole.merge(&shard),
                (Some(Shard::Arena(whole)), Shard::Arena(shard)) => whole.merge(&shard),
                (Some(_), _) => bail!("{name}: a simulation's summary and an arena's do not merge"),
                (None, shard) => {
                    whole = Some(shard);
                    Ok(())
                }
            };
            merged.with_context(|| format!("{name} does not merge with the summaries before it"))?;
        }
    }
    match whole.expect("every input has a summary") {
        Shard::Simulation(summary) => report::simulation(&summary, args.json),
        Shard::Arena(summary) => report::arena(&summary, args.json),
    }
}

/// The summaries in one file, which may hold several in a row.
fn read(path: &Path) -> Result<(String, Vec<Shard>)> {
    let (name, source) = input::open(Some(path), "JSON summaries")?;
    let mut text = Vec::new();
    let decoder = DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(source);
    decoder.take(MOST_BYTES + 1).read_to_end(&mut text).with_context(|| format!("cannot read {name}"))?;
    ensure!(text.len() as u64 <= MOST_BYTES, "{name} is larger than 64 MiB; {EXPECTED}");

    let mut shards = Vec::new();
    let mut headers = serde_json::Deserializer::from_slice(&text).into_iter::<Header>();
    loop {
        let start = headers.byte_offset();
        let Some(header) = headers.next() else { break };
        let format = header.map_err(|error| anyhow::anyhow!("{name}: {error}; {EXPECTED}"))?.format;
        let json = &text[start..headers.byte_offset()];
        let shard = match format.as_str() {
            "suitwise-simulation" => serde_json::from_slice(json).map(Shard::Simulation),
            "suitwise-arena" => serde_json::from_slice(json).map(Shard::Arena),
            _ => bail!("{name}: the format is {format:.40?}; {EXPECTED}"),
        };
        shards.push(shard.with_context(|| format!("{name}, summary {}", shards.len() + 1))?);
    }
    ensure!(!shards.is_empty(), "{name} is empty; {EXPECTED}");
    Ok((name, shards))
}
