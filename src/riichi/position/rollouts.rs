//! Plays moves out on the same samples, and compares their results.

use super::{Position, PositionError};
use crate::riichi::game::{Action, Round};
use crate::riichi::policy::{self, Expert, Policy, UnknownPolicy};
use crate::tile::Piece;
use serde::Serialize;
use std::ops::{ControlFlow, Range};

/// The samples between two looks at the results, at first and at most.
const FIRST_BLOCK: u64 = 128;
const LARGEST_BLOCK: u64 = 1024;
/// The order is clear once the best move leads every other by so many standard errors. It is more than an
/// interval's 1.96, since there are many looks.
const CLEAR: f64 = 3.0;

/// An action, and the discard that is to follow a riichi or a call.
type Move = (Action, Option<Piece>);

/// How to play moves out. Each rollout plays the round to its end, and then takes the final result that
/// [`Expert`] expects. The outcomes do not depend on the threads.
#[derive(Clone, Debug)]
pub struct Rollouts {
    samples: u64,
    seed: u64,
    threads: usize,
    /// A built-in policy, in place of the expert.
    policy: Option<String>,
}

/// What came of one move, in points of the final result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(rename = "RolloutOutcome"))]
#[non_exhaustive]
pub struct Outcome {
    /// How many samples it was played on.
    pub samples: u64,
    /// The mean result.
    pub mean: i32,
    /// Its 95 % interval.
    pub mean_ci95: [i32; 2],
    /// The mean difference from the move with the best mean, sample by sample; 0 for that one.
    pub difference: i32,
    /// Its 95 % interval.
    pub difference_ci95: [i32; 2],
}

impl Rollouts {
    /// At most so many samples, and at least two, with the expert in every seat, on every core.
    pub fn new(samples: u64, seed: u64) -> Self {
        Self { samples: samples.max(2), seed, threads: 0, policy: None }
    }

    /// The same on so many threads; 0 is one for each core.
    #[must_use]
    pub fn with_threads(self, threads: usize) -> Self {
        Self { threads, ..self }
    }

    /// The same with a built-in policy in every seat.
    pub fn with_policy(self, name: &str) -> Result<Self, UnknownPolicy> {
        policy::named(name)?;
        Ok(Self { policy: Some(name.trim().to_ascii_lowercase()).filter(|name| name != "expert"), ..self })
    }

    /// An outcome for each move. It stops early once the best is clear, or when `watch`, which is told the samples
    /// so far, breaks.
    pub fn run(
        &self,
        position: &Position,
        expert: &Expert,
        moves: &[Move],
        mut watch: impl FnMut(u64) -> ControlFlow<()>,
    ) -> Result<Vec<Outcome>, PositionError> {
        let is_legal = |action| position.choices().is_some_and(|choices| choices.contains(action));
        if let Some((action, _)) = moves.iter().find(|(action, _)| !is_legal(*action)) {
            return Err(PositionError::new(format_args!("{action} is not among the seat's choices")));
        }
        let mut sums = Sums::new(moves.len());
        while !moves.is_empty() && sums.samples < self.samples {
            let block =
                sums.samples..self.samples.min(sums.samples + sums.samples.clamp(FIRST_BLOCK, LARGEST_BLOCK));
            self.on_threads(block, |samples| self.results(position, expert, moves, samples))
                .chunks(moves.len())
                .for_each(|results| sums.add(results));
            if watch(sums.samples).is_break() || sums.is_clear() {
                break;
            }
        }
        Ok((0..moves.len()).map(|place| sums.outcome(place)).collect())
    }

    /// The threads are its own: a policy that asks for rollouts may be on a pool's thread, and hold a lock.
    fn on_threads(&self, samples: Range<u64>, work: impl Fn(Range<u64>) -> Vec<f32> + Sync) -> Vec<f32> {
        let cores = || std::thread::available_parallelism().map_or(1, usize::from);
        let (threads, Range { start, end }) =
            (if self.threads == 0 { cores() } else { self.threads } as u64, samples);
        let (share, work) = ((end - start).div_ceil(threads), &work);
        let mut parts = (start..end).step_by(share as usize).map(|first| first..end.min(first + share));
        let own = parts.next().unwrap_or_default();
        std::thread::scope(|scope| {
            let others: Vec<_> = parts.map(|part| scope.spawn(move || work(part))).collect();
            let mut results = work(own);
            results.extend(others.into_iter().flat_map(|other| other.join().expect("no rollout panics")));
            results
        })
    }

