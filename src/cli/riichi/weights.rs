//! The option that gives `expert` other weights than its own.

use crate::riichi::policy::{Expert, Weights};
use anyhow::Result;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct WeightsArgs {
    /// Give expert these weights, as `riichi train` writes them
    #[arg(long, value_name = "FILE")]
    pub weights: Option<PathBuf>,
}

impl WeightsArgs {
    pub fn expert(&self) -> Result<Expert> {
        let weights = self.weights.as_deref().map(Weights::open).transpose()?;
        Ok(weights.map_or_else(Expert::new, |weights| Expert::with_weights(weights.into())))
    }
}
