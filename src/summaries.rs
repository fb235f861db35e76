//! Stored summaries of any kind: read by their `format`, and merged.

use crate::riichi::simulation as riichi;
use crate::simulation::{ArenaSummary, MergeError, Summary};
use serde::{Deserialize, Serialize, de::Error};

/// What `simulate --json` or `arena --json` prints, of either game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
pub enum AnySummary {
    /// Of the contest's game.
    Simulation(Box<Summary>),
    /// Likewise.
    Arena(ArenaSummary),
    /// Of riichi.
    RiichiSimulation(Box<riichi::Summary>),
    /// Likewise.
    RiichiArena(Box<riichi::ArenaSummary>),
}

impl AnySummary {
    /// Reads one, and checks it.
    pub fn from_json(json: &str) -> serde_json::Result<Self> {
        #[derive(Deserialize)]
        #[serde(expecting = "a JSON object")]
        struct Kind {
            format: String,
        }
        match serde_json::from_str::<Kind>(json)?.format.as_str() {
            "suitwise-simulation" => serde_json::from_str(json).map(Self::Simulation),
            "suitwise-arena" => serde_json::from_str(json).map(Self::Arena),
            "suitwise-riichi-simulation" => serde_json::from_str(json).map(Self::RiichiSimulation),
            "suitwise-riichi-arena" => serde_json::from_str(json).map(Self::RiichiArena),
            format => Err(Error::custom(format_args!("the format is {format:.40?}, which is no summary's"))),
        }
    }

    /// Adds the games of another shard of the same run. After an error nothing has changed.
    pub fn merge(&mut self, other: &Self) -> Result<(), MergeError> {
        match (self, other) {
            (Self::Simulation(whole), Self::Simulation(shard)) => whole.merge(shard),
            (Self::Arena(whole), Self::Arena(shard)) => whole.merge(shard),
            (Self::RiichiSimulation(whole), Self::RiichiSimulation(shard)) => whole.merge(shard),
            (Self::RiichiArena(whole), Self::RiichiArena(shard)) => whole.merge(shard),
            (whole, _) => MergeError::unless_same("formats", [whole.kind(), other.kind()], str::to_owned),
        }
    }

    const fn kind(&self) -> &'static str {
        match self {
            Self::Simulation(_) => "a simulation's summary",
            Self::Arena(_) => "an arena's summary",
            Self::RiichiSimulation(_) => "a riichi simulation's summary",
            Self::RiichiArena(_) => "a riichi arena's summary",
        }
    }
}
