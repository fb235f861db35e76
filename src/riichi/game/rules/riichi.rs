//! Declaring riichi.

use crate::distance::Distance;
use crate::riichi::game::start::STICK;
use crate::riichi::game::view::View;
use crate::tile::{Piece, Tile};
use crate::tile_set::TileSet;

impl View<'_> {
    /// Riichi needs a closed hand, and a discard that leaves it ready, in furiten or not.
    #[inline]
    pub(super) fn may_declare_riichi(&self, drawn: Piece) -> bool {
        self.own.riichi_draws.contains(drawn.tile)
            && !self.table.side(self.seat).open
            && self.has_points_for_riichi()
            && self.has_draws_for_riichi()
            && (self.own.hand.melds().is_empty() || !self.discards_that_leave_ready().is_empty())
    }

    #[inline]
    pub(super) fn has_points_for_riichi(&self) -> bool {
        self.table.scores[self.seat.index()] >= STICK || !self.table.rules.riichi_needs_points
    }

    #[inline]
    pub(super) fn has_draws_for_riichi(&self) -> bool {
        u16::from(self.table.draws_left) >= self.table.rules.riichi_needs_draws.0
    }

    pub(super) fn discards_that_leave_ready(&self) -> TileSet {
        let hand = self.hand();
        let evaluation = hand.evaluate();
        let kinds = match evaluation.distance {
            Distance::WIN => TileSet::ORDINARY,
            Distance::READY => evaluation.spare,
            _ => TileSet::EMPTY,
        };
        if hand.melds().is_empty() {
            return kinds;
        }
        let leaves_a_wait = |&tile: &Tile| {
            let mut rest = hand;
            rest.discard(tile).is_ok() && !self.waits_only_on_fifth_copies(&rest)
        };
        kinds.iter().filter(leaves_a_wait).collect()
    }
}
