//! The two policies that never look at their hand.

use super::{Policy, PolicyError};
use crate::riichi::game::{Action, Choices, View};
use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{RngCore, SeedableRng};

/// Throws what it draws and claims nothing, not even a win.
#[derive(Clone, Copy, Debug, Default)]
pub struct Tsumogiri;

impl Policy for Tsumogiri {
    #[inline]
    fn choose(&mut self, _: &View<'_>, choices: &Choices) -> Result<Action, PolicyError> {
        Ok(choices.plainest())
    }

    fn observes(&self) -> bool {
        false
    }
}

/// Chooses uniformly among the legal actions.
///
/// Its dice are seeded by what it sees, so a wall always gives the same game, and hidden tiles have no say.
#[derive(Clone, Copy, Debug, Default)]
pub struct Random;

impl Policy for Random {
    #[inline]
    fn choose(&mut self, view: &View<'_>, choices: &Choices) -> Result<Action, PolicyError> {
        let mix = |state: u64, word: u64| SplitMix64::seed_from_u64(state ^ word).next_u64();
        let moment = (view.table().discards().len() << 2 | view.seat().index()) as u64;
        let roll = mix(mix(choices.fingerprint(), view.fingerprint().rotate_left(32)), moment);
        let place = (u128::from(roll) * choices.len() as u128) >> 64;
        Ok(choices.get(place as usize).expect("the roll is below the number of choices"))
    }

    fn observes(&self) -> bool {
        false
    }
}
