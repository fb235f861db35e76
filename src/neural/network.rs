//! Two hidden layers: the way through them, and the way back.

use super::{Inputs, add_to, dot};
use crate::lookup::fastest;

/// The weights from one unit to the next layer, aligned for vector loads.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(align(32))]
struct Row<const N: usize>([f32; N]);

/// The weights, or a gradient. The second and third layers end with a row of biases.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Network<const WIDE: usize, const NARROW: usize, const OUTPUTS: usize> {
    first: Vec<Row<WIDE>>,
    second: Vec<Row<NARROW>>,
    third: Vec<Row<OUTPUTS>>,
}

/// Each layer's sums for some inputs.
pub(crate) struct Pass<const WIDE: usize, const NARROW: usize, const OUTPUTS: usize> {
    wide: [f32; WIDE],
    narrow: [f32; NARROW],
    pub(crate) outputs: [f32; OUTPUTS],
}

/// Zero, then a parabola, then a straight line. Its smoothness keeps the differences between like inputs true.
#[inline(always)]
fn activation(sum: f32) -> f32 {
    let slope = activation_slope(sum);
    slope * (sum - 0.5 * slope)
}

#[inline(always)]
fn activation_slope(sum: f32) -> f32 {
    if sum > 1.0 {
        1.0
    } else if sum > 0.0 {
        sum
    } else {
        0.0
    }
}

impl<const WIDE: usize, const NARROW: usize, const OUTPUTS: usize> Network<WIDE, NARROW, OUTPUTS> {
    pub(crate) fn zeros(inputs: usize) -> Self {
        Self {
            first: vec![Row([0.0; WIDE]); inputs],
            second: vec![Row([0.0; NARROW]); WIDE + 1],
            third: vec![Row([0.0; OUTPUTS]); NARROW + 1],
        }
    }

    /// A start for learning, with outputs of zero. Input 0 must always be 1. `noise` is uniform from -1 to 1.
    pub(crate) fn randomise(&mut self, mut noise: impl FnMut() -> f32) {
        self.first.iter_mut().for_each(|row| row.0.fill_with(|| 0.04 * noise()));
        self.first[0].0.fill_with(|| 0.5 + 0.4 * noise());
        let spread = 2.0 / (WIDE as f32).sqrt();
        self.second.iter_mut().for_each(|row| row.0.fill_with(|| spread * noise()));
        self.second[WIDE].0.fill(0.7);
    }

    pub(crate) fn rows(&self) -> impl Iterator<Item = &[f32]> {
        let first = self.first.iter().map(|row| &row.0[..]);
        let second = self.second.iter().map(|row| &row.0[..]);
        self.third.iter().map(|row| &row.0[..]).chain(second).chain(first)
    }

    pub(crate) fn rows_mut(&mut self) -> impl Iterator<Item = &mut [f32]> {
        let first = self.first.iter_mut().map(|row| &mut row.0[..]);
        let second = self.second.iter_mut().map(|row| &mut row.0[..]);
        self.third.iter_mut().map(|row| &mut row.0[..]).chain(second).chain(first)
    }

    /// The first layer's sums for the inputs that several passes share.
    pub(crate) fn begin(&self, shared: &Inputs) -> [f32; WIDE] {
        fastest(
            #[inline(always)]
            || add_rows([0.0; WIDE], &self.first, shared.terms()),
        )
    }

    /// The pass for the inputs that [`begin`](Self::begin) gave these sums for, and some more.
    pub(crate) fn finish(&self, begun: &[f32; WIDE], inputs: &Inputs) -> Pass<WIDE, NARROW, OUTPUTS> {
        debug_assert!(inputs.taken() <= self.first.len());
        fastest(
            #[inline(always)]
            || {
                let wide = add_rows(*begun, &self.first, inputs.terms());
                let narrow = layer(&wide, &self.second);
                Pass { wide, narrow, outputs: layer(&narrow, &self.third) }
            },
        )
    }

