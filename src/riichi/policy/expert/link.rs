//! From a weighted sum to a prediction.

/// How a weighted sum becomes a prediction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Link {
    /// A chance.
    Logistic,
    /// An amount above zero.
    Exponential,
}

impl Link {
    /// With `libm`, which gives the same bits on every platform.
    pub fn apply(self, sum: f32) -> f32 {
        match self {
            Self::Logistic => 1.0 / (1.0 + libm::expf(-sum)),
            Self::Exponential => libm::expf(sum),
        }
    }
}
