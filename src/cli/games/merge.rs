//! `merge`

use super::super::input;
use super::report;
use crate::cli::riichi::summary as riichi_report;
use crate::riichi::simulation as riichi;
use crate::simulation::{ArenaSummary, MergeError, Summary};
use anyhow::{Context, Result, bail, ensure};
use encoding_rs_io::DecodeReaderBytesBuilder;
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

enum Shard {
    Simulation(Box<Summary>),
    Arena(ArenaSummary),
    RiichiSimulation(Box<riichi::Summary>),
    RiichiArena(Box<riichi::ArenaSummary>),
}

impl Shard {
    /// `None` for a summary of another kind.
    fn merge(&mut self, other: &Self) -> Option<Result<(), MergeError>> {
        Some(match (self, other) {
            (Self::Simulation(whole), Self::Simulation(shard)) => whole.merge(shard),
            (Self::Arena(whole), Self::Arena(shard)) => whole.merge(shard),
            (Self::RiichiSimulation(whole), Self::RiichiSimulation(shard)) => whole.merge(shard),
            (Self::RiichiArena(whole), Self::RiichiArena(shard)) => whole.merge(shard),
            _ => return None,
        })
    }

    const fn kind(&self) -> &'static str {
        match self {
            Self::Simulation(_) => "a simulation",
            Self::Arena(_) => "an arena",
            Self::RiichiSimulation(_) => "a riichi simulation",
            Self::RiichiArena(_) => "a riichi arena",
        }
    }
}

#[derive(serde::Deserialize)]
#[serde(expecting = "a JSON object")]
struct Header {
    format: String,
}

pub fn run(args: &Args) -> Result<()> {
    let standard_input = [PathBuf::from("-")];
    let mut whole: Option<Shard> = None;
    for path in if args.files.is_empty() { &standard_input[..] } else { &args.files } {
        let (name, shards) = read(path)?;
        for shard in shards {
            let Some(whole) = &mut whole else {
                whole = Some(shard);
                continue;
            };
            let Some(merged) = whole.merge(&shard) else {
                bail!("{name}: {}'s summary and {}'s do not merge", whole.kind(), shard.kind());
            };
            merged.with_context(|| format!("{name} does not merge with the summaries before it"))?;
        }
    }
    match whole.expect("every input has a summary") {
        Shard::Simulation(summary) => report::simulation(&summary, args.json),
        Shard::Arena(summary) => report::arena(&summary, args.json),
        Shard::RiichiSimulation(summary) => riichi_report::simulation(&summary, args.json),
        Shard::RiichiArena(summary) => riichi_report::arena(&summary, args.json),
    }
}

/// The summaries in one file, which may hold several in a row.
fn read(path: &Path) -> Result<(String, Vec<Shard>)> {
    let (name, source) = input::open(Some(path), "JSON summaries")?;
    let mut text = Vec::new();
    let decoder = DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(source);
    decoder.take(MOST_BYTES + 1).read_to_end(&mut text).with_context(|| format!("cannot read {name}"))?;
    ensure!(text.len() as u64 <= MOST_BYTES, "{name} is larger than 512 MiB; {EXPECTED}");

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
            "suitwise-riichi-simulation" => serde_json::from_slice(json).map(Shard::RiichiSimulation),
            "suitwise-riichi-arena" => serde_json::from_slice(json).map(Shard::RiichiArena),
            _ => bail!("{name}: the format is {format:.40?}; {EXPECTED}"),
        };
        shards.push(shard.with_context(|| format!("{name}, summary {}", shards.len() + 1))?);
    }
    ensure!(!shards.is_empty(), "{name} is empty; {EXPECTED}");
    Ok((name, shards))
}
