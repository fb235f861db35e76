//! The wall of a seed and a game number. Seeds keep their walls for good: never change what this computes.

use crate::tile::Tile;
use rand_xoshiro::rand_core::{RngCore, SeedableRng};
use rand_xoshiro::{SplitMix64, Xoshiro256PlusPlus};

const TILES: usize = 4 * Tile::KINDS;
/// The swaps that one random word decides. The 147 swaps take 21 words.
const GROUP: usize = 7;

const SORTED: [Tile; TILES] = {
    let mut tiles = [Tile(0); TILES];
    let mut place = 0;
    while place < TILES {
        tiles[place] = Tile((place / 4) as u8);
        place += 1;
    }
    tiles
};

/// For each group, the number of ways that its swaps can go, and 2^64 modulo that number.
const WAYS: [(u64, u64); TILES / GROUP] = {
    let mut ways = [(1_u64, 0); TILES / GROUP];
    let mut place = 0;
    while place < TILES - 1 {
        let product = ways[place / GROUP].0 * (TILES - place) as u64;
        ways[place / GROUP] = (product, product.wrapping_neg() % product);
        place += 1;
    }
    ways
};

/// A Fisher-Yates shuffle. Lemire's rejection makes a word a uniform choice among a group's ways, and
/// repeated multiplication reads off that choice's digits.
pub(super) fn shuffled(seed: u64, game: u64) -> [Tile; TILES] {
    let key = SplitMix64::seed_from_u64(seed).next_u64();
    let mut random = Xoshiro256PlusPlus::seed_from_u64(key.wrapping_add(game));
    let mut tiles = SORTED;
    // Written out, every bound is a constant.
    macro_rules! groups {
        ($($group:literal)*) => { $(swap_group::<$group>(&mut tiles, &mut random);)* };
    }
    groups!(0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20);
    tiles
}

#[inline(always)]
fn swap_group<const NUMBER: usize>(tiles: &mut [Tile; TILES], random: &mut Xoshiro256PlusPlus) {
    let (ways, rejected) = WAYS[NUMBER];
    let mut word = random.next_u64();
    while word.wrapping_mul(ways) < rejected {
        word = random.next_u64();
    }
    // Each digit comes straight from the word, so that no swap waits for the multiplications before it.
    let mut passed = 1;
    for step in 0..GROUP {
        let place = NUMBER * GROUP + step;
        let choices = (TILES - place) as u64;
        let product = u128::from(word.wrapping_mul(passed)) * u128::from(choices);
        tiles.swap(place, place + (product >> 64) as usize);
        passed *= choices;
    }
}
