//! Extracting a north (kita), which only three players do.

use crate::riichi::game::table::Table;
use crate::riichi::game::view::View;
use crate::tile::{Piece, Tile};

impl Table {
    /// A north needs a draw to replace it.
    #[inline]
    pub(super) const fn has_room_for_a_north(&self) -> bool {
        self.seats().is_three() && self.draws_left > 0
    }
}

impl View<'_> {
    /// Only after a draw. In riichi, the north must be that draw.
    #[inline]
    pub(super) fn may_extract_north(&self, drawn: Piece) -> bool {
        self.table.has_room_for_a_north()
            && (drawn.tile == Tile::NORTH || self.holds(Tile::NORTH) && !self.table.in_riichi(self.seat))
    }
}
