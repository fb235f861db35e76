//! A hand with the tiles that may still come to it.

use super::setting::Setting;
use crate::{Hand, HandError, Piece, Tile, TileCounts, TileSet};

/// A discard leaves `unseen` as it is, since the tile stays in sight.
#[derive(Clone, Copy)]
pub(super) struct Position<'a> {
    pub(super) hand: Hand,
    pub(super) unseen: TileCounts,
    pub(super) setting: &'a Setting,
}

impl<'a> Position<'a> {
    pub(super) fn new(hand: &Hand, seen: &TileCounts, setting: &'a Setting) -> Result<Self, HandError> {
        Ok(Self { hand: *hand, unseen: hand.unseen(seen)?, setting })
    }

    pub(super) fn useful_count(&self) -> u32 {
        self.unseen.total(self.hand.useful())
    }

    /// For 3n+1 tiles: each of these tiles that can still come, and the position once it has.
    pub(super) fn draws(self, tiles: TileSet) -> impl Iterator<Item = (Tile, Self)> {
        tiles.iter().filter_map(move |tile| {
            let mut after = self;
            after.unseen.remove(tile).then(|| {
                after.hand.draw(tile).expect("the hand has room for an unseen tile");
                (tile, after)
            })
        })
    }

    /// For 3n+2 tiles: each of these concealed tiles, and the position once it has gone.
    pub(super) fn discards(self, tiles: TileSet) -> impl Iterator<Item = (Piece, Self)> {
        tiles.iter().map(move |tile| {
            let mut after = self;
            (after.hand.discard(tile).expect("the tile is held"), after)
        })
    }

    /// For 3n+2 tiles: the discards that keep the distance. A complete hand has none.
    pub(super) fn free_discards(self) -> impl Iterator<Item = (Piece, Self)> {
        self.discards(self.hand.spare())
    }
}
