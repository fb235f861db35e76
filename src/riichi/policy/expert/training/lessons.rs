//! What the hand's network learns from one seat's round.
//!
//! A move's forecast is drawn toward those that followed it (temporal differences). Luck drowns the small differences
//! between like moves there, so those are learnt apart: from a move and its rival, each played on over the same wall.

use crate::neural::Inputs;
use crate::riichi::game::{Action, Event, Round, Seat};
use crate::riichi::policy::expert::forecast::{End, Forecast};
use crate::riichi::policy::expert::sizes;
use crate::riichi::policy::expert::standing::expected_result;
use crate::riichi::policy::expert::weigh::{Sequel, Weighed};
use crate::riichi::policy::expert::weights::Weights;

/// How much of a target comes from the rest of the round, and not from the next forecast alone.
const LAMBDA: f32 = 0.7;
/// The weight of the chances' cross-entropy, beside the squared error of the value. A rival's have half of it.
const CHANCES: f32 = 4.0;
/// No error counts as more than this many thousands, so that one yakuman does not shake the weights.
const LARGEST_ERROR: f32 = 16.0;

/// One decision of the round.
pub(super) struct Step {
    pub(super) shared: Inputs,
    pub(super) pressure: f32,
    pub(super) chosen: Weighed,
    /// That of the best move, whichever was chosen. So exploring teaches nothing false.
    pub(super) best: Forecast,
    /// Whether the seat passed, and was right to.
    pub(super) goes_by: bool,
    pub(super) rival: Option<Rival>,
}

/// A move that was not made, and the forecast that it led to.
pub(super) struct Rival {
    pub(super) play: Weighed,
    pub(super) next: Forecast,
}

/// How the round ended for a seat. None for a deal-in: the forecast of the discard has its risk, without its luck.
pub(super) fn ending(weights: &Weights, round: &Round, seat: Seat) -> Option<Forecast> {
    let value = expected_result(weights, &round.table().rules(), &round.next()?, seat);
    let own = |event: &&Event| matches!(event, Event::Win(win) if win.seat == seat);
    let any = |event: &&Event| matches!(event, Event::Win(_));
    let Some(Event::Win(win)) = round.events().iter().find(own).or(round.events().iter().find(any)) else {
        let end = if round.view(seat).waits().is_empty() { End::UnreadyAtDraw } else { End::ReadyAtDraw };
        return Some(Forecast::certain(end, Default::default(), value));
    };
    let size = win.score.filter(|_| win.seat == seat).map(|score| sizes::shares(score.base()));
    let end = match (win.seat == seat, win.seat == win.from) {
        (true, true) => End::Tsumo,
        (true, false) => End::Ron,
        (false, true) => End::TheirTsumo,
        (false, false) if win.from == seat => return None,
        (false, false) => End::TheirRon,
    };
    Some(Forecast::certain(end, size.unwrap_or_default(), value))
}

pub(super) fn learn(weights: &Weights, gradient: &mut Weights, steps: &[Step], ending: Option<Forecast>) {
    // What the hand after a step went on to, and the forecast at its next move that was no pass.
    let (mut target, mut next) = (ending, ending);
    for step in steps.iter().rev() {
        let mut lesson = Lesson { weights, gradient, shared: &step.shared };
        let rival = step.rival.as_ref().and_then(|rival| Some((rival, rival.play.sequel.as_ref()?)));
        target = match (&step.chosen.sequel, target.zip(next)) {
            (Some(sequel), Some((target, next))) => {
                let mut slope = error(sequel, &target);
                if let Some((rival, its_sequel)) = rival {
                    let its_target = target.plus(1.0, &rival.next).plus(-1.0, &next);
                    let gap = error(its_sequel, &rival.next) - error(sequel, &next);
                    let pull = pair_weight(step, &rival.play) * gap;
                    lesson.teach(its_sequel, pull, &its_target, 0.5 * CHANCES);
                    slope -= pull;
                }
                lesson.teach(sequel, slope, &target, CHANCES);
                Some(step.best.plus(LAMBDA, &target).plus(-LAMBDA, &sequel.forecast))
            }
            (sequel, _) => {
                // Beside a move that ends the round, the rival stands alone.
                if let Some((rival, its_sequel)) = rival.filter(|_| sequel.is_none()) {
                    lesson.teach(its_sequel, error(its_sequel, &rival.next), &rival.next, 0.5 * CHANCES);
                }
                Some(step.best)
            }
        };
        next = next.filter(|_| step.goes_by).or(Some(step.best));
    }
}

/// In thousands of points.
fn error(sequel: &Sequel, target: &Forecast) -> f32 {
    ((sequel.forecast.value - target.value) / sequel.payoffs.scale).clamp(-LARGEST_ERROR, LARGEST_ERROR)
}

/// A pair weighs more where less luck is left in it: far from a win, at a quiet table, and with the turns unchanged.
fn pair_weight(step: &Step, rival: &Weighed) -> f32 {
    let by_distance = match step.chosen.evaluation.distance.min(rival.evaluation.distance).0 {
        ..=1 => 3.0,
        2 => 9.0,
        3 => 24.0,
        _ => 48.0,
    };
    let is_discard = |play: &Weighed| matches!(play.action, Action::Discard { .. });
    let alike = if is_discard(&step.chosen) && is_discard(rival) { 1.0 } else { 0.3 };
    (by_distance * alike / (1.0 + step.pressure)).max(2.1)
}

struct Lesson<'a> {
    weights: &'a Weights,
    gradient: &'a mut Weights,
    shared: &'a Inputs,
}

impl Lesson<'_> {
    fn teach(&mut self, sequel: &Sequel, value_slope: f32, truth: &Forecast, weight: f32) {
        let network = &self.weights.hand;
        let pass = network.finish(&network.begin(self.shared), &sequel.inputs);
        let slopes = sequel.payoffs.slopes(&sequel.payoffs.read(&pass.outputs), value_slope, truth, weight);
        network.learn(&mut self.gradient.hand, &[self.shared, &sequel.inputs], &pass, &slopes);
    }
}
