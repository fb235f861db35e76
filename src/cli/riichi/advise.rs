//! `riichi advise`

use super::files::{self, OneGame};
use super::moves::{self, percent};
use super::setting::SettingArgs;
use super::weights::WeightsArgs;
use crate::cli::layout::{Align, BOLD, DIM, Grid, styled};
use crate::cli::output::{self, Usage};
use crate::cli::runs::figures::counted;
use crate::cli::runs::{count, interrupted, listen};
use crate::riichi::position::{Description, Position, Rollouts, SeatName};
use crate::riichi::review::Advice;
use crate::riichi::{Seat, policy};
use anyhow::{Context, Result};
use clap::builder::PossibleValuesParser;
use indicatif::{ProgressBar, ProgressStyle};
use std::collections::BTreeMap;
use std::fmt::Write;
use std::ops::ControlFlow;
use std::path::PathBuf;

/// The moves after the best whose reasons are given.
const EXPLAINED: usize = 3;

#[derive(clap::Args)]
pub struct Args {
    /// A log in any format, or a hand of 14 tiles. After a +, a tile is the drawn one, or with --from a discard
    #[arg(value_name = "LOG|HAND")]
    subject: PathBuf,
    #[command(flatten)]
    setting: SettingArgs,
    /// Print JSON
    #[arg(long)]
    json: bool,
    /// In a log: the moment after this event, counted from 1 [default: the last]
    #[arg(long, value_name = "EVENT")]
    at: Option<usize>,
    #[command(flatten)]
    weights: WeightsArgs,
    #[command(flatten)]
    which: OneGame,
    #[command(flatten)]
    table: TableArgs,
    #[command(flatten)]
    rollouts: RolloutArgs,
}

#[derive(clap::Args, Default, PartialEq)]
#[command(next_help_heading = "A hand's table")]
struct TableArgs {
    /// The dora indicators
    #[arg(long, value_name = "TILES")]
    dora: Option<String>,
    /// One more than your discards so far
    #[arg(long, value_name = "N")]
    turn: Option<usize>,
    /// The draws left in the wall, if the turn does not say enough
    #[arg(long, value_name = "N")]
    draws_left: Option<usize>,
    /// A seat's discards, as east=19m5z3p*4s. After a tile, * is riichi, _ thrown as drawn, and ^ called
    #[arg(long, value_name = "SEAT=TILES", value_parser = of_seat)]
    river: Vec<(String, String)>,
    /// Another seat's melds, as west=[555z][123m]
    #[arg(long, alias = "meld", value_name = "SEAT=MELDS", value_parser = of_seat)]
    melds: Vec<(String, String)>,
    /// A seat in riichi
    #[arg(long, value_name = "SEAT", value_delimiter = ',')]
    riichi: Vec<String>,
    /// The seat whose last discard you are to answer
    #[arg(long, value_name = "SEAT")]
    from: Option<String>,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Rollouts")]
struct RolloutArgs {
    /// Play the leading moves out on at most so many samples of the hidden tiles
    #[arg(long, value_name = "N", value_parser = count)]
    rollouts: Option<u64>,
    /// How many moves
    #[arg(long, value_name = "N", default_value = "3", requires = "rollouts", value_parser = clap::value_parser!(u8).range(1..))]
    moves: u8,
    /// Who plays all four seats
    #[arg(long, default_value = "expert", requires = "rollouts", value_parser = PossibleValuesParser::new(policy::NAMES), ignore_case = true)]
    policy: String,
    /// The seed of the samples
    #[arg(long, value_name = "S", default_value = "1", requires = "rollouts")]
    seed: u64,
    /// How many threads play, at most 1024; 0 is one for each core
    #[arg(long, value_name = "T", default_value = "0", value_parser = clap::value_parser!(u16).range(..=1024))]
    threads: u16,
}

fn of_seat(text: &str) -> Result<(String, String), &'static str> {
    let (seat, tiles) = text.split_once('=').ok_or("expected a seat, = and tiles, such as east=19m5z")?;
    Ok((seat.into(), tiles.into()))
}

pub fn run(args: &Args) -> Result<()> {
    let text = args.subject.to_string_lossy();
    // No spelling of a hand has a dot or a slash, but a link to one.
    let is_log =
        text == "-" || args.subject.exists() || text.contains(['.', '/', '\\']) && !text.contains("q=");
    let position = if is_log { of_log(args)? } else { described(args, &text)? };
    let (mut expert, RolloutArgs { rollouts, moves, policy, seed, threads }) =
        (args.weights.expert()?, &args.rollouts);
    let advice = match *rollouts {
        None | Some(0) => Advice::on(&position, &mut expert),
        Some(samples) => {
            listen()?;
            let rollouts =
                Rollouts::new(samples, *seed).with_threads((*threads).into()).with_policy(policy)?;
            let style =
                ProgressStyle::with_template("{bar:32} {human_pos} of {human_len} samples, {eta} left")?;
            let progress = ProgressBar::new(samples).with_style(style);
            let watch = |done| {
                progress.set_position(done);
                if interrupted() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
            };
            let advice = Advice::with_rollouts(&position, &mut expert, (&rollouts, (*moves).into()), watch);
            progress.finish_and_clear();
            advice
        }
    };
    let advice = advice.with_context(|| files::name(&args.subject))?;
    if args.json { output::print_json(&advice) } else { output::print(words(&advice)?) }
}

