//! Draws that keep the distance but widen the hand.

use super::discard::Discard;
use super::position::Position;
use super::setting::Setting;
use crate::{Hand, HandError, Tile, TileCounts, TileSet};
use alloc::vec::Vec;
use core::cmp::Reverse;

/// A draw that does not shorten the distance, but leaves more unseen useful tiles after the best discard.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Improvement {
    /// The tile that comes.
    pub draw: Tile,
    /// Its unseen copies, at least one.
    pub unseen: u8,
    /// The best discard after it.
    pub discard: Discard,
}

/// The improvements of a hand of 3n+1 tiles: the widest first, and in tile order among equals.
///
/// ```
/// use suitwise::{TileCounts, analysis};
///
/// // 35m waits on 4m alone. A 6m makes it 56m, open on both sides.
/// let improvements = analysis::improvements(&"35m11z".parse()?, &TileCounts::EMPTY)?;
/// let six = improvements.iter().find(|improvement| improvement.draw.to_string() == "6m").unwrap();
/// assert_eq!(six.discard.useful.to_string(), "47m");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn improvements(hand: &Hand, seen: &TileCounts) -> Result<Vec<Improvement>, HandError> {
    if hand.must_discard() {
        return Err(HandError::MustDiscard);
    }
    Ok(of(Position::new(hand, seen, &Setting::default())?))
}

pub(super) fn of(position: Position<'_>) -> Vec<Improvement> {
    let count = position.useful_count();
    let mut improvements: Vec<_> = position
        .draws(TileSet::ORDINARY - position.hand.useful())
        .filter_map(|(draw, drawn)| {
            let wider = drawn.free_discards().filter(|(_, after)| after.useful_count() > count);
            let discard = wider.map(Discard::new).min_by_key(Discard::rank)?;
            Some(Improvement { draw, unseen: position.unseen[draw], discard })
        })
        .collect();
    improvements.sort_by_key(|improvement| Reverse(improvement.discard.useful_count));
    improvements
}
