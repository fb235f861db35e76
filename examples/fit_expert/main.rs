//! Fits `expert`'s weights by self-play, from nothing. The same arguments give the same file.
//!
//! ```sh
//! cargo run --release --example fit_expert -- src/riichi/policy/expert/weights.txt
//! ```
//!
//! The guesses for far hands are fitted to the solver. Then a first generation watches `efficiency`, and each later
//! one plays with the weights so far, against itself and `efficiency`. Further arguments are the numbers of hanchan
//! for the guesses and for each generation.

mod guesses;
mod outcomes;
mod regression;
mod self_play;

use self_play::Samples;
use std::sync::Arc;
use suitwise::riichi::policy::fitting::{Model, Weights};

/// Reported results use seeds below a million.
const FIRST_SEED: u64 = 1_000_001;
const HANCHAN: [u64; 6] = [12, 60, 60, 100, 250, 350];

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut args = std::env::args().skip(1);
    let path = args.next().ok_or("usage: fit_expert WEIGHTS [HANCHAN...]")?;
    let sizes: Vec<u64> = args.map(|size| size.parse()).collect::<Result<_, _>>()?;
    let sizes = if sizes.is_empty() { &HANCHAN[..] } else { &sizes };
    let (mut weights, mut history) = (Weights::default(), Vec::<Samples>::new());
    guesses::fit(&mut weights, FIRST_SEED - 1, sizes[0]);
    for (generation, &games) in (0..).zip(&sizes[1..]) {
        history.push(self_play::play(
            &Arc::new(weights.clone()),
            FIRST_SEED + generation,
            games,
            generation > 0,
        ));
        eprintln!("generation {generation}: {}", history[history.len() - 1]);
        // The first generations play too badly to be remembered.
        let recent = &history[(history.len() - 1).min(3)..];
        for model in [Model::Ready, Model::Hit, Model::Cost, Model::Place] {
            let rows = recent.iter().flat_map(|samples| &samples.rows[&model]);
            weights.set(model, regression::fit(model.link(), &rows.cloned().collect::<Vec<_>>()));
        }
        outcomes::fit(&mut weights, &recent.iter().flat_map(|samples| &samples.rounds).collect::<Vec<_>>());
        std::fs::write(&path, weights.to_string())?;
    }
    Ok(())
}
