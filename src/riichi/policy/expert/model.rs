//! The fitted numbers: four generalised linear models, and the network. `examples/fit_expert` writes both files.
#![allow(missing_docs, reason = "public only for the fitting program")]

use super::link::Link;
use super::network::Network;
use std::sync::{Arc, LazyLock};

/// One thing that a linear model predicts. Points are in thousands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Model {
    /// The chance that an opponent who is not in riichi is ready.
    Ready,
    /// The chance that a ready opponent wins on a tile.
    Hit,
    /// What that costs.
    Cost,
    /// The chance of finishing ahead of an opponent.
    Place,
}

impl Model {
    pub const ALL: [Self; 4] = [Self::Ready, Self::Hit, Self::Cost, Self::Place];

    pub const fn link(self) -> Link {
        match self {
            Self::Ready | Self::Hit | Self::Place => Link::Logistic,
            Self::Cost => Link::Exponential,
        }
    }
}

#[derive(Clone, Debug)]
pub struct Weights {
    /// Each model's, in the order of its inputs. Missing ones are zero, as before the first fit.
    pub linear: [Vec<f32>; Model::ALL.len()],
    pub network: Network,
}

impl Weights {
    pub fn fitted() -> Arc<Self> {
        static FITTED: LazyLock<Arc<Weights>> = LazyLock::new(|| {
            Arc::new(Weights::read(include_str!("linear.txt"), include_bytes!("network.bin")))
        });
        FITTED.clone()
    }

    /// The text has a line for each model: its name, and its weights.
    pub fn read(linear: &str, network: &[u8]) -> Self {
        let mut lines = linear
            .lines()
            .map(|line| line.split(' ').skip(1).map(|weight| weight.parse().expect("a number")));
        let linear = std::array::from_fn(|_| lines.next().into_iter().flatten().collect());
        Self { linear, network: Network::from_bytes(network) }
    }

    #[inline]
    pub fn predict(&self, model: Model, inputs: &[f32]) -> f32 {
        let weights = &self.linear[model as usize];
        model.link().apply(weights.iter().zip(inputs).map(|(weight, input)| weight * input).sum())
    }
}

pub(super) fn flag(holds: bool) -> f32 {
    f32::from(u8::from(holds))
}

/// The logarithm of one more than a count.
pub(super) fn log(count: f32) -> f32 {
    if count == 0.0 { 0.0 } else { libm::logf(1.0 + count) }
}