    /// For each sample, each move's result.
    fn results(&self, position: &Position, expert: &Expert, moves: &[Move], samples: Range<u64>) -> Vec<f32> {
        let mut policy = match &self.policy {
            Some(name) => policy::named(name).expect("the name was tried"),
            None => Box::new(expert.clone()),
        };
        let (view, mut results) = (position.view(), Vec::new());
        for sample in samples {
            let dealt = position.round(self.seed, sample);
            for &play in moves {
                let next = played_out(dealt.clone(), play, &mut *policy).next().expect("the round is over");
                results.push(expert.expected_result(&view.table().rules(), &next, view.seat()));
            }
        }
        results
    }
}

fn played_out(mut round: Round, (first, discard): Move, policy: &mut dyn Policy) -> Round {
    let seat = round.decision().expect("the seat must act").seat;
    let melds = round.table().melds(seat).len();
    let mut planned = discard.filter(|_| !matches!(first, Action::Discard { .. }));
    round.apply(first).expect("the move is legal");
    while let Some(decision) = round.decision() {
        // Another seat's claim may have come before a call.
        let stands = || first == Action::Riichi || round.table().melds(seat).len() > melds;
        let piece = planned.take_if(|_| decision.seat == seat).filter(|_| stands());
        let action = piece.and_then(|piece| decision.choices.discard_piece(piece)).unwrap_or_else(|| {
            policy
                .choose(&round.view(decision.seat), &decision.choices)
                .expect("built-in policies do not fail")
        });
        round.apply(action).expect("built-in policies keep the rules");
    }
    round
}

/// The sums of each move's results, and of the products of any two moves' results.
struct Sums {
    samples: u64,
    results: Vec<f64>,
    products: Vec<Vec<f64>>,
}

impl Sums {
    fn new(moves: usize) -> Self {
        Self { samples: 0, results: vec![0.0; moves], products: vec![vec![0.0; moves]; moves] }
    }

    fn add(&mut self, results: &[f32]) {
        self.samples += 1;
        for ((sum, products), &result) in self.results.iter_mut().zip(&mut self.products).zip(results) {
            *sum += f64::from(result);
            products
                .iter_mut()
                .zip(results)
                .for_each(|(sum, &other)| *sum += f64::from(result) * f64::from(other));
        }
    }

    fn best(&self) -> usize {
        let places = (0..self.results.len()).rev();
        places.max_by(|&a, &b| self.results[a].total_cmp(&self.results[b])).unwrap_or_default()
    }

    /// A mean and its standard error.
    fn estimate(&self, sum: f64, squares: f64) -> (f64, f64) {
        let samples = self.samples as f64;
        (sum / samples, ((squares - sum * sum / samples).max(0.0) / (samples - 1.0) / samples).sqrt())
    }

    fn difference(&self, place: usize) -> (f64, f64) {
        let (best, products) = (self.best(), &self.products);
        let squares = products[place][place] - 2.0 * products[place][best] + products[best][best];
        self.estimate(self.results[place] - self.results[best], squares)
    }

    fn is_clear(&self) -> bool {
        let mut others = (0..self.results.len()).filter(|&place| place != self.best());
        self.results.len() > 1
            && others.all(|place| matches!(self.difference(place), (mean, error) if mean < -CLEAR * error))
    }

    fn outcome(&self, place: usize) -> Outcome {
        let whole = |points: f64| points.round() as i32;
        let interval = |(mean, error): (f64, f64)| [mean - 1.96 * error, mean + 1.96 * error].map(whole);
        let (own, difference) =
            (self.estimate(self.results[place], self.products[place][place]), self.difference(place));
        Outcome {
            samples: self.samples,
            mean: whole(own.0),
            mean_ci95: interval(own),
            difference: whole(difference.0),
            difference_ci95: interval(difference),
        }
    }
}
