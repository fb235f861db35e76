//! Gradient descent by Adam, with a decay of the weights.

use crate::lookup::fastest;

/// The running means of each weight's gradient, and of its square.
#[derive(Clone, Debug)]
pub(crate) struct Adam {
    means: Vec<f32>,
    squares: Vec<f32>,
    /// The share of `squares` that is still its empty start.
    unfilled: f32,
    /// A weight whose gradient stays below this moves more slowly, so that a rare input adds little noise.
    faint: f32,
    /// Every weight is drawn toward zero by this share of the rate.
    decay: f32,
}

const MEAN_RATE: f32 = 0.1;
const SQUARE_RATE: f32 = 0.002;

impl Adam {
    pub(crate) fn new(weights: usize, faint: f32, decay: f32) -> Self {
        Self { means: vec![0.0; weights], squares: vec![0.0; weights], unfilled: 1.0, faint, decay }
    }

    /// Moves each row of weights against its row of the gradient, and clears that.
    pub(crate) fn step<'a>(&mut self, rows: impl Iterator<Item = (&'a mut [f32], &'a mut [f32])>, rate: f32) {
        self.unfilled = (self.unfilled * (1.0 - SQUARE_RATE)).max(1e-9);
        let (faint, decay, filling, mut first) = (self.faint, self.decay, 1.0 / (1.0 - self.unfilled), 0);
        for (weights, gradient) in rows {
            let moments = self.means[first..].iter_mut().zip(&mut self.squares[first..]);
            first += weights.len();
            fastest(
                #[inline(always)]
                || {
                    for ((weight, sum), (mean, square)) in weights.iter_mut().zip(gradient).zip(moments) {
                        // The tiny term keeps an unused weight and its means from turning subnormal, which is slow.
                        let slope = std::mem::take(sum) + 1e-12;
                        *mean += MEAN_RATE * (slope - *mean);
                        *square += SQUARE_RATE * (slope * slope - *square);
                        *weight -= rate * (*mean / ((filling * *square).sqrt() + faint) + decay * *weight);
                    }
                },
            );
        }
    }
}
