//! Teaches the network how rounds end.
//!
//! One round's result says little about one early discard. So a move's target is mostly the forecast for the seat's
//! next move, and partly that move's own target, as in TD(λ). A discard counts by its predicted risk, whether or not
//! it dealt in.
//!
//! Even so, luck drowns the difference between two like discards. So some turns are also played on after each of
//! several discards, on the same wall, and the network learns how their targets differ.

use crate::descent::Descent;
use suitwise::riichi::policy::fitting::{Forecast, Inputs, Weighed};

const LAMBDA: f32 = 0.3;
/// How much more an error in such a difference counts.
const WEIGHT_OF_DIFFERENCES: f32 = 5.0;

/// What a round brings a seat, in thousands of points.
#[derive(Clone, Copy, Default)]
pub struct Outcome {
    pub win: f32,
    /// `win` times what the win is paid.
    pub gain: f32,
    /// All else, honba and sticks too.
    pub other: f32,
}

impl Outcome {
    fn plus(self, factor: f32, more: Self) -> Self {
        Self {
            win: self.win + factor * more.win,
            gain: self.gain + factor * more.gain,
            other: self.other + factor * more.other,
        }
    }
}

/// What a move stakes.
#[derive(Clone, Copy)]
pub struct Terms {
    risk: f32,
    loss: f32,
    pot: f32,
    pub stick: f32,
}

impl Terms {
    fn of(play: &Weighed) -> Self {
        Self { risk: play.appraisal.risk, loss: play.loss, pot: play.pot, stick: play.stick }
    }

    fn after(self, Forecast { win, points, rest }: Forecast) -> Outcome {
        Outcome { win, gain: win * points, other: rest + win * self.pot }
    }

    fn before(self, after: Outcome) -> Outcome {
        let paid = Outcome { other: after.other - self.stick, ..after };
        Outcome { other: -self.loss, ..Outcome::default() }.plus(1.0 - self.risk, paid)
    }
}

pub struct Played {
    inputs: Inputs,
    pub terms: Terms,
    /// What the best move was expected to bring beyond this one, which the earlier moves are not blamed for.
    forgone: Outcome,
    /// How much the error in each of the three sums counts: more where the next turn changes less.
    trust: [f32; 3],
}

impl Played {
    pub fn new(play: &Weighed, best: &Weighed) -> Self {
        let expected = |play: &Weighed| Terms::of(play).before(Terms::of(play).after(play.forecast));
        let attack = [0.3, 1.0, 2.0, 3.0][usize::from(play.appraisal.distance.get().min(4)) - 1];
        Self {
            inputs: play.inputs.clone(),
            terms: Terms::of(play),
            forgone: expected(best).plus(-1.0, expected(play)),
            trust: [attack, attack, 0.5 / (1.0 + 4.0 * play.pressure)],
        }
    }

    /// The slopes of the loss in the network's three sums.
    fn slopes(&self, Forecast { win, points, rest }: Forecast, target: Outcome) -> [f32; 3] {
        [
            win - target.win,
            (target.win * points - target.gain).clamp(-20.0, 20.0) / 3.0,
            rest + target.win * self.terms.pot - target.other,
        ]
    }
}

/// What followed a discard, up to the seat's next move.
pub enum Continuation {
    Move(Played),
    End(Outcome),
}

/// One seat's moves in a round.
#[derive(Default)]
pub struct SeatRound {
    pub moves: Vec<Played>,
    /// What followed the last move; none if that dealt in.
    pub end: Option<Outcome>,
    /// The discards of single turns, best first.
    pub comparisons: Vec<Vec<(Played, Continuation)>>,
}

pub fn learn(descent: &mut Descent, round: &SeatRound) {
    let mut followed = round.end;
    for played @ Played { inputs, terms, forgone, trust } in round.moves.iter().rev() {
        let pass = descent.network.run(inputs);
        if let Some(target) = followed {
            let slopes = played.slopes(pass.forecast, target);
            descent.add(inputs, &pass, std::array::from_fn(|sum| trust[sum] * slopes[sum]));
        }
        let expected = terms.after(pass.forecast);
        let mixed = expected.plus(LAMBDA, followed.unwrap_or(expected).plus(-1.0, expected));
        followed = Some(terms.before(mixed).plus(1.0, *forgone));
    }
    round.comparisons.iter().for_each(|discards| compare(descent, discards));
}

fn compare(descent: &mut Descent, discards: &[(Played, Continuation)]) {
    let run = |(played, continuation): &(Played, Continuation)| {
        let target = match continuation {
            Continuation::Move(Played { inputs, terms, .. }) => {
                terms.before(terms.after(descent.network.run(inputs).forecast))
            }
            Continuation::End(outcome) => *outcome,
        };
        let pass = descent.network.run(&played.inputs);
        (played.slopes(pass.forecast, target), pass)
    };
    let (runs, trust): (Vec<_>, _) = (discards.iter().map(run).collect(), discards[0].0.trust);
    let mean =
        [0, 1, 2].map(|sum| runs.iter().map(|(slopes, _)| slopes[sum]).sum::<f32>() / runs.len() as f32);
    for ((played, _), (slopes, pass)) in discards.iter().zip(&runs) {
        let slope = |sum: usize| WEIGHT_OF_DIFFERENCES * trust[sum] * (slopes[sum] - mean[sum]);
        descent.add(&played.inputs, pass, std::array::from_fn(slope));
    }
}
