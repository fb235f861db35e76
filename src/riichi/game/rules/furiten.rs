//! Furiten bars a ron on every wait. It never bars a tsumo.

use crate::riichi::game::own_tiles::OwnTiles;
use crate::riichi::game::table::{OfferKind, Riichi, Table};
use crate::riichi::game::view::View;
use crate::tile::Tile;
use crate::variant::Form;

crate::names::named! {
    /// Why a ready hand may not win on another player's tile.
    #[non_exhaustive]
    pub enum Furiten {
        /// One of its waits is among its own discards, the called ones included.
        Discarded = "discarded",
        /// A wait went by, with or without a yaku. This lasts until its own next discard.
        Temporary = "temporary",
        /// A wait went by after riichi. This lasts the round.
        Riichi = "riichi",
    }
}

impl View<'_> {
    /// Whether the seat is in furiten, and why.
    #[inline]
    pub fn furiten(&self) -> Option<Furiten> {
        let side = self.table.side(self.seat);
        if !(self.own.waits & side.discarded).is_empty() {
            Some(Furiten::Discarded)
        } else if self.own.missed_a_win {
            Some(if side.riichi == Riichi::Accepted { Furiten::Riichi } else { Furiten::Temporary })
        } else {
            None
        }
    }
}

impl OwnTiles {
    /// Whether the hand is complete with this tile, and the rules let it be won on there.
    ///
    /// An added kong can be robbed. A closed one can be only where thirteen orphans may do so.
    #[inline]
    pub(super) fn is_completed_by(&self, tile: Tile, by: OfferKind, table: &Table) -> bool {
        self.waits.contains(tile)
            && (by != OfferKind::ClosedKong
                || table.rules.orphans_rob_closed_kong
                    && self.hand.distance_to(Form::ThirteenOrphans) == Some(crate::Distance::READY))
    }

    /// Another seat's tile has gone by without a win.
    #[inline]
    pub(in super::super) fn let_pass(&mut self, tile: Tile, by: OfferKind, table: &Table) {
        self.missed_a_win |= self.is_completed_by(tile, by, table);
    }

    /// The seat whose turn it is discards.
    #[inline]
    pub(in super::super) fn end_temporary_furiten(&mut self, table: &Table) {
        self.missed_a_win &= table.side(table.turn).riichi == Riichi::Accepted;
    }
}
