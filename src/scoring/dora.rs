//! Which tile an indicator makes a dora.

use crate::tile::Tile;

/// The next of its suit, of the winds or of the dragons, in a circle. Among three players, `9m` follows `1m`.
const fn following(three_player: bool) -> [u8; Tile::KINDS] {
    let (mut next, mut index) = ([0; Tile::KINDS], 0);
    while index < Tile::ORDINARY {
        next[index] = match index as u8 {
            0 if three_player => 8,
            nine @ (8 | 17 | 26) => nine - 8,
            30 => Tile::EAST.0,
            33 => Tile::WHITE.0,
            other => other + 1,
        };
        index += 1;
    }
    next
}

/// The dora that an ordinary tile indicates among four players.
#[inline]
pub(crate) const fn indicated(indicator: Tile) -> Tile {
    Tile(const { &following(false) }[indicator.index()])
}

/// The same among three players, if there are three.
#[inline]
pub(crate) const fn indicated_among(three_player: bool, indicator: Tile) -> Tile {
    if three_player { Tile(const { &following(true) }[indicator.index()]) } else { indicated(indicator) }
}
