//! The fitted numbers: a few generalised linear models. `examples/fit_expert` writes `weights.txt`.
#![allow(missing_docs, reason = "public only for the fitting program")]

use std::fmt;
use std::sync::{Arc, LazyLock};

/// One thing that is predicted. Points are in thousands. A class is a distance: 1, 2, 3, or more.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Model {
    /// The chance that an opponent who is not in riichi is ready.
    Ready,
    /// The chance that a ready opponent wins on a tile.
    Hit,
    /// What that costs.
    Cost,
    /// The chance of finishing ahead of an opponent.
    Place,
    /// What else the round brings: later deal-ins, others' self-draws, sticks and noten payments.
    Rest,
    /// The logarithms of what the solver would give a hand of class 3 or 4, with a detour: its chance, and its points.
    GuessWin(u8),
    GuessPoints(u8),
    /// The chance that a hand wins the round, and what it is paid then.
    Win,
    Points,
    WinIfReady,
    PointsIfReady,
}

/// How a weighted sum becomes a prediction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Link {
    Logistic,
    Exponential,
    Identity,
}

impl Link {
    /// With `libm`, which gives the same bits on every platform.
    pub fn apply(self, sum: f32) -> f32 {
        match self {
            Self::Logistic => 1.0 / (1.0 + libm::expf(-sum)),
            Self::Exponential => libm::expf(sum),
            Self::Identity => sum,
        }
    }
}

impl Model {
    pub const ALL: [Self; 13] = {
        use Model::*;
        [
            Ready,
            Hit,
            Cost,
            Place,
            Rest,
            GuessWin(3),
            GuessWin(4),
            GuessPoints(3),
            GuessPoints(4),
            Win,
            Points,
            WinIfReady,
            PointsIfReady,
        ]
    };

    pub const fn link(self) -> Link {
        match self {
            Self::Ready | Self::Hit | Self::Place | Self::Win | Self::WinIfReady => Link::Logistic,
            Self::Cost | Self::Points | Self::PointsIfReady => Link::Exponential,
            Self::Rest | Self::GuessWin(_) | Self::GuessPoints(_) => Link::Identity,
        }
    }

    fn index(self) -> usize {
        Self::ALL.iter().position(|&model| model == self).expect("a class is 3 or 4")
    }
}

/// Each model's weights, in the order of its inputs. Missing ones are zero, as before the first fit.
#[derive(Clone, Debug, Default)]
pub struct Weights([Vec<f32>; Model::ALL.len()]);

impl Weights {
    pub fn fitted() -> Arc<Self> {
        static FITTED: LazyLock<Arc<Weights>> =
            LazyLock::new(|| Arc::new(Weights::parse(include_str!("weights.txt"))));
        FITTED.clone()
    }

    /// A line for each model: its name, and its weights.
    pub fn parse(text: &str) -> Self {
        let mut lines =
            text.lines().map(|line| line.split(' ').skip(1).map(|weight| weight.parse().expect("a number")));
        Self(std::array::from_fn(|_| lines.next().into_iter().flatten().collect()))
    }

    pub fn set(&mut self, model: Model, weights: Vec<f32>) {
        self.0[model.index()] = weights;
    }

    #[inline]
    pub fn predict(&self, model: Model, inputs: &[f32]) -> f32 {
        model
            .link()
            .apply(self.0[model.index()].iter().zip(inputs).map(|(weight, input)| weight * input).sum())
    }
}

impl fmt::Display for Weights {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (model, weights) in Model::ALL.iter().zip(&self.0) {
            write!(f, "{model:?}")?;
            weights.iter().try_for_each(|weight| write!(f, " {weight:.4}"))?;
            writeln!(f)?;
        }
        Ok(())
    }
}

pub(super) fn flag(holds: bool) -> f32 {
    f32::from(u8::from(holds))
}

/// The logarithm of one more than a count.
pub(super) fn log(count: f32) -> f32 {
    libm::logf(1.0 + count)
}
