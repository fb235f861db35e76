//! A reviewed decision beside its rollouts, for the programs that measure reviews.

use std::ops::ControlFlow;
use suitwise::riichi::Seat;
use suitwise::riichi::logs::Log;
use suitwise::riichi::policy::Expert;
use suitwise::riichi::position::Rollouts;
use suitwise::riichi::review::Reviewed;

#[allow(dead_code, reason = "each program reads some of the figures")]
pub struct Rolled {
    /// The review's cost, and the larger score and risk of the two moves.
    pub cost: f64,
    pub score: f64,
    pub risk: f64,
    /// By how much rollouts put the advised move ahead, and the standard error of that.
    pub difference: f64,
    pub error: f64,
}

/// Plays the advised and the played move out on so many samples. No run stops early, since that would bias it.
pub fn rolled(log: &Log, seat: Seat, decision: &Reviewed, samples: u64) -> Rolled {
    const RUN: u64 = 100;
    let (position, mut expert) = (log.position(seat, Some(decision.at)).unwrap(), Expert::new());
    let moves = expert.appraise(&position.view(), &position.choices().unwrap());
    let pair =
        [0, decision.options.iter().position(|option| option.actual).unwrap()].map(|place| moves[place]);
    let (runs, mut sum, mut variance) = (samples.div_ceil(RUN), 0.0, 0.0);
    for seed in 0..runs {
        let (rollouts, moves) =
            (Rollouts::new(RUN, seed).with_threads(1), pair.map(|it| (it.action, it.discard)));
        let outcomes = rollouts.run(&position, &expert, &moves, |_| ControlFlow::Continue(())).unwrap();
        let width: i32 = outcomes.iter().map(|it| it.difference_ci95[1] - it.difference_ci95[0]).sum();
        sum += f64::from(outcomes[0].difference - outcomes[1].difference);
        variance += (f64::from(width) / (2.0 * 1.96)).powi(2);
    }
    Rolled {
        cost: decision.cost.into(),
        score: pair[0].score.max(pair[1].score).into(),
        risk: pair[0].risk.max(pair[1].risk).into(),
        difference: sum / runs as f64,
        error: variance.sqrt() / runs as f64,
    }
}
