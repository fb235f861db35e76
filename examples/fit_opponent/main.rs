//! Fits the network with which `lookahead` reads its opponents, by Adam on the cross-entropy.
//!
//! `cargo run --release --example fit_opponent -- src/contest/policy/lookahead/opponent.bin`

#[path = "../../src/contest/policy/lookahead/clues.rs"]
mod clues;
#[path = "../../src/contest/policy/lookahead/network.rs"]
mod network;
mod samples;

use network::{COLUMNS, DIRECT, FIRST, Layers, NARROW, OUTPUTS, SECOND, THIRD, UNIT, WEIGHTS, WIDE, add};
use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{RngCore, SeedableRng};
use samples::Sample;
use suitwise::game::Wall;
use suitwise::{Set, Tile, game};

/// Not the seed that the docs report on.
const SEED: u64 = 1000;
const STEPS: u64 = 40_000;
const GAMES_A_STEP: u64 = 40;
/// It falls in a straight line to nothing.
const FIRST_RATE: f32 = 0.004;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let path = std::env::args_os().nth(1).ok_or("name the file to write the weights to")?;
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(SEED);
    let mut weights = vec![0.0; WEIGHTS];
    weights[..DIRECT].fill_with(|| (dice.next_u32() as f32 / u32::MAX as f32 - 0.5) * 0.2);
    weights[DIRECT - OUTPUTS..DIRECT].fill(-3.0);

    let (mut means, mut squares) = (vec![0.0_f32; WEIGHTS], vec![1.0_f32; WEIGHTS]);
    let (mut slopes, mut batch) = (vec![0.0; WEIGHTS], Vec::new());
    for step in 0..STEPS {
        for game in step * GAMES_A_STEP..(step + 1) * GAMES_A_STEP {
            samples::collect(Wall::seeded(SEED, game), &mut dice, &mut batch);
        }
        slopes.fill(0.0);
        batch.drain(..).for_each(|sample| add_slopes(&weights, &sample, &mut slopes));
        let rate = FIRST_RATE * (1.0 - step as f32 / STEPS as f32) * (step as f32 / 300.0).min(1.0);
        for (((weight, slope), mean), square) in
            weights.iter_mut().zip(&slopes).zip(&mut means).zip(&mut squares)
        {
            // The tiny terms keep the averages of an unused weight out of the slow subnormal range.
            *mean += 0.1 * (slope - *mean) + 1e-20;
            *square += 0.005 * (slope * slope - *square) + 1e-6;
            *weight -= rate * (*mean / square.sqrt() + 0.01 * *weight);
        }
        if step % 2000 == 0 {
            eprintln!("step {step} of {STEPS}");
        }
    }
    let bytes: Vec<u8> =
        weights.iter().flat_map(|weight| ((weight / UNIT).round() as i16).to_le_bytes()).collect();
    Ok(std::fs::write(path, bytes)?)
}

/// Adds the gradient of one sample's loss.
fn add_slopes(weights: &[f32], sample: &Sample, slopes: &mut [f32]) {
    let Layers { wide, narrow, chances } = Layers::of(weights, &sample.clues);
    let errors: [f32; OUTPUTS] =
        std::array::from_fn(|at| chances[at] * f32::from(sample.trials[at]) - f32::from(sample.hits[at]));
    for clue in sample.clues.local.iter().map(|&clue| usize::from(clue)) {
        let errors = &errors.as_chunks::<COLUMNS>().0[clue % Tile::ORDINARY];
        add(&mut slopes[DIRECT..].as_chunks_mut().0[clue], errors, 1.0);
    }
    let errors: [f32; NARROW] = back(&narrow, &errors, &weights[THIRD..], &mut slopes[THIRD..]);
    let errors: [f32; WIDE] = back(&wide, &errors, &weights[SECOND..], &mut slopes[SECOND..]);
    for &clue in &sample.clues.general {
        add(&mut slopes[FIRST..].as_chunks_mut().0[usize::from(clue)], &errors, 1.0);
    }
}

/// Adds a dense layer's gradient, and returns the errors of its inputs.
fn back<const IN: usize, const OUT: usize>(
    inputs: &[f32; IN],
    errors: &[f32; OUT],
    weights: &[f32],
    slopes: &mut [f32],
) -> [f32; IN] {
    let (rows, slopes) = (weights.as_chunks::<OUT>().0, slopes.as_chunks_mut().0);
    add(&mut slopes[IN], errors, 1.0);
    let mut earlier = [0.0; IN];
    for at in (0..IN).filter(|&at| inputs[at] > 0.0) {
        add(&mut slopes[at], errors, inputs[at]);
        // Sixteen sums side by side, which the compiler keeps in vector registers.
        let mut sums = [0.0; 16];
        for (row, errors) in rows[at].as_chunks::<16>().0.iter().zip(errors.as_chunks::<16>().0) {
            (0..16).for_each(|lane| sums[lane] += row[lane] * errors[lane]);
        }
        earlier[at] = sums.iter().sum();
    }
    earlier
}
