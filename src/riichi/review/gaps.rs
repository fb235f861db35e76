//! Where the difference between two moves' values comes from.

use crate::riichi::policy::Appraisal;

/// The points by which one move is ahead of another, part by part. They add up to the whole difference.
#[derive(Clone, Copy, Debug)]
pub(super) struct Gaps {
    /// By winning more often, and by gaining more from a win.
    pub(super) speed: f32,
    pub(super) worth: f32,
    pub(super) ready_at_draw: f32,
    pub(super) risk: f32,
    pub(super) liability: f32,
    pub(super) later_risk: f32,
    /// A riichi's stick, what the others gain, and all that the adviser's network adds.
    pub(super) rest: f32,
}

impl Gaps {
    pub(super) fn between(a: &Appraisal, b: &Appraisal) -> Self {
        let speed = (a.win - b.win) * (a.parts.winning + b.parts.winning) / (a.win + b.win).max(1e-6);
        let worth = a.parts.winning - b.parts.winning - speed;
        let ready_at_draw = a.parts.ready_at_draw - b.parts.ready_at_draw;
        let (risk, liability) = (b.parts.risked - a.parts.risked, b.parts.liable - a.parts.liable);
        let later_risk = b.parts.risked_later - a.parts.risked_later;
        let rest = a.value - b.value - (speed + worth + ready_at_draw + risk + liability + later_risk);
        Self { speed, worth, ready_at_draw, risk, liability, later_risk, rest }
    }
}
