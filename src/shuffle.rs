//! The shuffle behind every seeded wall. Seeds keep their walls for good: never change what this computes.

use rand_xoshiro::rand_core::{RngCore, SeedableRng};
use rand_xoshiro::{SplitMix64, Xoshiro256PlusPlus};

/// The swaps that one random word decides.
const GROUP: usize = 7;

/// The key of one of the things that a seed or another key has many of: its games, or a game's rounds.
#[inline]
pub(crate) fn key(parent: u64, number: u64) -> u64 {
    SplitMix64::seed_from_u64(parent).next_u64().wrapping_add(number)
}

/// A Fisher-Yates shuffle. Lemire's rejection makes a word a uniform choice among the ways that a group of
/// swaps can go, and repeated multiplication reads off that choice's digits.
#[inline(always)]
pub(crate) fn shuffle<T, const TILES: usize>(tiles: &mut [T; TILES], key: u64) {
    const { assert!(TILES <= 21 * GROUP + 1) };
    let mut random = Xoshiro256PlusPlus::seed_from_u64(key);
    // Written out, every bound is a constant.
    macro_rules! groups {
        ($($group:literal)*) => { $(swap_group::<T, TILES, $group>(tiles, &mut random);)* };
    }
    groups!(0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20);
}

/// The number of ways that a group's swaps can go, and 2^64 modulo that number.
const fn ways(tiles: usize, group: usize) -> (u64, u64) {
    let (mut ways, mut place) = (1_u64, group * GROUP);
    while place < (group + 1) * GROUP && place < tiles {
        ways *= (tiles - place) as u64;
        place += 1;
    }
    (ways, ways.wrapping_neg() % ways)
}

#[inline(always)]
fn swap_group<T, const TILES: usize, const NUMBER: usize>(
    tiles: &mut [T; TILES],
    random: &mut Xoshiro256PlusPlus,
) {
    let (ways, rejected) = const { ways(TILES, NUMBER) };
    let mut word = random.next_u64();
    while word.wrapping_mul(ways) < rejected {
        word = random.next_u64();
    }
    // Each digit comes straight from the word, so that no swap waits for the multiplications before it.
    let mut passed = 1;
    for step in 0..GROUP {
        let place = NUMBER * GROUP + step;
        if place < TILES {
            let choices = (TILES - place) as u64;
            let product = u128::from(word.wrapping_mul(passed)) * u128::from(choices);
            tiles.swap(place, place + (product >> 64) as usize);
            passed *= choices;
        }
    }
}
