//! A weighted choice among a few things.

use crate::riichi::dice::Dice;

#[derive(Clone, Debug)]
pub(super) struct Odds<T> {
    things: Vec<T>,
    /// The sum of the weights up to each thing.
    sums: Vec<f32>,
}

impl<T: Copy> Odds<T> {
    pub(super) fn new(weighted: impl IntoIterator<Item = (T, f32)>) -> Self {
        let mut sum = 0.0;
        let summed = |(thing, weight): (T, f32)| {
            sum += weight;
            (thing, sum)
        };
        let (things, sums) = weighted.into_iter().filter(|&(_, weight)| weight > 0.0).map(summed).unzip();
        Self { things, sums }
    }

    /// None if nothing has any weight.
    pub(super) fn pick(&self, dice: &mut Dice) -> Option<T> {
        let (&total, below) = self.sums.split_last()?;
        let roll = dice.fraction() * total;
        Some(self.things[below.partition_point(|&sum| sum <= roll)])
    }
}
