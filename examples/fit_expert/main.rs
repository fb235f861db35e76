//! Fits `expert`'s weights by self-play, from nothing. The same arguments give the same files.
//!
//! ```sh
//! cargo run --release --example fit_expert -- src/riichi/policy/expert [GENERATIONS]
//! ```
//!
//! Each generation plays with the weights so far, against itself and `efficiency`, and the network then learns from
//! the later half of all the games. The first few play much as `efficiency` does. After the last, the learning goes on
//! for half as long again, so that the latest games count as fully as the others.

mod comparison;
mod descent;
mod history;
mod outcomes;
mod regression;
mod self_play;
mod truths;

use descent::Descent;
use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{RngCore, SeedableRng};
use self_play::Samples;
use std::collections::VecDeque;
use std::path::Path;
use std::sync::Arc;
use suitwise::riichi::policy::fitting::{Model, Weights};

/// Reported results use seeds below a million.
const FIRST_SEED: u64 = 1_000_000;
const GENERATIONS: u64 = 500;
const HANCHAN_A_GENERATION: u64 = 25;
const WATCHING: u64 = 8;
/// Each is one seat's round, of which a generation plays about 750.
const LESSONS_A_GENERATION: usize = 4000;
/// The step of the descent falls from this to nothing.
const FIRST_RATE: f32 = 6e-3;

struct Dice(SplitMix64);

impl Dice {
    fn new(seed: u64) -> Self {
        Self(SplitMix64::seed_from_u64(seed))
    }

    fn below(&mut self, end: usize) -> usize {
        (self.0.next_u64() % end as u64) as usize
    }

    /// Between 0 and 1, and neither of them.
    fn fraction(&mut self) -> f32 {
        (self.below(1 << 23) as f32 + 0.5) / (1 << 23) as f32
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut args = std::env::args().skip(1);
    let folder = args.next().ok_or("usage: fit_expert FOLDER [GENERATIONS]")?;
    let generations = args.next().map_or(Ok(GENERATIONS), |count| count.parse())?;
    let mut dice = Dice::new(FIRST_SEED);
    let mut descent = Descent::new(&mut dice);
    let mut weights = Weights { linear: Default::default(), network: descent.network.clone() };
    let (mut history, mut fresh) = (VecDeque::new(), Samples::default());
    let last = generations + generations / 2;
    for generation in 1..=last {
        if generation <= generations {
            let (seed, fitted) = (FIRST_SEED + generation, generation > WATCHING);
            let mut samples = self_play::play(&Arc::new(weights.clone()), seed, HANCHAN_A_GENERATION, fitted);
            history.push_back(std::mem::take(&mut samples.rounds));
            fresh.append(samples);
            if generation % 2 == 0 {
                history.pop_front();
            }
        }
        if generation.is_power_of_two() && 3 * generation < 2 * generations || generation == generations {
            eprintln!("to generation {generation}: {fresh}");
            weights.linear = Model::ALL.map(|model| fresh.rows.fit(model));
            fresh = Samples::default();
        }
        let left = 1.0 - generation as f32 / (last + 1) as f32;
        for _ in 0..LESSONS_A_GENERATION {
            let rounds = &history[dice.below(history.len())];
            outcomes::learn(&mut descent, &rounds[dice.below(rounds.len())]);
            descent.step_if_due(FIRST_RATE * left * left);
        }
        weights.network = descent.network.clone();
        write(&weights, folder.as_ref())?;
    }
    Ok(())
}

fn write(weights: &Weights, folder: &Path) -> std::io::Result<()> {
    let line = |model: Model| {
        let numbers = weights.linear[model as usize].iter().map(|weight| format!(" {weight:.4}"));
        format!("{model:?}{}\n", numbers.collect::<String>())
    };
    std::fs::write(folder.join("linear.txt"), Model::ALL.map(line).concat())?;
    std::fs::write(folder.join("network.bin"), weights.network.to_bytes())
}