fn of_log(args: &Args) -> Result<Position> {
    let SettingArgs { seat, round, scores, honba, sticks } = &args.setting;
    if args.table != TableArgs::default()
        || round.is_some()
        || scores.is_some()
        || honba.or(*sticks).is_some()
    {
        return Err(Usage("a log has its own table; those options go with a hand".into()).into());
    }
    let (log, name) = (args.which.open(std::slice::from_ref(&args.subject))?, files::name(&args.subject));
    let seat = seat.as_ref().map_or(log.seat(), |seat| Seat::new(seat.parse().ok()?));
    let seat = seat.ok_or_else(|| Usage(format!("for {name}, give --seat N, from 0 to 3")))?;
    log.position(seat, args.at).context(name)
}

fn described(args: &Args, hand: &str) -> Result<Position> {
    if args.at.is_some() || args.which.game.is_some() {
        return Err(Usage(format!("--at and --game go with a log, and there is no file {hand:.60?}")).into());
    }
    let TableArgs { dora, turn, draws_left, river, melds, riichi, from } = &args.table;
    let by_seat = |texts: &[(String, String)]| {
        let mut all = BTreeMap::<String, String>::new();
        texts.iter().for_each(|(seat, text)| *all.entry(seat.clone()).or_default() += &format!("{text} "));
        all
    };
    Ok(Position::described(&Description {
        hand: hand.into(),
        dora: dora.clone().unwrap_or_default(),
        setting: args.setting.under(args.which.rules.changes()?),
        turn: *turn,
        draws_left: *draws_left,
        rivers: by_seat(river),
        melds: by_seat(melds),
        riichi: riichi.iter().cloned().map(SeatName::Text).collect(),
        from: from.clone().map(SeatName::Text),
    })?)
}

fn words(advice: &Advice) -> Result<String> {
    let Advice { round, turn, seat, wind, draws_left, hand, options, .. } = advice;
    let mut text =
        styled(BOLD, format_args!("{round}, turn {turn}: seat {seat}, {wind}, with {draws_left} draws left"));
    let offered = advice.offered.as_ref().map_or(String::new(), |tile| format!(", offered {tile}"));
    writeln!(text, "\nHand {hand}{offered}, dora shown by {}\n", advice.dora.join(" "))?;
    writeln!(text, "{}", moves::table(options.iter().map(|option| &option.choice)))?;
    for option in options.iter().skip(1).take(EXPLAINED) {
        writeln!(text, "{}", option.reason)?;
    }
    write!(text, "\n{}", threats(advice))?;
    if let Some(first) = options[0].rollouts {
        write!(text, "\n{}", rollouts(advice, first.samples))?;
    }
    if !advice.assumed.is_empty() {
        let assumed: Vec<&str> = advice.assumed.iter().map(|assumed| assumed.text()).collect();
        writeln!(text, "\n{}", styled(DIM, format_args!("Assumed: {}.", assumed.join("; "))))?;
    }
    Ok(text)
}

/// Each opponent's readiness, and the danger to them of each kind that may be discarded.
fn threats(advice: &Advice) -> Grid {
    let mut kinds: Vec<String> = advice
        .options
        .iter()
        .filter_map(|option| Some(option.choice.discard.as_ref()?.replace('0', "5")))
        .collect();
    kinds.sort_by_key(|kind| kind.chars().rev().collect::<String>());
    kinds.dedup();
    let columns = [("Danger, %", Align::Left), ("Ready", Align::Right)];
    let mut table = Grid::new(columns.into_iter().chain(kinds.iter().map(|kind| (&**kind, Align::Right))));
    for threat in &advice.opponents {
        let ready = if threat.riichi { "riichi".into() } else { percent(threat.ready) };
        let dangers = kinds.iter().map(|kind| format!("{:.1}", 100.0 * threat.dangers[kind]));
        table.row([format!("Seat {}, {}", threat.seat, threat.wind), ready].into_iter().chain(dangers));
    }
    table
}

fn rollouts(advice: &Advice, samples: u64) -> Grid {
    let heading = format!("On {}", counted(samples, "sample"));
    let numbers =
        ["Result", "95 % interval", "Beside the best", "95 % interval"].map(|name| (name, Align::Right));
    let mut table = Grid::new([(&*heading, Align::Left)].into_iter().chain(numbers));
    for (option, outcome) in advice.options.iter().filter_map(|option| Some((option, option.rollouts?))) {
        let [means, differences] =
            [outcome.mean_ci95, outcome.difference_ci95].map(|[low, high]| format!("{low} to {high}"));
        table.row([
            option.choice.name.clone(),
            outcome.mean.to_string(),
            means,
            outcome.difference.to_string(),
            differences,
        ]);
    }
    table
}
