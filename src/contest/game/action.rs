//! What a player is asked, and what they can answer.

use super::seat::Seat;
use crate::meld::Claim;
use crate::tile::Tile;
use std::fmt;

/// A tile that is discarded.
#[derive(Clone, Copy, Debug)]
pub(super) struct Discard {
    pub(super) tile: Tile,
    /// The player named, which counts only for `PASS`.
    pub(super) target: Seat,
}

/// A discard that a player may claim, with the legal ways to do so. There is at least one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Offer {
    pub(super) tile: Tile,
    pub(super) discarder: Seat,
    /// A bit for each of `Claim::ALL`.
    pub(super) claims: u8,
}

impl Offer {
    #[inline]
    pub(super) const fn of_pong(tile: Tile, discarder: Seat) -> Self {
        Self { tile, discarder, claims: 1 << Claim::Pong as u8 }
    }

    /// No such offer leaves the rules.
    #[inline]
    pub(super) const fn is_empty(self) -> bool {
        self.claims == 0
    }

    /// The discard.
    #[inline]
    pub const fn tile(self) -> Tile {
        self.tile
    }

    /// Who discarded it.
    #[inline]
    pub const fn discarder(self) -> Seat {
        self.discarder
    }

    /// Whether this claim is legal.
    #[inline]
    pub const fn allows(self, claim: Claim) -> bool {
        self.claims >> claim as u8 & 1 == 1
    }

    /// The legal claims: the pong, then the runs from the highest down.
    #[inline]
    pub fn claims(self) -> impl Iterator<Item = Claim> + Clone {
        let mut left = self.claims;
        std::iter::from_fn(move || {
            let claim = *Claim::ALL.get(left.trailing_zeros() as usize)?;
            left &= left - 1;
            Some(claim)
        })
    }
}

/// The choice that a game is waiting for. Wins are never a choice: they are always taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Decision {
    /// Answer with [`Action::Discard`] or [`Action::Pass`].
    Discard {
        /// Who must discard.
        seat: Seat,
    },
    /// Answer with [`Action::Claim`] or [`Action::Decline`].
    Claim {
        /// Who may claim.
        seat: Seat,
        /// What they may claim.
        offer: Offer,
    },
}

impl Decision {
    /// Who decides.
    #[inline]
    pub const fn seat(self) -> Seat {
        match self {
            Self::Discard { seat } | Self::Claim { seat, .. } => seat,
        }
    }
}

/// An answer to a [`Decision`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Action {
    /// Discard any held tile but `PASS`.
    Discard(Tile),
    /// Discard `PASS`, naming another player.
    Pass(Seat),
    /// Meld the tile on offer.
    Claim(Claim),
    /// Leave the tile on offer.
    Decline,
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Discard(tile) => write!(f, "discard {tile}"),
            Self::Pass(target) => write!(f, "discard PASS on {target}"),
            Self::Claim(Claim::Pong) => f.write_str("claim a pong"),
            Self::Claim(_) => f.write_str("claim a chow"),
            Self::Decline => f.write_str("decline"),
        }
    }
}

/// An action that the rules forbid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalAction {
    /// A discard of a tile that the player does not hold.
    #[error("{seat} cannot discard {tile}: it is not in their hand")]
    NotHeld {
        /// The player.
        seat: Seat,
        /// The tile.
        tile: Tile,
    },
    /// A `PASS` that names nobody, or its own discarder.
    #[error("{seat} must name another player to discard PASS")]
    NoTarget {
        /// The player.
        seat: Seat,
    },
    /// A claim that is not on offer.
    #[error("{seat} cannot claim {tile} as {claim:?}: that is not on offer")]
    NotOffered {
        /// The player.
        seat: Seat,
        /// The discard.
        tile: Tile,
        /// The claim.
        claim: Claim,
    },
    /// A discard where a claim is asked for, or the other way round.
    #[error("{seat} cannot {action} now: another kind of action is due")]
    NotDue {
        /// The player.
        seat: Seat,
        /// What they tried.
        action: Action,
    },
    /// Any action after the end.
    #[error("the game is over")]
    GameOver,
}

impl IllegalAction {
    /// Who chose it; nobody once the game is over.
    pub const fn seat(self) -> Option<Seat> {
        match self {
            Self::NotHeld { seat, .. }
            | Self::NoTarget { seat }
            | Self::NotOffered { seat, .. }
            | Self::NotDue { seat, .. } => Some(seat),
            Self::GameOver => None,
        }
    }
}
