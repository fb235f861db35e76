//! Kongs on one's own turn, the limit of four, and when their indicators are turned up.

use crate::meld::Set;
use crate::riichi::game::choices::Choices;
use crate::riichi::game::table::Table;
use crate::riichi::game::view::View;
use crate::tile::{Piece, Tile};
use crate::tile_set::TileSet;

impl Table {
    /// There is no fifth kong, and none after the last draw.
    #[inline]
    pub(super) const fn has_room_for_a_kong(&self) -> bool {
        self.kongs < 4 && self.draws_left > 0
    }

    /// Whether a kong's indicator is still face down. It is turned up before the next discard at the latest, or
    /// as the next kong stands.
    #[inline]
    pub(in super::super) fn owes_an_indicator(&self) -> bool {
        self.kongs > 0 && self.rules.kong_dora && self.indicators.len() <= usize::from(self.kongs)
    }

    /// Whether a kong's indicator is turned up before its replacement is drawn, and so counts for a win on that.
    pub(in super::super) const fn shows_indicator_at_once(&self, closed: bool) -> bool {
        closed || self.rules.kong_dora_at_once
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
        } else if closed.contains(drawn.tile) && self.kong_keeps_the_hand(drawn.tile) {
            choices.allow_kongs(new, TileSet::EMPTY);
        }
    }

    /// In riichi, a kong must leave the waits as they are, and under some rules the sets too.
    fn kong_keeps_the_hand(&self, tile: Tile) -> bool {
        let is_always_a_triplet = |wait: Tile| {
            let mut complete = self.own.hand;
            complete.put(wait.into());
            complete.readings().all(|reading| reading.sets().contains(&Set::Triplet(tile)))
        };
        let mut hand = self.hand();
        hand.concealed_kong(tile).is_ok()
            && hand.waits() == self.own.waits
            && (!self.table.rules.riichi_kong_keeps_sets || self.own.waits.iter().all(is_always_a_triplet))
    }
}
