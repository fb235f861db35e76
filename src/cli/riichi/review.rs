//! `riichi review`

use super::weights::WeightsArgs;
use super::{files, moves, replay};
use crate::cli::layout::{BOLD, DIM, styled};
use crate::cli::output;
use crate::riichi::Seat;
use crate::riichi::page::Page;
use crate::riichi::review::{Review, Reviewed, Verdict};
use anyhow::{Context, Result};
use std::fmt::Write;
use std::path::{Path, PathBuf};

/// The best moves that a table shows, beside the one that was played.
const SHOWN: usize = 3;

#[derive(clap::Args)]
pub struct Args {
    /// A log in any format, - for standard input, or a tenhou.net/6 address
    log: PathBuf,
    /// The seat to review, from 0 to 3; seat 0 dealt first [default: the one that the log names, or alone shows]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(..4))]
    seat: Option<u8>,
    /// Show every decision that differs, and not only the costliest
    #[arg(long, conflicts_with = "json")]
    all: bool,
    /// Print every decision as JSON
    #[arg(long)]
    json: bool,
    /// Also write the replay page with the review in it; - is standard output
    #[arg(long, value_name = "OUT")]
    html: Option<PathBuf>,
    #[command(flatten)]
    weights: WeightsArgs,
    #[command(flatten)]
    which: files::OneGame,
}

pub fn run(args: &Args) -> Result<()> {
    let page_is_printed = args.html.as_deref() == Some(Path::new("-"));
    if page_is_printed && args.json {
        return Err(output::Usage("--html needs a file: --json has standard output".into()).into());
    }
    args.html.iter().try_for_each(|out| replay::check_out(&args.log, out))?;
    let log = args.which.open(std::slice::from_ref(&args.log))?;
    let (name, seat) =
        (files::name(&args.log), args.seat.map(|seat| Seat::ALL[usize::from(seat)]).or(log.seat()));
    let seat = seat.ok_or_else(|| {
        output::Usage(format!("{name} does not say whose game it is; give --seat N, from 0 to 3"))
    })?;
    let review = Review::by(&mut args.weights.expert()?, &log, seat).with_context(|| name.clone())?;
    files::warn(&name, &review.remarks);
    if let Some(out) = &args.html {
        replay::write(Page::new(&log)?.with_review(&review)?, &args.log, out)?;
    }
    match (page_is_printed, args.json) {
        (true, _) => Ok(()),
        (_, true) => output::print_json(&review),
        _ => output::print(text(&review, args.all)?),
    }
}

fn text(review: &Review, all: bool) -> Result<String> {
    let count = |verdict| review.decisions.iter().filter(|decision| decision.verdict == verdict).count();
    let mut text = styled(BOLD, format_args!("Seat {}, {}", review.seat, review.player.escape_debug()));
    writeln!(
        text,
        "\nDecisions that agree with expert: {} of {} ({:.0} %). Close calls: {}. Likely mistakes: {}.",
        review.agreed,
        review.decisions.len(),
        100.0 * review.agreement,
        count(Verdict::Close),
        count(Verdict::Mistake)
    )?;
    if !all && review.costliest.is_empty() && count(Verdict::Close) > 0 {
        writeln!(text, "--all lists the close calls.")?;
    }
    let others = (0..review.decisions.len())
        .filter(|place| all && !review.costliest.contains(place) && !review.decisions[*place].agrees);
    for place in review.costliest.iter().copied().chain(others) {
        write!(text, "\n{}", decision(&review.decisions[place]))?;
    }
    writeln!(
        text,
        "\n{}",
        styled(DIM, "expert is a sound player and no master: read its advice as a second opinion.")
    )?;
    Ok(text)
}

fn decision(decision: &Reviewed) -> String {
    let shown = decision.options.iter().enumerate().filter(|(place, option)| *place < SHOWN || option.actual);
    let table = moves::table(shown.map(|(_, option)| option));
    let Reviewed { round, turn, hand, cost, reason, .. } = decision;
    let kind = if decision.verdict == Verdict::Close { "a close call, " } else { "" };
    let offered = decision.offered.as_ref().map_or(String::new(), |tile| format!(", offered {tile}"));
    let heading =
        styled(BOLD, format_args!("{round}, turn {turn}: {kind}about {} points", (cost + 5) / 10 * 10));
    let dora = decision.dora.join(" ");
    format!("{heading}\nHand {hand}{offered}, dora shown by {dora}\n{reason}\n{table}")
}
