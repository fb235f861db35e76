//! A seed keeps its walls.

use crate::common::data;
use suitwise::game::Wall;

#[test]
fn seeds_keep_their_walls() {
    let pinned = std::fs::read_to_string(data("games/seeded-walls.txt")).unwrap();
    let rows: Vec<Vec<&str>> = pinned
        .lines()
        .filter(|line| !line.starts_with('#'))
        .map(|line| line.splitn(3, ' ').collect())
        .collect();
    assert_eq!(rows.len(), 6);
    for row in rows {
        assert_eq!(Wall::seeded(row[0].parse().unwrap(), row[1].parse().unwrap()), row[2].parse().unwrap());
    }
}

/// The FNV-1a hash of every tile, so that a change to one wall in thousands shows too.
#[test]
fn ten_thousand_walls_keep_their_hash() {
    let walls = (0..100).flat_map(|seed| (0..100).map(move |game| Wall::seeded(seed, game)));
    let hash = walls.flat_map(|wall| *wall.tiles()).fold(0xcbf2_9ce4_8422_2325_u64, |hash, tile| {
        (hash ^ tile.index() as u64).wrapping_mul(0x100_0000_01b3)
    });
    assert_eq!(hash, 9_969_997_034_285_453_723);
}
