//! Fits the guesses for far hands to what the solver gives them with a detour, which play cannot afford.

use crate::regression::{self, Row};
use rayon::prelude::*;
use std::sync::Arc;
use suitwise::chances::Solver;
use suitwise::riichi::policy::fitting::{Model, Weights, question};
use suitwise::riichi::policy::{Efficiency, Expert, Policy};
use suitwise::riichi::{Action, Decision, Game, Rules};

/// What a hand's mean counts for, beside the difference of each of its discards from that mean. Choosing a discard
/// needs the differences right.
const WEIGHT_OF_MEAN: f32 = 10.0;
const WEIGHT_OF_DIFFERENCE: f32 = 10.0;
/// The few hands with a longer search are left out.
const MOST_HANDS: usize = 400_000;

pub fn fit(weights: &mut Weights, seed: u64, games: u64) {
    let rows: Vec<(Model, Row)> =
        (0..games).into_par_iter().flat_map_iter(|game| rows_of_game(seed, game)).collect();
    for model in [3, 4].into_iter().flat_map(|class| [Model::GuessWin(class), Model::GuessPoints(class)]) {
        let rows: Vec<Row> = rows.iter().filter(|(of, _)| *of == model).map(|(_, row)| row.clone()).collect();
        weights.set(model, regression::fit(model.link(), &rows));
    }
}

fn rows_of_game(seed: u64, game: u64) -> Vec<(Model, Row)> {
    let (mut game, mut rows) = (Game::new(Rules::DEFAULT, seed, game), Vec::new());
    let (mut expert, mut solver) = (Expert::with_weights(Arc::default()), Solver::new());
    while let Some(Decision { seat, choices, .. }) = game.decision() {
        let view = game.view(seat);
        let class = view.hand().distance().get();
        // One seat's next hand is much like its last, so two of three are skipped.
        if view.drawn().is_some() && (3..=4).contains(&class) && view.table().draws_left() % 3 == 0 {
            let moves = expert.appraise_with_inputs(&view, &choices);
            let own_draws = moves
                .iter()
                .find(|(play, _)| play.discard.is_some())
                .map_or(0, |(_, inputs)| inputs.own_draws);
            let solution =
                solver.solve(&question(&view, view.hand(), own_draws).with_detour(1).with_limit(MOST_HANDS));
            let (mut wins, mut points) = (Vec::new(), Vec::new());
            for (play, inputs) in moves.iter().filter(|(play, inputs)| {
                matches!(play.action, Action::Discard { .. }) && inputs.attack.class >= 3
            }) {
                let outlook = solution
                    .iter()
                    .flat_map(|solution| solution.outlooks())
                    .find(|outlook| outlook.discard() == play.discard);
                if let Some((chances, shape)) = outlook
                    .map(|it| it.chances())
                    .filter(|it| it.win > 1e-5)
                    .zip(inputs.attack.shape.as_ref())
                {
                    let win = Row::new(&shape[..], chances.win.ln() as f32);
                    let worth = Row::new(&shape[..], (chances.score / chances.win / 1000.0).ln() as f32);
                    if inputs.attack.class == class {
                        wins.push(win);
                        points.push(worth);
                    } else {
                        rows.extend([(Model::GuessWin(4), win), (Model::GuessPoints(4), worth)]);
                    }
                }
            }
            rows.extend(centred(&wins).into_iter().map(|row| (Model::GuessWin(class), row)));
            rows.extend(centred(&points).into_iter().map(|row| (Model::GuessPoints(class), row)));
        }
        let action = Efficiency.choose(&view, &choices).expect("it cannot fail");
        game.apply(action).expect("the action is legal");
    }
    rows
}

/// The mean of one hand's rows, and each row's difference from it.
fn centred(rows: &[Row]) -> Vec<Row> {
    let Some(first) = rows.first() else { return Vec::new() };
    let mean = |value: &dyn Fn(&Row) -> f32| rows.iter().map(value).sum::<f32>() / rows.len() as f32;
    let inputs: Vec<f32> = (0..first.inputs.len()).map(|place| mean(&|row| row.inputs[place])).collect();
    let mean = Row { inputs, target: mean(&|row| row.target), weight: WEIGHT_OF_MEAN };
    let difference = |row: &Row| Row {
        inputs: row.inputs.iter().zip(&mean.inputs).map(|(input, mean)| input - mean).collect(),
        target: row.target - mean.target,
        weight: WEIGHT_OF_DIFFERENCE,
    };
    rows.iter().map(difference).chain([mean.clone()]).collect()
}
