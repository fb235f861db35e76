//! The chance in training and in sampling.

use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{RngCore, SeedableRng};

pub(crate) struct Dice(Xoshiro256PlusPlus);

impl Dice {
    pub(crate) fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    pub(crate) fn word(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// Uniform from 0 to 1.
    pub(crate) fn fraction(&mut self) -> f32 {
        (self.word() >> 40) as f32 / (1 << 24) as f32
    }

    /// Uniform from -1 to 1.
    pub(crate) fn noise(&mut self) -> f32 {
        2.0 * self.fraction() - 1.0
    }

    /// Uniform below a small bound.
    pub(crate) fn below(&mut self, bound: usize) -> usize {
        (((self.word() >> 32) * bound as u64) >> 32) as usize
    }

    pub(crate) fn chance(&mut self, chance: f32) -> bool {
        self.fraction() < chance
    }

    /// One of these places, with odds that grow by e for each `heat` of its merit.
    pub(crate) fn pick(
        &mut self,
        merits: impl Iterator<Item = (usize, f32)> + Clone,
        heat: f32,
    ) -> Option<usize> {
        let most = merits.clone().map(|(_, merit)| merit).reduce(f32::max)?;
        let mut sum = 0.0;
        let takes_over = |&(_, merit): &(usize, f32)| {
            let odds = crate::neural::exp((merit - most) / heat);
            sum += odds;
            self.fraction() * sum < odds
        };
        merits.filter(takes_over).fold(None, |_, (place, _)| Some(place))
    }
}
