//! Small neural networks of sparse inputs.
//!
//! They use only sums, products, quotients and roots of `f32`, in a fixed order, so every platform gets the same bits.

mod adam;
mod inputs;
mod network;

pub(crate) use adam::Adam;
pub(crate) use inputs::{Inputs, flag, index};
pub(crate) use network::Network;

/// e to a power, within a few parts in a million. Powers beyond 40 either way count as 40.
#[inline(always)]
pub(crate) fn exp(power: f32) -> f32 {
    // Adding this rounds to a whole number, which is then in the lowest bits.
    const ROUNDER: f32 = 12_582_912.0;
    let twos = power.clamp(-40.0, 40.0) * std::f32::consts::LOG2_E;
    let shifted = twos + ROUNDER;
    let rest = (twos - (shifted - ROUNDER)) * std::f32::consts::LN_2;
    let series =
        [24.0, 6.0, 2.0, 1.0, 1.0].iter().fold(1.0 / 120.0, |sum, factorial| sum * rest + 1.0 / factorial);
    series * f32::from_bits(shifted.to_bits().wrapping_add(127) << 23)
}

#[inline]
pub(crate) fn logistic(logit: f32) -> f32 {
    1.0 / (1.0 + exp(-logit))
}

/// The chances that these logits stand for. `possible` is 1 or 0 for each, and 1 for some.
#[inline]
pub(crate) fn softmax<const N: usize>(logits: &[f32], possible: [f32; N]) -> [f32; N] {
    let odds: [f32; N] = std::array::from_fn(|place| possible[place] * exp(logits[..N][place]));
    let share = 1.0 / odds.iter().sum::<f32>();
    odds.map(|odds| odds * share)
}

/// The slopes of the cross-entropy in the logits of a [`softmax`]. The `truth` may add up to any weight.
pub(crate) fn softmax_slopes<const N: usize>(chances: [f32; N], truth: [f32; N]) -> [f32; N] {
    let truth: [f32; N] = std::array::from_fn(|place| flag(chances[place] > 0.0) * truth[place]);
    let weight: f32 = truth.iter().sum();
    std::array::from_fn(|place| weight * chances[place] - truth[place])
}

#[inline(always)]
pub(crate) fn dot<const N: usize>(a: &[f32; N], b: &[f32; N]) -> f32 {
    // Eight running sums, which one vector holds.
    let mut sums = [0.0; 8];
    for first in (0..N / 8).map(|eight| 8 * eight) {
        for lane in 0..8 {
            sums[lane] += a[first + lane] * b[first + lane];
        }
    }
    for place in N / 8 * 8..N {
        sums[place % 8] += a[place] * b[place];
    }
    (sums[0] + sums[4] + (sums[1] + sums[5])) + (sums[2] + sums[6] + (sums[3] + sums[7]))
}

#[inline(always)]
pub(crate) fn add_to<const N: usize>(sums: &mut [f32; N], factor: f32, terms: &[f32; N]) {
    sums.iter_mut().zip(terms).for_each(|(sum, term)| *sum += factor * term);
}

#[cfg(test)]
mod tests {
    #[test]
    fn exp_is_close_to_the_true_one() {
        for power in (-4000..=4000).map(|hundredths| hundredths as f32 / 100.0) {
            assert!((super::exp(power) / power.exp() - 1.0).abs() < 1e-5, "{power}");
        }
    }
}
