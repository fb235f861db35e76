//! Fits the models of how a round will end for a hand.
//!
//! One round's result says little about one early discard. So each move's target mixes the prediction for the
//! seat's next move with that move's own target, as in TD(λ), and the fit is repeated.

use crate::regression::{self, Row};
use std::collections::BTreeMap;
use suitwise::riichi::policy::fitting::{Inputs, Model, Weights};

const LAMBDA: f32 = 0.4;
const SWEEPS: usize = 6;

/// One seat's moves in a round, and how it ended for that seat. Points are in thousands.
#[derive(Default)]
pub struct SeatRound {
    pub moves: Vec<Played>,
    /// What its win was paid, without honba and sticks.
    pub won: Option<f32>,
    /// Its score at the end.
    pub score: f32,
}

pub struct Played {
    pub inputs: Inputs,
    /// The score before the move.
    pub score: f32,
    /// The move dealt in, which the other models predict.
    pub dealt_in: bool,
}

/// What is expected after some move.
#[derive(Clone, Copy)]
struct Outlook {
    win: f32,
    /// `win` times the points.
    gain: f32,
    /// The score at the round's end.
    score: f32,
}

impl Outlook {
    fn predicted(weights: &Weights, Played { inputs, score, .. }: &Played) -> Self {
        let (win, points) = inputs.win_and_points(weights);
        let gain = win * points;
        Self {
            win,
            gain,
            score: score - inputs.stick
                + gain
                + win * inputs.pot
                + weights.predict(Model::Rest, &inputs.rest(win)),
        }
    }

    fn mixed(self, other: Self, share: f32) -> Self {
        let mix = |own: f32, other: f32| own + share * (other - own);
        Self {
            win: mix(self.win, other.win),
            gain: mix(self.gain, other.gain),
            score: mix(self.score, other.score),
        }
    }
}

pub fn fit(weights: &mut Weights, rounds: &[&SeatRound]) {
    for sweep in 0..SWEEPS {
        let mut rows = BTreeMap::<Model, Vec<Row>>::new();
        let mut rests = Vec::new();
        for round in rounds {
            let mut target = Outlook {
                win: f32::from(u8::from(round.won.is_some())),
                gain: round.won.unwrap_or(0.0),
                score: round.score,
            };
            for played in round.moves.iter().rev().filter(|played| !played.dealt_in) {
                let Inputs { attack, pot, stick, .. } = &played.inputs;
                let [win_model, points_model] = attack.models();
                rows.entry(win_model).or_default().push(Row::new(&attack.win, target.win));
                if target.win > 1e-3 {
                    let points =
                        Row { weight: target.win, ..Row::new(&attack.points, target.gain / target.win) };
                    rows.entry(points_model).or_default().push(points);
                }
                rests.push((
                    &played.inputs,
                    target.score - (played.score - stick + target.gain + target.win * pot),
                ));
                // The first sweep has no predictions of these games to lean on.
                target = target
                    .mixed(Outlook::predicted(weights, played), if sweep == 0 { 0.0 } else { 1.0 - LAMBDA });
            }
        }
        for (model, rows) in rows {
            weights.set(model, regression::fit(model.link(), &rows));
        }
        let rest = |&(inputs, target): &(&Inputs, f32)| {
            Row::new(&inputs.rest(inputs.win_and_points(weights).0), target)
        };
        weights.set(
            Model::Rest,
            regression::fit(Model::Rest.link(), &rests.iter().map(rest).collect::<Vec<_>>()),
        );
    }
}
