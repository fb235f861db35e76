//! `riichi bot`

use super::rules::RulesArgs;
use super::weights::WeightsArgs;
use crate::cli::input;
use crate::cli::output;
use crate::riichi::bot::{MOST_LINE_BYTES, Responder};
use crate::riichi::{Seat, policy};
use anyhow::{Context, Result};
use clap::builder::PossibleValuesParser;
use encoding_rs_io::DecodeReaderBytesBuilder;
use std::io::{BufRead, BufReader, Read, Write};

#[derive(clap::Args)]
pub struct Args {
    /// The bot's seat, from 0 to 3 [default: the `id` of each `start_game`]
    #[arg(value_parser = clap::value_parser!(u8).range(..4))]
    seat: Option<u8>,
    /// Exit after `end_game`, as Akagi wants a bot to
    #[arg(long)]
    one_game: bool,
    /// Who plays
    #[arg(long, default_value = "expert", value_parser = PossibleValuesParser::new(policy::NAMES), ignore_case = true)]
    policy: String,
    #[command(flatten)]
    weights: WeightsArgs,
    #[command(flatten)]
    rules: RulesArgs,
}

pub fn run(args: &Args) -> Result<()> {
    let seat = args.seat.map(|seat| Seat::ALL[usize::from(seat)]);
    let policy = match &args.weights.weights {
        None => policy::named(&args.policy)?,
        Some(_) if args.policy.eq_ignore_ascii_case("expert") => Box::new(args.weights.expert()?),
        Some(_) => return Err(output::Usage("--weights are for --policy expert alone".into()).into()),
    };
    let mut responder = Responder::new(policy, args.rules.rules()?, seat);
    let (name, source) = input::open(None, "MJAI events")?;
    let mut source =
        BufReader::new(DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(source));
    let (mut out, mut bytes) = (output::stdout(), Vec::new());
    for number in 1_u64.. {
        bytes.clear();
        let read = source.by_ref().take(MOST_LINE_BYTES as u64 + 1).read_until(b'\n', &mut bytes);
        if read.with_context(|| format!("cannot read {name}"))? == 0 {
            break;
        }
        let line = String::from_utf8_lossy(&bytes);
        let response = match line.trim() {
            line if bytes.len() > MOST_LINE_BYTES && !bytes.ends_with(b"\n") => {
                source.skip_until(b'\n').with_context(|| format!("cannot read {name}"))?;
                responder.refuse(line, "the line is longer than 1 MiB".into())
            }
            "" => continue,
            line => responder.respond(line),
        };
        if let Some(fault) = response.fault {
            output::message(format_args!("error: line {number}: {fault}"));
            output::fail_at_end();
        }
        if let Some(answer) = response.answer {
            writeln!(out, "{answer}")?;
            out.flush()?;
        }
        if args.one_game && responder.is_game_over() {
            break;
        }
    }
    Ok(())
}
