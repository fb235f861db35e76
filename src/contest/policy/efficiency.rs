//! The widest hand, one draw ahead.

use crate::contest::game::{Policy, View};
use crate::tile::Tile;
use crate::tile_set::TileSet;

/// Discards for the least distance, then for the most unseen useful tiles. Specials, ties and claims go
/// as in the contest.
#[derive(Clone, Copy, Debug, Default)]
pub struct Efficiency;

impl Policy for Efficiency {
    fn discard(&mut self, view: &View<'_>) -> Tile {
        let (hand, unseen) = (view.hand(), view.unseen());
        let spare = hand.spare();
        let width = |&tile: &Tile| {
            let mut kept = *hand;
            kept.discard(tile).expect("a spare tile is held");
            unseen.total(kept.useful())
        };
        let special = (spare & TileSet::SPECIALS).iter().next_back();
        special.or_else(|| spare.iter().max_by_key(width)).expect("a hand that has not won has a spare tile")
    }
}
