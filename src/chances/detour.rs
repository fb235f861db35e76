//! The detour of a question that names none.

use crate::hand::Hand;

/// The longest detour that is answered in a moment.
pub(super) fn default_for(hand: &Hand) -> u8 {
    match hand.distance().shanten() {
        ..=1 => 2,
        2..=3 => 1,
        _ => 0,
    }
}

/// Whether even no detour would take more than a moment.
pub(super) fn is_estimated(hand: &Hand) -> bool {
    hand.distance().shanten() >= 5
}
