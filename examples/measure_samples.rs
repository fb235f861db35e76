//! Holds samples against the hidden hands of some logs. At each first discard after a lone riichi, the share of
//! samples that wait on a tile predicts whether the true hand does, and so does `expert`'s model of danger.
//!
//! ```sh
//! cargo run --release --example measure_samples -- LOG...
//! ```

use rayon::prelude::*;
use suitwise::riichi::logs::Log;
use suitwise::riichi::policy::Expert;
use suitwise::riichi::position::Position;
use suitwise::riichi::review::Advice;
use suitwise::{Tile, TileSet};

const SAMPLES: u64 = 2000;

/// For each tile that is not known to be safe, the log-loss of the model and of the samples.
fn losses(path: &String) -> Option<Vec<[f64; 2]>> {
    let log = Log::read(&std::fs::read(path).ok()?).ok()?;
    let (mut replay, mut losses, mut measured) = (log.replay(), Vec::new(), None);
    while let Some(step) = replay.step().ok()? {
        let Some((decision, _)) = step.choice.filter(|_| measured != Some(step.deal)) else { continue };
        let view = step.round.view(decision.seat);
        let declared = decision.seat.others().into_iter().position(|seat| view.table().in_riichi(seat));
        let Some(place) = declared.filter(|_| view.drawn().is_some()) else { continue };
        measured = Some(step.deal);

        let (position, seat) = (Position::of(&view).ok()?, decision.seat.others()[place]);
        let dangers = Advice::on(&position, &mut Expert::new()).ok()?.opponents.swap_remove(place).dangers;
        let waits: Vec<TileSet> = (0..SAMPLES).map(|seed| position.sample(seed).view(seat).waits()).collect();
        let is_unsafe =
            |tile: &Tile| !view.table().discarded(seat).contains(*tile) && dangers[&tile.to_string()] > 0.0;
        for tile in (0..34).filter_map(Tile::from_index).filter(is_unsafe) {
            let share = (waits.iter().filter(|waits| waits.contains(tile)).count() as f64 + 0.5)
                / (SAMPLES + 1) as f64;
            let loss = |chance: f64| {
                -if step.round.view(seat).waits().contains(tile) { chance } else { 1.0 - chance }.ln()
            };
            losses.push([dangers[&tile.to_string()], share].map(loss));
        }
    }
    Some(losses)
}

fn main() {
    let paths: Vec<String> = std::env::args().skip(1).collect();
    let all: Vec<[f64; 2]> = paths.par_iter().filter_map(losses).flatten().collect();
    let [model, samples] =
        [0, 1].map(|which| all.iter().map(|losses| losses[which]).sum::<f64>() / all.len() as f64);
    println!(
        "{} tiles. Log-loss: the model {model:.4}, the samples {samples:.4}, {:.3} times as much.",
        all.len(),
        samples / model
    );
}
