//! The contest's game, with its policies, simulations and records. The crate's root exports each part.

pub mod game;
pub mod policy;
#[cfg(feature = "record")]
pub mod record;
pub mod simulation;
