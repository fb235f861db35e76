//! What the waits are worth, now or after each discard.

use super::{Analysis, Setting};
use crate::scoring::serialize::Scored;
use crate::scoring::{Score, ScoreError};
use crate::{Distance, Piece, Tile};
use alloc::vec::Vec;
use serde::{Serialize, Serializer};

/// One wait of a ready hand, scored both ways.
#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(rename = "WaitValue"))]
#[non_exhaustive]
pub struct Wait {
    /// What a hand of 14 tiles gives up for this wait.
    pub discard: Option<Piece>,
    /// The winning tile.
    pub tile: Tile,
    /// The score on a discard, or the reason for none.
    #[serde(serialize_with = "scored")]
    #[cfg_attr(test, schemars(with = "Scored"))]
    pub ron: Result<Score, ScoreError>,
    /// The same for a self-draw.
    #[serde(serialize_with = "scored")]
    #[cfg_attr(test, schemars(with = "Scored"))]
    pub self_draw: Result<Score, ScoreError>,
}

fn scored<S: Serializer>(result: &Result<Score, ScoreError>, serializer: S) -> Result<S::Ok, S::Error> {
    Scored::new(*result, None).serialize(serializer)
}

impl Analysis {
    /// The waits of a ready hand, or those after each discard that leaves it ready.
    pub(crate) fn wait_values(&self, setting: &Setting) -> Result<Vec<Wait>, ScoreError> {
        let mut waits = Vec::new();
        if self.distance != Distance::READY {
            return Ok(waits);
        }
        let as_it_is = (!self.hand.must_discard()).then_some((None, self.furiten));
        let ready = self.discards.iter().filter(|discard| discard.distance == Distance::READY);
        for (discard, furiten) in ready.map(|discard| (Some(discard.tile), discard.furiten)).chain(as_it_is) {
            let mut hand = self.hand;
            let discard = discard.and_then(|piece| hand.discard(piece).ok());
            waits.extend(setting.wait_values(&hand)?.map(|value| {
                let ron = if furiten { Err(ScoreError::Furiten) } else { value.ron() };
                Wait { discard, tile: value.tile(), ron, self_draw: value.self_draw() }
            }));
        }
        Ok(waits)
    }
}
