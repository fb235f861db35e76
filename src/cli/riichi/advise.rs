//! `riichi advise`

use super::files::{self, OneGame};
use super::language::LanguageArgs;
use super::moves;
use super::setting::SettingArgs;
use super::weights::WeightsArgs;
use crate::cli::layout::{BOLD, DIM, Grid, styled};
use crate::cli::output::{self, Usage};
use crate::cli::runs::figures::grouped;
use crate::cli::runs::{count, interrupted, listen};
use crate::riichi::position::{Description, Position, Rollouts, SeatName};
use crate::riichi::review::language::{percent, player_name, say};
use crate::riichi::review::{Advice, Threat};
use crate::riichi::{Seat, policy};
use crate::scoring::Language;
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
    language: LanguageArgs,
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
    /// A seat's extracted norths among three players, as east=2
    #[arg(long, value_name = "SEAT=N", value_parser = norths_of_seat, value_delimiter = ',')]
    norths: Vec<(String, u8)>,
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
    /// Who plays every seat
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

fn norths_of_seat(text: &str) -> Result<(String, u8), &'static str> {
    let read = text.split_once('=').and_then(|(seat, count)| Some((seat.into(), count.trim().parse().ok()?)));
    read.ok_or("expected a seat, = and a number, such as east=2")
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
    let language = args.language.language();
    let advice = advice.with_context(|| files::name(&args.subject))?.in_language(language);
    if args.json { output::print_json(&advice) } else { output::print(words(language, &advice)?) }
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
    let TableArgs { dora, turn, draws_left, river, melds, norths, riichi, from } = &args.table;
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
        norths: norths.iter().cloned().collect(),
        riichi: riichi.iter().cloned().map(SeatName::Text).collect(),
        from: from.clone().map(SeatName::Text),
    })?)
}

fn words(l: Language, advice: &Advice) -> Result<String> {
    let Advice { turn, seat, draws_left, options, .. } = advice;
    let (moment, wind) = (moves::moment(l, &advice.start, *turn), player_name(l, advice.wind).to_lowercase());
    let heading = say!(
        l,
        "{moment}: seat {seat}, {wind}, with {draws_left} draws left",
        "{moment}：席{seat}（{wind}）、残り{draws_left}枚",
        "{moment}：座位{seat}（{wind}），余{draws_left}张"
    );
    let mut text = styled(BOLD, heading);
    writeln!(text, "\n{}\n", moves::hand(l, &advice.hand, advice.offered.as_ref(), &advice.dora))?;
    writeln!(text, "{}", moves::table(l, options.iter().map(|option| &option.choice)))?;
    for option in options.iter().skip(1).take(EXPLAINED) {
        writeln!(text, "{}  {}", styled(BOLD, option.choice.name_in(l)), option.reason)?;
    }
    write!(text, "\n{}", threats(l, advice))?;
    if let Some(first) = options[0].rollouts {
        write!(text, "\n{}", rollouts(l, advice, first.samples))?;
    }
    if !advice.assumed.is_empty() {
        writeln!(text, "\n{}", styled(DIM, &advice.assumptions))?;
    }
    Ok(text)
}

/// Each opponent's readiness, and the danger to them of each kind that may be discarded.
fn threats(l: Language, advice: &Advice) -> Grid {
    let mut kinds: Vec<String> = advice
        .options
        .iter()
        .filter_map(|option| Some(option.choice.discard.as_ref()?.replace('0', "5")))
        .collect();
    kinds.sort_by_key(|kind| kind.chars().rev().collect::<String>());
    kinds.dedup();
    let first = say!(l, "Danger, %|Ready", "放銃率（%）|聴牌率", "放铳率（%）|听牌率");
    let mut table = moves::grid(&kinds.iter().fold(first, |all, kind| all + "|" + kind), &[0]);
    for Threat { seat, wind, riichi, ready, dangers } in &advice.opponents {
        let ready = if *riichi { say!(l, "riichi", "リーチ", "立直") } else { percent(*ready) };
        let (wind, dangers) =
            (player_name(l, *wind), kinds.iter().map(|kind| percent(dangers[kind]).replace('%', "")));
        let name = say!(l, "{wind}, seat {seat}", "{wind}（席{seat}）", "{wind}（座位{seat}）");
        table.row([name, ready].into_iter().chain(dangers));
    }
    table
}

fn rollouts(l: Language, advice: &Advice, samples: u64) -> Grid {
    let samples = grouped(samples);
    let headings = say!(
        l,
        "On {samples} samples|Result|95 % interval|Beside the best|95 % interval",
        "{samples}回の試行|結果|95%区間|最善との差|95%区間",
        "{samples}次模拟|结果|95%区间|与最佳之差|95%区间"
    );
    let mut table = moves::grid(&headings, &[0]);
    for (option, outcome) in advice.options.iter().filter_map(|option| Some((option, option.rollouts?))) {
        let [means, differences] =
            [outcome.mean_ci95, outcome.difference_ci95].map(|ends| moves::span(l, ends));
        table.row([
            option.choice.name_in(l),
            outcome.mean.to_string(),
            means,
            outcome.difference.to_string(),
            differences,
        ]);
    }
    table
}
