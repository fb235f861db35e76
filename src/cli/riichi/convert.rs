//! `riichi convert`: logs in another format.

use super::files::{self, OneGame, Trouble};
use crate::cli::output::{self, Usage};
use crate::cli::runs::figures::counted;
use crate::riichi::logs::files::LogFile;
use crate::riichi::logs::{Log, WriteError};
use crate::run::file::write_once;
use anyhow::{Context, Result};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub struct Args {
    /// Files, folders or zips of logs in any format, or addresses. Without --out they must hold one game
    #[arg(value_name = "LOG", default_value = "-")]
    logs: Vec<PathBuf>,
    /// The format to write
    #[arg(long, value_name = "FORMAT", ignore_case = true)]
    to: Target,
    /// Write a file for each game in this folder, named after its log
    #[arg(long, short, value_name = "DIR", alias = "output", conflicts_with = "game")]
    out: Option<PathBuf>,
    #[command(flatten)]
    which: OneGame,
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
    /// Such an address for each round, one a line, as Tenhou's editor and NAGA take them
    #[value(alias = "naga")]
    Addresses,
}

impl Target {
    /// The log in this format, and what its user must be told.
    fn convert(self, log: &Log) -> Result<(String, Option<String>)> {
        let explained = |error: WriteError| match log.check() {
            Err(fault) => anyhow::Error::new(error).context(fault),
            Ok(_) => error.into(),
        };
        let tenhou = || log.to_tenhou().map_err(explained);
        let text = match self {
            Self::Mjai => log.to_mjai(),
            Self::Tenhou => tenhou()?,
            Self::Addresses => log.to_addresses().map_err(explained)?.join("\n") + "\n",
            Self::Address => {
                format!(
                    "https://tenhou.net/6/#json={}\n",
                    utf8_percent_encode(tenhou()?.trim_end(), NON_ALPHANUMERIC)
                )
            }
        };
        let warning = log.conversion_warning(&text);
        if warning.is_some() && log.check().is_err_and(|fault| fault.event().is_none()) {
            output::fail_at_end();
        }
        Ok((text, warning))
    }

    const fn ending(self) -> &'static str {
        match self {
            Self::Mjai => "jsonl",
            Self::Tenhou => "json",
            Self::Address | Self::Addresses => "txt",
        }
    }
}

pub fn run(args: &Args) -> Result<()> {
    if let Some(folder) = &args.out {
        return convert_all(args, folder);
    }
    let name = files::names(&args.logs);
    let (text, warning) = args.to.convert(&args.which.open(&args.logs)?).with_context(|| name.clone())?;
    warning.into_iter().for_each(|warning| output::message(format_args!("warning: {name}: {warning}")));
    let mut out = output::stdout();
    out.write_all(text.as_bytes())?;
    Ok(out.flush()?)
}

fn convert_all(args: &Args, folder: &Path) -> Result<()> {
    fs::create_dir_all(folder).with_context(|| format!("cannot make the folder {}", folder.display()))?;
    let real = folder.canonicalize()?;
    if let Some(source) =
        args.logs.iter().find(|log| log.canonicalize().is_ok_and(|log| real.starts_with(log)))
    {
        return Err(Usage(format!(
            "--out is within {}, so its files would be read as logs",
            source.display()
        ))
        .into());
    }
    let write = |source: (&LogFile, Option<usize>), log: &Log| -> Result<Option<String>> {
        let ((text, warning), path) = (args.to.convert(log)?, folder.join(output_name(args, source)));
        fs::create_dir_all(path.parent().unwrap_or(folder))?;
        write_once(&path, text.as_bytes()).map(|_| warning)
    };
    let (work, mut written) = (
        |source: (&LogFile, _), log: &Log| {
            write(source, log).map_err(|error| Trouble::File(format!("{error:#}")))
        },
        0,
    );
    files::each(&args.logs, &args.which.rules, 0, work, |outcome| {
        written += u64::from(outcome.result.is_ok());
        match &outcome.result {
            Ok(None) => {}
            Ok(Some(warning)) => output::message(format_args!("warning: {}: {warning}", outcome.label())),
            Err(trouble) => {
                output::fail_at_end();
                output::message(format_args!("error: {}: {trouble}", outcome.label()));
            }
        }
        Ok(())
    })?;
    output::message(format_args!("Converted {} into {}.", counted(written, "game"), folder.display()));
    Ok(())
}

/// A log keeps its place within the folder or the zip that was given, and one of several games gets its number.
fn output_name(args: &Args, (file, game): (&LogFile, Option<usize>)) -> PathBuf {
    let source = file.path();
    let within = args
        .logs
        .iter()
        .find_map(|log| source.strip_prefix(log).ok().filter(|_| log.is_dir() || file.is_zipped()));
    let mut name = PathBuf::from(
        within
            .map(Path::as_os_str)
            .or(source.file_name().filter(|_| source.is_file()))
            .unwrap_or("game".as_ref()),
    );
    for endings in [&["gz"][..], &["xml", "mjlog", "json", "jsonl", "mjson", "txt", "pb"]] {
        if name.extension().is_some_and(|end| endings.iter().any(|known| end.eq_ignore_ascii_case(known))) {
            name.set_extension("");
        }
    }
    let number = game.map_or(String::new(), |game| format!("-{game}"));
    name.as_mut_os_string().push(format!("{number}.{}", args.to.ending()));
    name
}
