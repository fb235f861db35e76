//! A lean towards tile efficiency, where the network cannot tell a far hand's discards apart, and towards
//! extracting a spare north at once.

use super::weigh::{Appraiser, Weighed};
use crate::distance::Distance;
use crate::riichi::game::Action;

/// From here on, two discards mostly differ by less than the network's error.
const FAR: Distance = Distance(3);
/// The points that a discard is marked down for each useful tile that it gives up, and for a step back besides.
/// They are chosen, at about the size of that error.
const FOR_A_TILE: f32 = 8.0;
const FOR_A_STEP: f32 = 100.0;
/// The same for putting off a north that the hand can spare, which only has its replacement come later.
const FOR_A_NORTH: f32 = 300.0;

/// Each move's value in points. The lean fades as the others get ready, since safety is then a reason.
pub(super) fn values(appraiser: &Appraiser<'_>, all: &[Weighed]) -> Vec<f32> {
    let shape = |play: &Weighed| {
        let width = appraiser.scene.unseen.total(play.evaluation.useful) as f32;
        matches!(play.action, Action::Discard { .. }).then_some((play.evaluation.distance, width))
    };
    let best = all.iter().filter_map(shape).min_by(|a, b| a.0.cmp(&b.0).then(b.1.total_cmp(&a.1)));
    let weight = (1.0 - appraiser.threats.pressure()).max(0.0);
    let shortfall = |play: &Weighed| match (best, shape(play)) {
        (Some((nearest, _)), _) if nearest < FAR => 0.0,
        (Some((nearest, widest)), Some((distance, _))) if distance > nearest => {
            FOR_A_STEP + FOR_A_TILE * widest
        }
        (Some((_, widest)), Some((_, width))) => FOR_A_TILE * (widest - width),
        _ => 0.0,
    };
    let is_spare = |play: &Weighed| {
        play.action == Action::Kita && best.is_some_and(|it| play.evaluation.distance <= it.0)
    };
    let waiting = if all.iter().any(is_spare) { FOR_A_NORTH } else { 0.0 };
    let lean = |play: &Weighed| shortfall(play) + if shape(play).is_some() { waiting } else { 0.0 };
    all.iter().map(|play| 1000.0 * play.forecast.value - weight * lean(play)).collect()
}