    /// Adds the gradient of a loss that has these `slopes` in a pass's outputs.
    pub(crate) fn learn(
        &self,
        gradient: &mut Self,
        inputs: &[&Inputs],
        pass: &Pass<WIDE, NARROW, OUTPUTS>,
        slopes: &[f32; OUTPUTS],
    ) {
        fastest(
            #[inline(always)]
            || {
                let narrow = back(&pass.narrow, &self.third, &mut gradient.third, slopes);
                let wide = back(&pass.wide, &self.second, &mut gradient.second, &narrow);
                for inputs in inputs {
                    for &(input, value) in inputs.terms() {
                        add_to(&mut gradient.first[input as usize].0, value, &wide);
                    }
                }
            },
        );
    }
}

#[inline(always)]
fn add_rows<const N: usize>(mut sums: [f32; N], rows: &[Row<N>], terms: &[(u32, f32)]) -> [f32; N] {
    // As many sums at a time as the registers hold.
    const MOST: usize = 64;
    let width = N.min(MOST);
    for first in (0..N / width).map(|part| part * width) {
        let mut part = [0.0; MOST];
        part[..width].copy_from_slice(&sums[first..first + width]);
        for &(row, factor) in terms {
            let row = &rows[row as usize].0[first..first + width];
            for unit in 0..width {
                part[unit] += factor * row[unit];
            }
        }
        sums[first..first + width].copy_from_slice(&part[..width]);
    }
    sums
}

#[inline(always)]
fn layer<const M: usize, const N: usize>(sums: &[f32; M], rows: &[Row<N>]) -> [f32; N] {
    let (mut values, rows) = (*sums, &rows[..=M]);
    for value in &mut values {
        *value = activation(*value);
    }
    // Two running sums, so that an addition need not wait for the last.
    let (mut even, mut odd) = (rows[M].0, [0.0; N]);
    for (values, rows) in values.as_chunks::<2>().0.iter().zip(rows.as_chunks::<2>().0) {
        add_to(&mut even, values[0], &rows[0].0);
        add_to(&mut odd, values[1], &rows[1].0);
    }
    add_to(&mut even, 1.0, &odd);
    even
}

/// Adds a layer's gradient, and gives the slopes in the sums of the layer before it.
#[inline(always)]
fn back<const M: usize, const N: usize>(
    sums: &[f32; M],
    rows: &[Row<N>],
    gradient: &mut [Row<N>],
    slopes: &[f32; N],
) -> [f32; M] {
    let mut earlier = [0.0; M];
    add_to(&mut gradient[M].0, 1.0, slopes);
    for unit in 0..M {
        add_to(&mut gradient[unit].0, activation(sums[unit]), slopes);
        earlier[unit] = activation_slope(sums[unit]) * dot(&rows[unit].0, slopes);
    }
    earlier
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_gradient_is_the_change_of_the_loss() {
        let (mut network, mut step) = (Network::<128, 16, 8>::zeros(3), 0_u32);
        for weight in network.rows_mut().flatten() {
            step = step.wrapping_add(0x9e37_79b9);
            *weight = step as f32 / u32::MAX as f32 * 0.8 - 0.39;
        }
        let (mut inputs, slopes) = (Inputs::new(), [1.0, -2.0, 0.0, 0.5, 0.0, 0.0, 3.0, 0.0]);
        inputs.numbers([1.0, 0.0, -1.5]);
        let pass = |network: &Network<128, 16, 8>| network.finish(&[0.0; 128], &inputs);
        let mut gradient = Network::zeros(3);
        network.learn(&mut gradient, &[&inputs], &pass(&network), &slopes);
        assert!(gradient.first[2].0.iter().any(|slope| slope.abs() > 0.1));

        for (place, slope) in gradient.rows().flatten().enumerate().step_by(7) {
            let [low, high] = [-0.01, 0.01].map(|change| {
                let mut changed = network.clone();
                *changed.rows_mut().flatten().nth(place).unwrap() += change;
                dot(&pass(&changed).outputs, &slopes)
            });
            assert!(((high - low) / 0.02 - slope).abs() < 0.02, "weight {place}");
        }
    }
}
