//! Why a question has no answer.

use super::{LAST_TURN, MAX_DETOUR};
use crate::hand::HandError;
use crate::scoring::TooManyIndicators;
use crate::tile::Tile;
use core::fmt;

/// Why the chances were not worked out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum ChancesError {
    /// The hand, the indicators and the seen tiles hold a tile more than four times.
    #[error(transparent)]
    #[strum(transparent)]
    Hand(#[from] HandError),
    /// More than five dora indicators.
    #[error(transparent)]
    Indicators(#[from] TooManyIndicators),
    /// The hand lacks some of its melds, and so cannot be scored.
    #[error(
        "the hand has {0} tiles, with each meld counted as three; expected 13 or 14, with melds as in [555z]"
    )]
    WrongSize(usize),
    /// One of the contest's specials.
    #[error("Japanese mahjong has no {0} tile")]
    Special(Tile),
    /// A table that three players cannot have, or extracted norths among four.
    #[error(transparent)]
    ThreePlayer(#[from] crate::scoring::ScoreError),
    /// A turn out of range.
    #[error("turn {0}; expected 1 to {LAST_TURN}")]
    Turn(u8),
    /// A detour out of range.
    #[error("a detour of {0}; expected 0 to {MAX_DETOUR}")]
    Detour(u8),
    /// The draws to come would take more tiles than there are.
    #[error(
        "too few unseen tiles: {unseen} for the {draws} draws to come; give a later turn or fewer seen tiles"
    )]
    TooFewTiles {
        /// The tiles that the hand could draw.
        unseen: usize,
        /// The draws to come.
        draws: u8,
    },
    /// More hands are in reach than the limit allows.
    #[error("more than {limit} hands are in reach with a detour of {detour}; {}", remedy(*.detour))]
    TooManyHands {
        /// The limit.
        limit: usize,
        /// The detour.
        detour: u8,
    },
    /// The caller stopped the search.
    #[error("the search was stopped")]
    Stopped,
}

fn remedy(detour: u8) -> impl fmt::Display {
    fmt::from_fn(move |f| match detour {
        0 => f.write_str("the hand is too far from winning for an exact search"),
        _ => write!(f, "try a detour of {}", detour - 1),
    })
}
