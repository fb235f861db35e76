//! Gradient descent on the network, by Adam.

use crate::Dice;
use suitwise::riichi::policy::fitting::{INPUTS, Inputs, NARROW, Network, OUTPUTS, Pass, WIDE};

const BATCH: usize = 512;
/// A weight whose gradient stays below this moves more slowly, so that a rare input adds little noise.
const FAINT: f32 = 3e-3;
/// Every weight is drawn toward zero by this share of the rate.
const DECAY: f32 = 0.12;

pub struct Descent {
    pub network: Network,
    /// For each weight: the sum of its gradients in this batch, and the running means of that and of its square.
    gradient: Vec<f32>,
    mean: Vec<f32>,
    square: Vec<f32>,
    in_batch: usize,
}

impl Descent {
    pub fn new(dice: &mut Dice) -> Self {
        let [_, second, third, size] = Network::STARTS;
        // The inputs' rows start empty but for the first, so that no input begins with a prejudice.
        let spread = |place| match place {
            _ if place < WIDE => 1.0,
            _ if place < second => 0.0,
            _ if place < third => 0.3,
            _ => 0.2,
        };
        let weights = (0..size).map(|place| spread(place) * (2.0 * dice.fraction() - 1.0)).collect();
        let zeros = vec![0.0; size];
        Self {
            network: Network(weights),
            gradient: zeros.clone(),
            mean: zeros.clone(),
            square: zeros,
            in_batch: 0,
        }
    }

    /// Adds one hand's gradient, given the slope of the loss in each of the three sums.
    pub fn add(&mut self, inputs: &Inputs, pass: &Pass, slopes: [f32; OUTPUTS]) {
        let narrow: [f32; NARROW] = self.back(2, &pass.narrow, &slopes);
        let wide: [f32; WIDE] = self.back(1, &pass.wide, &narrow);
        let rows = self.gradient[..INPUTS * WIDE].as_chunks_mut().0;
        inputs.iter().for_each(|(number, input)| add_to(&mut rows[number], input, &wide));
        self.in_batch += 1;
    }

    /// Adds a hidden layer's gradient, and gives the slopes in the sums of its inputs.
    fn back<const M: usize, const N: usize>(
        &mut self,
        layer: usize,
        units: &[f32; M],
        slopes: &[f32; N],
    ) -> [f32; M] {
        let rows = self.network.0[Network::STARTS[layer]..].as_chunks::<N>().0;
        let gradients = self.gradient[Network::STARTS[layer]..].as_chunks_mut().0;
        std::array::from_fn(|unit| {
            add_to(&mut gradients[unit], units[unit], slopes);
            // The root of a unit on the parabola is its slope. The first unit is constant.
            let derivative = if unit == 0 { 0.0 } else { units[unit].min(1.0).sqrt() };
            derivative * dot(&rows[unit], slopes)
        })
    }

    pub fn step_if_due(&mut self, rate: f32) {
        if self.in_batch < BATCH {
            return;
        }
        let moments = self.mean.iter_mut().zip(&mut self.square);
        for ((weight, sum), (mean, square)) in self.network.0.iter_mut().zip(&mut self.gradient).zip(moments)
        {
            // The tiny term keeps an unused weight's means from turning subnormal, which is slow.
            let gradient = std::mem::take(sum) * (1.0 / BATCH as f32) + 1e-15;
            *mean += 0.1 * (gradient - *mean);
            *square += 0.005 * (gradient * gradient - *square);
            *weight -= rate * (*mean / (square.sqrt() + FAINT) + DECAY * *weight);
        }
        self.in_batch = 0;
    }
}

fn add_to<const N: usize>(row: &mut [f32; N], factor: f32, slopes: &[f32; N]) {
    *row = std::array::from_fn(|unit| row[unit] + factor * slopes[unit]);
}

/// In eight running sums, which vector code can keep.
fn dot<const N: usize>(a: &[f32; N], b: &[f32; N]) -> f32 {
    let mut sums = [0.0; 8];
    (0..N).for_each(|place| sums[place % 8] += a[place] * b[place]);
    (sums[0] + sums[4] + (sums[1] + sums[5])) + (sums[2] + sums[6] + (sums[3] + sums[7]))
}
