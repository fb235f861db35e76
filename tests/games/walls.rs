//! Seeded walls, and walls from text.

use suitwise::Tile;
use suitwise::game::{Wall, WallError};

/// Pearson's statistic for cells that should be equally full, in standard deviations from its mean.
fn surprise(cells: &[u32], freedom: f64) -> f64 {
    let expected = cells.iter().map(|&count| f64::from(count)).sum::<f64>() / cells.len() as f64;
    let statistic: f64 = cells.iter().map(|&count| (f64::from(count) - expected).powi(2) / expected).sum();
    (statistic - freedom) / (2.0 * freedom).sqrt()
}

#[test]
fn the_shuffle_is_unbiased() {
    let (mut places, mut after_game, mut after_seed) =
        (vec![0; 148 * 37], vec![0; 37 * 37], vec![0; 37 * 37]);
    for game in 0..200_000 {
        let wall = Wall::seeded(5, game);
        wall.tiles().iter().enumerate().for_each(|(place, tile)| places[place * 37 + tile.index()] += 1);
        let with = |other: Wall| wall.tiles()[0].index() * 37 + other.tiles()[0].index();
        after_game[with(Wall::seeded(5, game + 1))] += 1;
        after_seed[with(Wall::seeded(6, game))] += 1;
    }
    assert!(surprise(&places, 148.0 * 36.0).abs() < 4.0);
    assert!(surprise(&after_game, 1368.0).abs() < 4.0);
    assert!(surprise(&after_seed, 1368.0).abs() < 4.0);
}

#[test]
fn only_a_full_set_is_a_wall() {
    let tiles = *Wall::seeded(1, 0).tiles();
    assert!(matches!(Wall::new(tiles[1..].iter().copied()), Err(WallError::TooFew { tiles: 147, .. })));
    assert_eq!(Wall::new(tiles.into_iter().cycle()), Err(WallError::TooMany));
    assert!(matches!(
        Wall::new([Tile::RED; 148]),
        Err(WallError::FifthCopy { tile: Tile::RED, position: 5, .. })
    ));
    assert!(matches!("1M\r\n2M # fine\r0P".parse::<Wall>(), Err(WallError::Spelling { line: 3, .. })));
}
