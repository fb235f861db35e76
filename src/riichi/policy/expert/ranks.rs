//! Where a tile lies in its suit.

use crate::tile::{Suit, Tile};
use crate::tile_set::{TileCounts, TileSet};

pub(super) const HONOURS: TileSet = TileSet::of_suit(Suit::Honours);
pub(super) const DRAGONS: TileSet = TileSet(0b111 << Tile::WHITE.0);
pub(super) const WINDS: TileSet = TileSet(0b1111 << Tile::EAST.0);
pub(super) const SIMPLES: TileSet = TileSet(TileSet::ORDINARY.0 & !TileSet::ORPHANS.0);
pub(super) const SUITS: [TileSet; 3] =
    [TileSet::of_suit(Suit::Characters), TileSet::of_suit(Suit::Circles), TileSet::of_suit(Suit::Bamboo)];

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

/// The kinds with at least this many copies.
pub(super) fn at_least(counts: &TileCounts, copies: u8) -> TileSet {
    TileSet(counts.0.iter().rev().fold(0, |bits, &count| bits << 1 | u64::from(count >= copies)))
}

/// How many ranks toward the five `other` lies from `tile`, plus 4: from 0 to 8. None if it is further off.
pub(super) fn inward_offset(tile: Tile, other: Tile) -> Option<usize> {
    let steps = (other.0 as i8 - tile.0 as i8) * if tile.0 % 9 <= 4 { 1 } else { -1 };
    (tile < Tile::EAST && tile.0 / 9 == other.0 / 9 && steps.abs() <= 4).then(|| (steps + 4) as usize)
}

/// The tiles that these discards show to be no two-sided wait (suji).
pub(super) fn suji(discarded: TileSet) -> TileSet {
    const LOW: u64 = 0o007_007_007;
    const MIDDLE: u64 = LOW << 3;
    let (below, above) = (discarded.0 << 3, discarded.0 >> 3);
    TileSet(above & LOW | below & above & MIDDLE | below & LOW << 6)
}
