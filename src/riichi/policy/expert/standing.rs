//! The value of the game: the final result that a seat can expect between two rounds.

use super::weights::{GameNetwork, Weights};
use crate::neural::{Inputs, dot, flag, softmax, softmax_slopes};
use crate::riichi::game::{Next, Rules, Seat, Start};

/// The output that gives the points still to be gained, and its unit.
const GAIN: usize = 4;
const GAIN_UNIT: f32 = 10_000.0;

/// How a game is expected to end for a seat.
#[derive(Clone, Copy, Debug)]
pub(super) struct Standing {
    places: [f32; 4],
    score: f32,
}

impl Standing {
    fn of(network: &GameNetwork, rules: &Rules, next: &Next, seat: Seat) -> Self {
        match next {
            Next::End(standings) => Self {
                places: [1, 2, 3, 4].map(|place| flag(standings.places()[seat.index()] == place)),
                score: standings.scores()[seat.index()] as f32,
            },
            Next::Round(start) => {
                Self::of_outputs(&network.finish(&[0.0; _], &inputs(rules, start, seat)).outputs, start, seat)
            }
        }
    }

    fn of_outputs(outputs: &[f32], start: &Start, seat: Seat) -> Self {
        let score = start.scores()[seat.index()] as f32 + GAIN_UNIT * outputs[GAIN];
        Self { places: softmax(outputs, Seat::ALL.map(|place| flag(start.seats().has(place)))), score }
    }
}

/// The final result with uma and oka, in thousands. It is exact once the game is over.
pub(super) fn expected_result(weights: &Weights, rules: &Rules, next: &Next, seat: Seat) -> f32 {
    if let Next::End(standings) = next {
        return standings.results()[seat.index()] as f32 / 1000.0;
    }
    let Standing { places, score } = Standing::of(&weights.game, rules, next, seat);
    (score + dot(&places, &rules.bonuses().map(|bonus| bonus as f32))) / 1000.0
}

/// Draws a seat's standing before a round toward its standing after it.
pub(super) fn learn(weights: &Weights, gradient: &mut Weights, rules: &Rules, start: &Start, next: &Next) {
    for seat in rules.seats().iter() {
        let inputs = inputs(rules, start, seat);
        let pass = weights.game.finish(&[0.0; _], &inputs);
        let before = Standing::of_outputs(&pass.outputs, start, seat);
        let after = Standing::of(&weights.game, rules, next, seat);
        let mut slopes = [0.0; _];
        slopes[..4].copy_from_slice(&softmax_slopes(before.places, after.places));
        slopes[GAIN] = 0.5 * (before.score - after.score) / GAIN_UNIT;
        weights.game.learn(&mut gradient.game, &[&inputs], &pass, &slopes);
    }
}

/// Into the range from -1 to 1.
fn squash(value: f32) -> f32 {
    value / (1.0 + value * value).sqrt()
}

pub(super) fn inputs(rules: &Rules, start: &Start, seat: Seat) -> Inputs {
    let (mut inputs, left) = (Inputs::new(), rules.rounds_left(start));
    // Of equal scores, the earlier seat is ahead.
    let score = |seat: Seat| (start.scores()[seat.index()] - 10 * seat.index() as i32) as f32 / 1000.0;
    let turns = |seat: Seat| start.wind_of(seat) as usize;
    let (mut others, count) = (start.seats().others(seat), start.seats().count());
    others.sort_unstable_by(|&a, &b| score(b).total_cmp(&score(a)));

    let pot = f32::from(start.sticks()) + 0.3 * f32::from(start.honba());
    let near_bankruptcy = |seat: Seat| flag(rules.bankruptcy) * (1.0 - score(seat) / 12.0).clamp(0.0, 2.0);
    let short = rules.target_points.0 as f32 / 1000.0 - score(others[0]).max(score(seat));
    let may_go_on = flag(rules.extra_rounds && left <= 1) * (0.5 + short / 4.0).clamp(0.0, 1.0);
    inputs.numbers([
        1.0,
        squash(pot / 3.0),
        near_bankruptcy(seat),
        near_bankruptcy(others[count - 2]),
        may_go_on,
    ]);
    inputs.one([(left, 9), (turns(seat), 4)]);

    // A lead counts by the spread of the points that are still to be played for.
    let (spread, stage) =
        (8.0 * (left.max(1) as f32).sqrt(), [0, 0, 1, 1].get(left).map_or(2, |&stage| stage));
    for other in others {
        let lead = (score(seat) - score(other)) / spread;
        let deals = (left + count - 1).saturating_sub(turns(other)) / count;
        inputs.block((stage, 3), 7, |inputs| {
            inputs.numbers([
                lead.clamp(-5.0, 5.0) / 2.0,
                squash(lead),
                squash(2.5 * lead),
                squash(7.0 * lead),
            ]);
            inputs.one([(deals, 3)]);
        });
    }
    inputs
}
