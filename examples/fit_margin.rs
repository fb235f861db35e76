//! Fits the margin of a close call to `expert`'s error against rollouts, and prints `MARGIN` for
//! `src/riichi/review/verdict.rs`. The games are its own: `efficiency` in one seat, and `expert` with some moves astray.
//!
//! ```sh
//! cargo run --release --example fit_margin -- [DECISIONS] [SAMPLES]
//! ```

#[path = "common/rolled.rs"]
mod rolled;

use rayon::prelude::*;
use rolled::{Rolled, rolled};
use suitwise::riichi::logs::Log;
use suitwise::riichi::policy::{self, Efficiency, Expert, Policy, PolicyError};
use suitwise::riichi::review::Review;
use suitwise::riichi::{Action, Choices, Game, Rules, Seat, View};

/// At the margin, the advised move is the better one 85 times in 100.
const QUANTILE: f64 = 1.0364;
/// Larger differences say nothing about the error near the margin.
const MOST_COST: u32 = 3000;

/// Takes the second or third best move at every third decision.
struct Astray(Expert, usize);

impl Policy for Astray {
    fn choose(&mut self, view: &View<'_>, choices: &Choices) -> Result<Action, PolicyError> {
        let moves = self.0.appraise(view, choices);
        self.1 += 1;
        Ok(moves[[0, 0, 1, 0, 0, 2][self.1 % 6].min(moves.len() - 1)].action)
    }
}

/// Some of one game's differences from the advice.
fn of_game(game: u64, samples: u64) -> Vec<Rolled> {
    let (mut players, mut events) = ([0, 1, 2].map(|_| Astray(Expert::new(), 0)), Vec::new());
    let [a, b, c] = players.each_mut().map(|player| player as &mut dyn Policy);
    let mut table = Game::new(Rules::DEFAULT, 1, game);
    policy::play(&mut table, [a, b, c, &mut Efficiency], |step| events.extend_from_slice(step)).unwrap();
    let (log, seat) = (Log::new([""; 4], Rules::DEFAULT, events), Seat::ALL[game as usize % 4]);
    let decisions = Review::of(&log, seat).unwrap().decisions;
    let near = decisions.iter().filter(|decision| (100..MOST_COST).contains(&decision.cost));
    near.step_by(4).take(5).map(|decision| rolled(&log, seat, decision, samples)).collect()
}

/// The true difference is taken to be normal, about a share of the predicted one.
fn misfit(all: &[Rolled], [share, points, of_score, of_risk]: [f64; 4]) -> f64 {
    let one = |it: &Rolled| {
        let variance = (points + of_score * it.score + of_risk * it.risk).powi(2) + it.error.powi(2);
        (it.difference - share * it.cost).powi(2) / variance + variance.ln()
    };
    all.iter().map(one).sum()
}

fn main() {
    let argument = |place, usual| std::env::args().nth(place).map_or(usual, |text| text.parse().unwrap());
    let (decisions, samples): (u64, u64) = (argument(1, 800), argument(2, 400));
    let all: Vec<Rolled> =
        (0..decisions / 5).into_par_iter().flat_map(|game| of_game(game, samples)).collect();

    // Descends along one number at a time, in ever smaller steps.
    let (mut fit, mut steps) = ([1.0, 200.0, 0.1, 2000.0], [0.2, 100.0, 0.05, 1000.0]);
    for round in 0..400 {
        let moved = |way: f64| {
            let mut other = fit;
            other[round % 4] = f64::max(0.0, other[round % 4] + way * steps[round % 4]);
            other
        };
        fit = [0.0, -1.0, 1.0]
            .map(moved)
            .into_iter()
            .min_by(|a, b| misfit(&all, *a).total_cmp(&misfit(&all, *b)))
            .unwrap();
        steps[round % 4] *= 0.95;
    }
    let [points, of_score, of_risk] = [1, 2, 3].map(|place| QUANTILE * fit[place] / fit[0]);
    println!("{} decisions. Rollouts find {:.2} of a predicted difference.", all.len(), fit[0]);
    println!("const MARGIN: [f32; 3] = [{points:.0}.0, {of_score:.3}, {of_risk:.0}.0];");
}
