//! `riichi replay`

use super::files;
use crate::cli::output::{self, Content, NewFile};
use crate::cli::runs::check_target;
use crate::riichi::Seat;
use crate::riichi::page::Page;
use anyhow::{Context, Result};
use std::io::Write;
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub struct Args {
    /// A log in any format, - for standard input, or a tenhou.net/6 address
    log: PathBuf,
    /// Write the web page to this file, or - for standard output
    #[arg(long, value_name = "OUT")]
    html: PathBuf,
    /// The seat that is nearest as the page opens, from 0 to 3 [default: the log's own, or 0]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(..4))]
    seat: Option<u8>,
    #[command(flatten)]
    which: files::OneGame,
}

pub fn run(args: &Args) -> Result<()> {
    check_out(&args.log, &args.html)?;
    let (log, name) = (args.which.open(std::slice::from_ref(&args.log))?, files::name(&args.log));
    if args.seat.is_some_and(|seat| usize::from(seat) >= log.seats().count()) {
        return Err(crate::cli::output::Usage(format!(
            "{name} is a game of three; give --seat N, from 0 to 2"
        ))
        .into());
    }
    let page = Page::new(&log).with_context(|| name.clone())?;
    files::warn(&name, page.remarks());
    write(
        args.seat.iter().fold(page, |page, &seat| page.with_seat(Seat::ALL[usize::from(seat)])),
        &args.log,
        &args.html,
    )
}

/// The file that `--html` names, unless that is standard output.
fn page_file(out: &Path) -> Option<&Path> {
    (out != Path::new("-")).then_some(out)
}

/// Refuses to put a page in the place of its log.
pub fn check_out(log: &Path, out: &Path) -> Result<()> {
    check_target("--html", page_file(out), &[("the log", Some(log))])
}

/// Writes a page under the name of its log's file. The folder is left out, since pages are passed on.
pub fn write(page: Page, log: &Path, out: &Path) -> Result<()> {
    let page = match log.file_name().filter(|_| log.is_file()) {
        Some(name) => page.with_title(&name.to_string_lossy()),
        None => page,
    };
    write_page(page, out)
}

pub fn write_page(page: impl std::fmt::Display, out: &Path) -> Result<()> {
    let Some(path) = page_file(out) else { return output::print(page) };
    let mut file = NewFile::create(path, Content::Page)?;
    write!(file, "{page}")?;
    file.commit()
}
