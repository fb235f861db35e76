//! Holds `expert` against the players of some logs: how often it makes their discard, and whether its chances of
//! dealing in come true.
//!
//! ```sh
//! cargo run --release --example measure_expert -- [FILE.weights] LOG...
//! ```

use rayon::prelude::*;
use suitwise::riichi::logs::Log;
use suitwise::riichi::policy::{Appraisal, Efficiency, Expert, Policy, Weights};
use suitwise::riichi::{Action, Event};

/// The upper ends of the classes of predicted risk.
const CLASSES: [f32; 7] = [0.001, 0.005, 0.02, 0.05, 0.1, 0.15, 1.0];

/// A discard that was a choice among several kinds.
struct Sample {
    expert_agrees: bool,
    efficiency_agrees: bool,
    risk: f32,
    dealt_in: bool,
}

/// None if the file is no game that passes its check.
fn samples(mut expert: Expert, path: &String) -> Option<Vec<Sample>> {
    let log = Log::read(&std::fs::read(path).ok()?).ok()?;
    let (mut replay, mut samples) = (log.replay(), Vec::<Sample>::new());
    let mut last_was_sampled = false;
    while let Some(step) = replay.step().ok()? {
        if last_was_sampled
            && step.events.iter().any(|event| matches!(event, Event::Win(win) if win.from != win.seat))
        {
            samples.last_mut()?.dealt_in = true;
        }
        let Some((decision, action)) = step.choice else { continue };
        let view = step.round.view(decision.seat);
        last_was_sampled &= view.table().offered().is_some();
        let Action::Discard { piece, .. } = action else { continue };
        if decision.choices.discardable().len() > 1 {
            let moves = expert.appraise(&view, &decision.choices);
            // A policy that would declare riichi is judged by the discard that goes with it.
            let mut declared = step.round.clone();
            let plain = Efficiency.choose(&view, &decision.choices).ok()?;
            let plain = match plain {
                Action::Riichi => {
                    declared.apply(plain).ok()?;
                    Efficiency.choose(&declared.view(decision.seat), &declared.decision()?.choices).ok()?
                }
                _ => plain,
            };
            let is_theirs = |play: &&Appraisal| play.discard == Some(piece);
            samples.push(Sample {
                expert_agrees: is_theirs(&&moves[0]),
                efficiency_agrees: matches!(plain, Action::Discard { piece: own, .. } if own == piece),
                risk: moves.iter().find(is_theirs)?.risk,
                dealt_in: false,
            });
            last_was_sampled = true;
        }
    }
    Some(samples)
}

fn main() {
    let mut paths: Vec<String> = std::env::args().skip(1).collect();
    let own = paths.extract_if(.., |path| path.ends_with(".weights")).last();
    let expert = own
        .map_or_else(Expert::new, |path| Expert::with_weights(Weights::open(path.as_ref()).unwrap().into()));
    let games: Vec<Vec<Sample>> = paths.par_iter().filter_map(|path| samples(expert.clone(), path)).collect();
    let all: Vec<&Sample> = games.iter().flatten().collect();
    println!("{} discards in {} of {} logs\n", all.len(), games.len(), paths.len());
    let share = |among: &[&Sample], holds: fn(&Sample) -> bool| {
        let share = among.iter().filter(|sample| holds(sample)).count() as f64 / among.len() as f64;
        format!("{:.2} % ± {:.2}", 100.0 * share, 196.0 * (share * (1.0 - share) / among.len() as f64).sqrt())
    };
    println!(
        "Same discard: expert {}, efficiency {}\n",
        share(&all, |it| it.expert_agrees),
        share(&all, |it| it.efficiency_agrees)
    );
    println!("| Risk up to | Discards | Predicted | Actual |\n|---|---|---|---|");
    for (class, end) in CLASSES.into_iter().enumerate() {
        let within: Vec<&Sample> = all
            .iter()
            .copied()
            .filter(|sample| CLASSES.iter().position(|&end| sample.risk <= end) == Some(class))
            .collect();
        let predicted = within.iter().map(|sample| sample.risk).sum::<f32>() / within.len() as f32;
        println!(
            "| {} % | {} | {:.2} % | {} |",
            (1000.0 * end).round() / 10.0,
            within.len(),
            100.0 * predicted,
            share(&within, |it| it.dealt_in)
        );
    }
}
