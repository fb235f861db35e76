//! One move of a reviewed decision.

use crate::riichi::Action;
use crate::riichi::policy::Appraisal;
use serde::Serialize;
use serde_json::Value;

/// An [`Appraisal`], spelled out and rounded.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Choice {
    /// The action, as an MJAI answer.
    pub action: Value,
    /// The move in words, as `pong with 5z 5z, discard 1m`.
    pub name: String,
    /// The discard that is the action, or follows it.
    pub discard: Option<String>,
    /// The hand's distance afterwards.
    pub distance: u8,
    /// Its useful tiles.
    pub useful: String,
    /// Their unseen copies.
    pub unseen: u32,
    /// The chance of winning the round, unless the discard deals in.
    pub win: f64,
    /// The points expected from winning.
    pub score: i32,
    /// The chance that the discard deals in.
    pub risk: f64,
    /// All things weighed, in points.
    pub value: i32,
    /// Whether the player made this move.
    pub actual: bool,
    /// Whether the adviser would.
    pub advised: bool,
}

pub(super) fn name(play: &Appraisal) -> String {
    match (play.action, play.discard) {
        (Action::Discard { piece, .. }, _) => format!("discard {piece}"),
        (action, Some(piece)) => format!("{action}, discard {piece}"),
        (action, None) => action.to_string(),
    }
}

impl Choice {
    pub(super) fn new(play: &Appraisal, action: Value, actual: bool, advised: bool) -> Self {
        let chance = |chance: f32| (f64::from(chance) * 1e4).round() / 1e4;
        Self {
            action,
            name: name(play),
            discard: play.discard.map(|piece| piece.to_string()),
            distance: play.distance.get(),
            useful: play.useful.to_string(),
            unseen: play.unseen,
            win: chance(play.win),
            score: play.score.round() as i32,
            risk: chance(play.risk),
            value: play.value.round() as i32,
            actual,
            advised,
        }
    }
}
