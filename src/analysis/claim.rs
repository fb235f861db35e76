//! What a hand can do with another player's discard.

use super::discard::Discard;
use super::position::Position;
use super::setting::Setting;
use crate::{Claim, Hand, HandError, Meld, Piece, TileCounts};
use alloc::vec::Vec;
use core::cmp::Reverse;

/// A tile on offer, and what it is good for.
#[derive(Clone, Debug, PartialEq, serde::Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Offer {
    /// The tile.
    pub tile: Piece,
    /// Whether it completes the hand.
    pub wins: bool,
    /// The claims that help, the best first.
    pub claims: Vec<HelpfulClaim>,
}

/// A claim that, after the best discard, leaves a shorter distance than passing does, or the same with
/// more unseen useful tiles.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct HelpfulClaim {
    /// The claim.
    pub claim: Claim,
    /// The meld that it makes.
    pub meld: Meld,
    /// The best discard after it.
    pub discard: Discard,
}

/// What a hand of 3n+1 tiles can do with a tile on offer. `seen` is without that tile.
///
/// Chows are listed whoever discards, except in three-player mahjong, which has none.
///
/// ```
/// use suitwise::{Claim, Distance, Tile, TileCounts, analysis};
///
/// let offer = analysis::offer(&"123m45p99s177z".parse()?, &TileCounts::EMPTY, Tile::RED)?;
/// assert_eq!((offer.claims[0].claim, offer.claims[0].discard.distance), (Claim::Pong, Distance::READY));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn offer(hand: &Hand, seen: &TileCounts, piece: impl Into<Piece>) -> Result<Offer, HandError> {
    in_setting(hand, seen, piece.into(), &Setting::default())
}

pub(super) fn in_setting(
    hand: &Hand,
    seen: &TileCounts,
    piece: Piece,
    setting: &Setting,
) -> Result<Offer, HandError> {
    if hand.must_discard() {
        return Err(HandError::MustDiscard);
    }
    let mut seen = *seen;
    seen.add(piece.tile())?;
    let passing = Position::new(hand, &seen, setting)?;
    let to_beat = (hand.distance(), Reverse(passing.useful_count()));
    let mut claims: Vec<_> = Claim::ALL
        .into_iter()
        .filter(|&claim| claim == Claim::Pong || !hand.variant().three_player())
        .filter_map(|claim| {
            let mut after = passing;
            after.hand.claim(piece, claim).ok()?;
            Some(HelpfulClaim { claim, meld: *after.hand.melds().last()?, discard: Discard::best(after) })
        })
        .filter(|HelpfulClaim { discard, .. }| (discard.distance, Reverse(discard.useful_count)) < to_beat)
        .collect();
    claims.sort_by_key(|claim| claim.discard.rank());
    Ok(Offer { tile: piece, wins: hand.waits().contains(piece.tile()), claims })
}
