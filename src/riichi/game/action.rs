//! What a player can do, and when they are asked.

use super::seat::Seat;
use crate::tile::{Piece, Tile};
use std::fmt;

/// One answer to a [`Decision`](super::Decision).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Action {
    /// A discard. [`Choices::discard`](super::Choices::discard) finds the right one for a tile.
    Discard {
        /// The piece.
        piece: Piece,
        /// Whether it is the one just drawn (tsumogiri), and not one that was held before.
        drawn: bool,
    },
    /// Declares riichi. The discard is the next decision.
    Riichi,
    /// A kong of four concealed tiles.
    ClosedKong(Tile),
    /// A kong of a pong and its fourth tile.
    AddedKong(Tile),
    /// Extracts a north, for a han and a replacement. Only three players do.
    Kita,
    /// Wins on the tile just drawn.
    Tsumo,
    /// Ends the round as a draw, for nine different terminals and honours on the first turn.
    NineTerminals,
    /// Calls the discard for a run, with these two pieces in ascending order.
    Chow([Piece; 2]),
    /// Calls the discard for a triplet, with these two pieces; a red five comes first.
    Pong([Piece; 2]),
    /// Calls the discard for a kong.
    OpenKong,
    /// Wins on another player's discard, kong or north.
    Ron,
    /// Lets another player's tile go by.
    Pass,
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Discard { piece, drawn: false } => write!(f, "discard {piece}"),
            Self::Discard { piece, drawn: true } => write!(f, "discard the drawn {piece}"),
            Self::Riichi => f.write_str("riichi"),
            Self::ClosedKong(tile) => write!(f, "closed kong of {tile}"),
            Self::AddedKong(tile) => write!(f, "added kong of {tile}"),
            Self::Kita => f.write_str("kita"),
            Self::Tsumo => f.write_str("tsumo"),
            Self::NineTerminals => f.write_str("nine terminals"),
            Self::Chow([a, b]) => write!(f, "chow with {a} {b}"),
            Self::Pong([a, b]) => write!(f, "pong with {a} {b}"),
            Self::OpenKong => f.write_str("open kong"),
            Self::Ron => f.write_str("ron"),
            Self::Pass => f.write_str("pass"),
        }
    }
}

/// An action that was refused. Nothing has changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalAction {
    /// The action is none of the seat's choices.
    #[error("seat {seat} cannot play \"{action}\": {rule}")]
    #[non_exhaustive]
    NotAllowed {
        /// The seat that was to act.
        seat: Seat,
        /// What it tried.
        action: Action,
        /// The rule that forbids it, in words.
        rule: &'static str,
    },
    /// Nobody is to act.
    #[error("cannot play \"{0}\": play is over")]
    Over(Action),
}
