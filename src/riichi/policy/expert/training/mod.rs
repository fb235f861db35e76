//! Learning the weights from nothing, by self-play.

mod lessons;
mod self_play;
mod tally;

use super::weights::Weights;
use crate::neural::Adam;
use crate::riichi::dice::Dice;
use crate::riichi::game::Rules;
use crate::shuffle::key;
use rayon::prelude::*;
use self_play::SelfPlay;
use std::ops::Range;

pub use tally::Tally;

/// The rounds of one step of descent, on up to four threads. More threads play four each.
const ROUNDS_A_STEP: usize = 16;
/// Adam's settings. The rate falls along a parabola, to a hundredth of the first.
const FIRST_RATE: f32 = 1.5e-3;
const FAINT: f32 = 0.2;
const DECAY: f32 = 0.01;
/// The share of the first rate with which finished weights go on.
const GOING_ON: f32 = 0.3;
/// The steps over which the rate rises, while Adam finds the size of the gradients. A short run takes its first quarter.
const WARM_UP: f32 = 300.0;

/// Learns an [`Expert`](super::Expert)'s weights by self-play. The same settings and threads give the same weights.
///
/// ```
/// use suitwise::riichi::Rules;
/// use suitwise::riichi::policy::{Expert, Trainer, Weights};
///
/// let start = Weights::built_in();
/// let mut trainer = Trainer::new(Rules::DEFAULT, Some(&start), start.rounds()..start.rounds() + 32, 1, 1);
/// while !trainer.is_done() {
///     trainer.step();
/// }
/// let expert = Expert::with_weights(trainer.weights().into());
/// ```
pub struct Trainer {
    /// Those that play and learn, and their running mean, which is steadier and stronger.
    weights: Weights,
    mean: Weights,
    adam: Adam,
    tables: Vec<SelfPlay>,
    plan: Range<u64>,
    steps: u64,
    rate: f32,
}

impl Trainer {
    /// Goes on from some weights, or from nothing, through these of all the `rounds` that they will have seen. The rate
    /// of learning falls from one end to the other, so a checkpoint takes it up where it was. There is a table for
    /// each thread, and they play on rayon's current pool.
    ///
    /// # Panics
    /// If the weights are for another number of players than the rules.
    pub fn new(rules: Rules, from: Option<&Weights>, rounds: Range<u64>, seed: u64, threads: usize) -> Self {
        let weights = from.cloned().unwrap_or_else(|| {
            let (mut weights, mut dice) = (Weights::zeros(rules.seats()), Dice::new(seed));
            weights.game.randomise(|| dice.noise());
            weights.opponent.randomise(|| dice.noise());
            weights.hand.randomise(|| dice.noise());
            weights
        });
        assert_eq!(weights.seats(), rules.seats(), "the weights must be for as many players as the rules");
        let table = |number| SelfPlay::new(rules, Dice::new(key(key(seed, weights.rounds), number as u64)));
        Self {
            mean: weights.clone(),
            adam: Adam::new(weights.count(), FAINT, DECAY),
            tables: (0..threads.max(1)).map(table).collect(),
            weights,
            steps: 0,
            rate: FIRST_RATE * if rounds.start == 0 { 1.0 } else { GOING_ON },
            plan: rounds,
        }
    }

    /// The rounds that the weights have seen.
    pub const fn rounds(&self) -> u64 {
        self.weights.rounds
    }

    /// Whether they have seen all that they were to.
    pub const fn is_done(&self) -> bool {
        self.rounds() >= self.plan.end
    }

    /// Plays a few rounds, learns from them, and says how they went.
    pub fn step(&mut self) -> Tally {
        let rounds = (ROUNDS_A_STEP / self.tables.len()).max(4);
        let tally: Tally = self.tables.par_iter_mut().map(|table| table.play(&self.weights, rounds)).sum();
        let (first, others) = self.tables.split_first_mut().expect("there is a table");
        for other in others {
            for (sums, terms) in first.gradient.rows_mut().zip(other.gradient.rows_mut()) {
                sums.iter_mut().zip(terms).for_each(|(sum, term)| *sum += std::mem::take(term));
            }
        }
        self.steps += 1;
        let left = (self.plan.end.saturating_sub(self.weights.rounds) as f32
            / self.plan.end.saturating_sub(self.plan.start).max(1) as f32)
            .min(1.0);
        let rate =
            self.rate * (0.01 + left * left) * (self.steps as f32 / WARM_UP).max(4.0 * (1.0 - left)).min(1.0);
        self.adam.step(self.weights.rows_mut().zip(first.gradient.rows_mut()), rate);
        self.weights.rounds += tally.rounds;

        // The mean is over the last tenth of the steps, and at most about two thousand.
        let share = (10.0 / (9 + self.steps) as f32).max(5e-4);
        for (means, weights) in self.mean.rows_mut().zip(self.weights.rows()) {
            means.iter_mut().zip(weights).for_each(|(mean, weight)| *mean += share * (weight - *mean));
        }
        tally
    }

    /// The weights so far, exactly as their file would give them.
    pub fn weights(&self) -> Weights {
        let mut mean = self.mean.clone();
        mean.rounds = self.rounds();
        Weights::from_bytes(&mean.to_bytes()).expect("the file was just written")
    }
}

impl std::fmt::Debug for Trainer {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Trainer").field("rounds", &self.rounds()).finish_non_exhaustive()
    }
}
