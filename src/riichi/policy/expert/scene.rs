//! What one seat sees at a decision, worked out once.

use super::ranks::at_least;
use crate::riichi::game::{Seat, Table, View};
use crate::tile::{Piece, Tile};
use crate::tile_set::{TileCounts, TileSet};
use arrayvec::ArrayVec;

#[derive(Clone, Debug)]
pub(super) struct Scene<'a> {
    pub(super) view: View<'a>,
    pub(super) table: &'a Table,
    pub(super) unseen: TileCounts,
    /// The kinds with an unseen copy, and those whose red five is unseen.
    pub(super) live: TileSet,
    pub(super) live_reds: TileSet,
    pub(super) dora: TileSet,
    /// The han that each kind adds as a dora.
    pub(super) dora_han: [u8; Tile::ORDINARY],
    /// The seat's value honours.
    pub(super) valued: TileSet,
}

impl<'a> Scene<'a> {
    pub(super) fn of(view: &View<'a>) -> Self {
        let (table, unseen) = (view.table(), view.unseen());
        let (mut dora, mut dora_han) = (TileSet::EMPTY, [0; Tile::ORDINARY]);
        for tile in table.indicators().iter().map(|indicator| table.seats().indicated(indicator.tile)) {
            dora |= tile.into();
            dora_han[tile.index()] += 1;
        }
        let (live, valued) = (at_least(&unseen, 1) & TileSet::ORDINARY, table.value_honours(view.seat()));
        Self {
            view: *view,
            table,
            unseen,
            live,
            live_reds: view.unseen_red_fives() & live,
            dora,
            dora_han,
            valued,
        }
    }

    /// The opponents, in turn order.
    pub(super) fn others(&self) -> ArrayVec<Seat, 3> {
        self.table.seats().others(self.view.seat())
    }

    /// The unseen copies of these kinds.
    #[inline]
    pub(super) fn copies(&self, tiles: TileSet) -> f32 {
        self.unseen.total(tiles) as f32
    }

    #[inline]
    pub(super) fn dora_of(&self, piece: Piece) -> usize {
        usize::from(self.dora_han[piece.tile.index()])
            + usize::from(piece.red && self.table.rules().red_fives())
    }
}
