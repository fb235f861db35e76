//! The wall of a seed and a game number. Seeds keep their walls for good: never change what this computes.

use crate::shuffle::{key, shuffle};
use crate::tile::Tile;

const TILES: usize = 4 * Tile::KINDS;

const SORTED: [Tile; TILES] = {
    let mut tiles = [Tile(0); TILES];
    let mut place = 0;
    while place < TILES {
        tiles[place] = Tile((place / 4) as u8);
        place += 1;
    }
    tiles
};

pub(super) fn shuffled(seed: u64, game: u64) -> [Tile; TILES] {
    let mut tiles = SORTED;
    shuffle(&mut tiles, key(seed, game));
    tiles
}
