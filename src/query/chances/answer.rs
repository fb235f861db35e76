//! The answer about chances, as it serializes.

use super::explanation::Explanation;
use super::line::Line;
use crate::chances::Solution;
use crate::{Distance, Hand};
use alloc::string::String;
use alloc::vec::Vec;
use serde::Serialize;

/// The chances of each discard. A hand of 3n+1 tiles has no discards, and has the keys of one itself.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(rename = "Chances"))]
pub struct ChancesAnswer {
    pub(crate) hand: Hand,
    pub(crate) turn: u8,
    pub(crate) detour: u8,
    /// Whether the hand declares riichi once it is ready.
    pub(crate) riichi: bool,
    /// The tiles that the first draw comes from.
    pub(crate) unseen: usize,
    /// The hands in reach.
    pub(crate) hands: usize,
    /// Present if the numbers are estimates, since the hand is far from winning.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) estimated: Option<bool>,
    /// Of a hand of 3n+1 tiles.
    #[serde(flatten)]
    pub(crate) own: Option<Line>,
    /// Best first.
    pub(crate) discards: Vec<Line>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) explanation: Option<Explanation>,
    /// What whoever asked should know, such as that the hand is complete already.
    pub notes: Vec<String>,
}

impl ChancesAnswer {
    pub(super) fn new(hand: Hand, turn: u8, solution: &Solution) -> Self {
        let mut discards: Vec<Line> = solution.outlooks().iter().map(Line::new).collect();
        let complete = (hand.distance() == Distance::WIN).then_some(if discards.is_empty() {
            "the hand is complete, and no discard keeps it so; a detour of 1 or more plays on"
        } else {
            "the hand is complete; these are its chances if it plays on"
        });
        let estimated = solution.is_estimate().then_some(
            "this far from a win the numbers are estimates: a score is typically within 6 % of the exact one",
        );
        Self {
            hand,
            turn,
            detour: solution.detour(),
            riichi: solution.riichi(),
            unseen: solution.unseen(),
            hands: solution.hands(),
            estimated: solution.is_estimate().then_some(true),
            own: discards.pop_if(|line| line.tile.is_none()),
            discards,
            explanation: None,
            notes: complete.into_iter().chain(estimated).map(String::from).collect(),
        }
    }

    /// One for each of the solver's outlooks.
    pub(crate) fn lines(&self) -> &[Line] {
        if self.own.is_some() { self.own.as_slice() } else { &self.discards }
    }

    pub(super) fn lines_mut(&mut self) -> &mut [Line] {
        if self.own.is_some() { self.own.as_mut_slice() } else { &mut self.discards }
    }
}
