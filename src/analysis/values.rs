//! What the waits are worth, now or after each discard.

use super::{Analysis, Setting};
use crate::scoring::{ScoreError, WaitValue};
use crate::{Distance, Piece};
use alloc::vec::Vec;

/// One wait of a ready hand.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Wait {
    /// What a hand of 14 tiles gives up for this wait.
    pub(crate) discard: Option<Piece>,
    pub(crate) value: WaitValue,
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
            let values =
                setting.wait_values(&hand)?.map(|value| if furiten { value.in_furiten() } else { value });
            waits.extend(values.map(|value| Wait { discard, value }));
        }
        Ok(waits)
    }
}
