//! Kongs on one's own turn, the limit of four, and when their indicators are turned up.

use super::super::choices::Choices;
use super::super::table::Table;
use super::super::view::View;
use crate::tile::Piece;
use crate::tile_set::TileSet;

impl Table {
    /// There is no fifth kong, and none after the last draw.
    #[inline]
    pub(super) const fn has_room_for_a_kong(&self) -> bool {
        self.kongs < 4 && self.draws_left > 0
    }

    /// Whether a kong's indicator is still face down.
    ///
    /// A closed kong's is turned up before its replacement is drawn. An open or added kong's waits until just
    /// before the discard, or until the next kong stands: it counts for a ron on that discard, but not for a
    /// win on the replacement.
    #[inline]
    pub(in super::super) fn owes_an_indicator(&self) -> bool {
        self.kongs > 0 && self.indicators.len() <= usize::from(self.kongs)
    }
}

impl View<'_> {
    #[inline(always)]
    pub(super) fn allow_own_kongs(&self, choices: &mut Choices, drawn: Piece) {
        let (copies, new) = (&self.own.copies, TileSet::from(drawn.tile));
        let closed = copies.at_least(4) | copies.at_least(3) & new;
        let added = self.table.side(self.seat).pongs & (copies.at_least(1) | new);
        if (closed | added).is_empty() || !self.table.has_room_for_a_kong() {
            return;
        }
        if !self.table.in_riichi(self.seat) {
            choices.allow_kongs(closed, added);
        } else if closed.contains(drawn.tile) && self.kong_keeps_the_waits(drawn) {
            choices.allow_kongs(new, TileSet::EMPTY);
        }
    }

    /// In riichi, a kong must be of the drawn tile and leave the waits as they are. The readings may change.
    fn kong_keeps_the_waits(&self, drawn: Piece) -> bool {
        let mut hand = self.hand();
        hand.concealed_kong(drawn.tile).is_ok() && hand.waits() == self.own.waits
    }
}
