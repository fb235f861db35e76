//! `riichi convert`: a log in another format.

use super::files::{self, Overrides};
use crate::cli::output;
use anyhow::{Context, Result, bail};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use std::io::Write;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Args {
    /// An mjlog, tenhou.net/6 or MJAI log, gzipped or not, or an address that holds one
    #[arg(value_name = "LOG", default_value = "-")]
    log: PathBuf,
    /// The format to write
    #[arg(long, value_name = "FORMAT", ignore_case = true)]
    to: Target,
    #[command(flatten)]
    overrides: Overrides,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Target {
    /// MJAI, one event a line
    Mjai,
    /// The JSON of tenhou.net/6
    #[value(alias = "tenhou6")]
    Tenhou,
    /// An address that holds that JSON, for Tenhou's viewer
    #[value(alias = "url")]
    Address,
}

pub fn run(args: &Args) -> Result<()> {
    let (log, name) = (args.overrides.open(&args.log)?, files::name(&args.log));
    let fault = log.check().err();
    let tenhou = || {
        log.to_tenhou()
            .with_context(|| fault.as_ref().map_or(name.clone(), |fault| format!("{name}: {fault}")))
    };
    let text = match args.to {
        Target::Mjai => log.to_mjai(),
        Target::Tenhou => tenhou()?,
        Target::Address => {
            format!(
                "https://tenhou.net/6/#json={}\n",
                utf8_percent_encode(tenhou()?.trim_end(), NON_ALPHANUMERIC)
            )
        }
    };
    let mut out = output::stdout();
    out.write_all(text.as_bytes())?;
    out.flush()?;
    match fault {
        Some(fault) if fault.event().is_none() => bail!("{name}: only a part is converted: {fault}"),
        Some(fault) => output::message(format_args!("warning: {name} is converted as it stands: {fault}")),
        None => {}
    }
    Ok(())
}
