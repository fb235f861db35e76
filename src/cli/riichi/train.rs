//! `riichi train`

use super::rules::RulesArgs;
use super::summary::with_reach;
use crate::cli::output::{self, Content, NewFile, Reported, Usage};
use crate::cli::runs::figures::grouped;
use crate::cli::runs::{INTERRUPTED_STATUS, count, interrupted, listen};
use crate::riichi::Rules;
use crate::riichi::policy::{Tally, Trainer, Weights};
use crate::riichi::simulation::{Arena, Player};
use anyhow::Result;
use indicatif::{ProgressBar, ProgressStyle};
use std::io::Write;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::sync::Arc;

#[derive(clap::Args)]
pub struct Args {
    /// The file of weights to write. If it exists, the run goes on from it
    out: PathBuf,
    /// Begin with these weights, or with expert's own [default: learn from nothing]
    #[arg(long, value_name = "FILE|expert")]
    from: Option<PathBuf>,
    /// How many rounds to play, beyond those that --from has seen
    #[arg(long, value_name = "N", default_value = "1_000_000", value_parser = count)]
    rounds: u64,
    /// The rounds from one checkpoint to the next
    #[arg(long, value_name = "N", default_value = "50_000", value_parser = count)]
    every: u64,
    /// The games of each checkpoint's match against the last; 0 plays none
    #[arg(long, value_name = "N", default_value = "400", value_parser = count)]
    games: u64,
    /// The seed of the first weights and of the walls
    #[arg(long, value_name = "S", default_value = "1")]
    seed: u64,
    /// How many threads play, at most 1024; 0 is one for each core
    #[arg(long, value_name = "T", default_value = "0", value_parser = clap::value_parser!(u16).range(..=1024))]
    threads: u16,
    #[command(flatten)]
    rules: RulesArgs,
}

pub fn run(args: &Args) -> Result<()> {
    let rules = args.rules.rules()?;
    let from = match args.from.as_deref() {
        Some(name) if name == Path::new("expert") => Some(Weights::built_in_for(rules.seats())),
        path => path.map(Weights::open).transpose()?.map(Arc::new),
    };
    let first = from.as_ref().map_or(0, |from| from.rounds());
    let plan = first..first.saturating_add(args.rounds);
    // Refuses now a path that could not be written later.
    NewFile::create(&args.out, Content::Weights)?;
    let is_begun = args.out.metadata().is_ok_and(|file| file.len() > 0);
    let mut last = if is_begun { Some(Arc::new(Weights::open(&args.out)?)) } else { from };
    last.iter().try_for_each(|last| last.check(rules.seats())).map_err(|error| Usage(error.to_string()))?;
    if let Some(seen) = last.as_ref().map(|last| last.rounds()).filter(|_| is_begun) {
        let (out, rounds) = (args.out.display(), grouped(seen));
        if seen < plan.start {
            return Err(Usage(format!(
                "{out} has seen only {rounds} rounds, so it is no checkpoint of --from; choose another name"
            ))
            .into());
        }
        output::message(match seen < plan.end {
            true => format!("Going on from {out}, which has seen {rounds} rounds."),
            false => {
                format!("{out} has seen {rounds} rounds already. To train it further, give it as --from.")
            }
        });
    }

    listen()?;
    let pool = rayon::ThreadPoolBuilder::new().num_threads(args.threads.into()).build()?;
    let mut trainer =
        Trainer::new(rules, last.as_deref(), plan.clone(), args.seed, pool.current_num_threads());
    let style = ProgressStyle::with_template("{bar:32} {human_pos} of {human_len} rounds, {eta} left")?;
    let progress =
        ProgressBar::new(args.rounds).with_style(style).with_position(trainer.rounds() - plan.start);
    progress.reset_eta();
    while !trainer.is_done() && !interrupted() {
        let mut tally = Tally::default();
        while tally.rounds < args.every.max(1) && !trainer.is_done() && !interrupted() {
            tally = tally + pool.install(|| trainer.step());
            progress.set_position(trainer.rounds() - plan.start);
        }
        let weights = Arc::new(trainer.weights());
        let mut file = NewFile::create(&args.out, Content::Weights)?;
        file.write_all(&weights.to_bytes())?;
        file.commit()?;
        let outcome = last.replace(weights.clone()).map(|last| play_match(args, rules, weights, last));
        let line =
            format!("{}{}\n", rates(trainer.rounds(), &tally), outcome.transpose()?.unwrap_or_default());
        progress.suspend(|| output::print(line))?;
    }
    progress.finish_and_clear();
    if !trainer.is_done() {
        output::message("Interrupted. The same command goes on from here.");
        return Err(Reported(INTERRUPTED_STATUS).into());
    }
    Ok(())
}

fn rates(rounds: u64, tally: &Tally) -> String {
    let [wins, deal_ins, riichis, calls] = tally.shares().map(|share| 100.0 * share);
    format!(
        "{} rounds: wins {wins:.1} %, deal-ins {deal_ins:.1} %, riichi {riichis:.1} %, calls {calls:.1} %.",
        grouped(rounds)
    )
}

/// The sentence on it; empty if no game was played.
fn play_match(args: &Args, rules: Rules, new: Arc<Weights>, last: Arc<Weights>) -> Result<String> {
    if args.games == 0 || interrupted() {
        return Ok(String::new());
    }
    let seed = args.seed.wrapping_add(new.rounds());
    let arena = Arena::new(rules, Player::expert("new", new), Player::expert("last", last));
    let watch = |_: &[_]| if interrupted() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) };
    let set = rules.seats().count() as u64;
    let games = 0..args.games.div_ceil(set).min(u64::MAX / set) * set;
    let summary = arena.with_threads(args.threads.into()).run_watched(seed, games, watch)?;
    let place = with_reach(summary.challenger().mean_place(), |place| format!("{place:.2}"));
    Ok(format!(" Mean place against the last checkpoint: {place}."))
}
