//! Declaring riichi.

use super::super::start::STICK;
use super::super::view::View;
use crate::distance::Distance;
use crate::tile::Piece;
use crate::tile_set::TileSet;

/// Everybody must have one more turn.
pub(super) const FEWEST_DRAWS: u8 = 4;

impl View<'_> {
    /// Riichi needs a discard that leaves the hand ready, in furiten or not, a closed hand, a stick and four draws.
    #[inline]
    pub(super) fn may_declare_riichi(&self, drawn: Piece) -> bool {
        self.own.readying.contains(drawn.tile)
            && !self.table.side(self.seat).open
            && self.table.scores[self.seat.index()] >= STICK
            && self.table.draws_left >= FEWEST_DRAWS
    }

    pub(super) fn discards_that_leave_ready(&self) -> TileSet {
        let evaluation = self.hand().evaluate();
        match evaluation.distance {
            Distance::WIN => TileSet::ORDINARY,
            Distance::READY => evaluation.spare,
            _ => TileSet::EMPTY,
        }
    }
}
