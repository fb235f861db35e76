//! Where a tile lies in its suit.

use crate::tile::{Suit, Tile};
use crate::tile_set::TileSet;

pub(super) const HONOURS: TileSet = TileSet::of_suit(Suit::Honours);

/// The tile this many ranks away in a numbered suit, if there is one.
pub(super) fn beside(tile: Tile, steps: i8) -> Option<Tile> {
    let in_suit = tile < Tile::EAST && (tile.0 % 9).wrapping_add_signed(steps) < 9;
    in_suit.then(|| Tile(tile.0.wrapping_add_signed(steps)))
}

/// 0 for an honour, 1 for a one or a nine, and so on up to 5 for a five.
pub(super) fn edge_distance(tile: Tile) -> u8 {
    if tile >= Tile::EAST { 0 } else { 5 - (tile.0 % 9).abs_diff(4) }
}

/// The kinds one or two ranks from any of these.
pub(super) fn neighbours(kinds: TileSet) -> TileSet {
    const BELOW_NINE: u64 = 0o377_377_377;
    let (up, down) = (|bits: u64| (bits & BELOW_NINE) << 1, |bits: u64| bits >> 1 & BELOW_NINE);
    TileSet(up(kinds.0 | up(kinds.0)) | down(kinds.0 | down(kinds.0)))
}
