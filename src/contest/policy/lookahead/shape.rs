//! How many ways a hand has to win, however far off, with each way weighted by the supply of its tiles.
//!
//! The search follows only the nearest ways. This count also credits a lone tile for the sets that may
//! grow around it, which decides most early discards. It is a sum of products, so it splits by suit.

use super::holding::Holding;
use super::search::{Search, Source};
use super::weights::ways::{FRESH_PAIR, FRESH_SET, LONE_PAIR, LONE_TRIPLET, ROUNDS};
use crate::tile::{Suit, Tile};
use crate::tile_set::TileSet;

/// The weighted ways to make some blocks: without and with the pair, by the number of sets.
#[derive(Clone, Copy)]
struct Ways([[f32; 5]; 2]);

impl Ways {
    /// The one way to make nothing.
    const NOTHING: Self = Self([[1.0, 0.0, 0.0, 0.0, 0.0], [0.0; 5]]);

    /// Adds the ways of `rest` with one more block, which has these weights as a set and as the pair.
    fn add(&mut self, Self([bare, paired]): Self, set: f32, pair: f32) {
        for sets in 1..5 {
            self.0[0][sets] += set * bare[sets - 1];
            self.0[1][sets] += set * paired[sets - 1];
        }
        (0..5).for_each(|sets| self.0[1][sets] += pair * bare[sets]);
    }

    /// The ways of two separate groups of tiles together.
    fn and(self, other: Self) -> Self {
        let ([bare, paired], [other_bare, other_paired], mut both) = (self.0, other.0, [[0.0; 5]; 2]);
        for own in 0..5 {
            for more in 0..5 - own {
                both[0][own + more] += bare[own] * other_bare[more];
                both[1][own + more] += bare[own] * other_paired[more] + paired[own] * other_bare[more];
            }
        }
        Self(both)
    }
}

pub(super) struct Counter {
    /// What a missing tile multiplies a way by, for each tile and [`Source`].
    weights: [[f32; 3]; Tile::ORDINARY],
    /// Blocks that use no held tile.
    fresh: Ways,
    /// By suit: the patterns that have been counted, with four bits to a rank.
    known: [Vec<(u64, Ways)>; 4],
}

impl Counter {
    pub(super) fn new(search: &Search) -> Self {
        let weights = std::array::from_fn(|index| {
            let supply = |source| ROUNDS * search.supply(Tile(index as u8).into(), source);
            [Source::Draw, Source::Chow, Source::Anyone].map(supply)
        });
        let mut sets = [1.0; 5];
        (1..5).for_each(|count| sets[count] = sets[count - 1] * FRESH_SET / count as f32);
        let fresh = Ways([sets, sets.map(|ways| ways * FRESH_PAIR)]);
        Self { weights, fresh, known: std::array::from_fn(|_| Vec::with_capacity(32)) }
    }

    pub(super) fn ways(&mut self, holding: &Holding) -> f32 {
        let all = Suit::ALL.into_iter().fold(self.fresh, |ways, suit| {
            let held = holding.kinds() & TileSet::of_suit(suit);
            let pattern = held.iter().map(|tile| holding.copies(tile) << (4 * (tile.index() % 9))).sum();
            ways.and(self.of_suit(suit, pattern))
        });
        all.0[1][holding.sets()]
    }

    /// The lowest tile is left out, or begins a block with up to two more.
    fn of_suit(&mut self, suit: Suit, pattern: u64) -> Ways {
        if pattern == 0 {
            return Ways::NOTHING;
        }
        if let Some(&(_, ways)) = self.known[suit as usize].iter().find(|known| known.0 == pattern) {
            return ways;
        }
        let rank = pattern.trailing_zeros() as usize / 4;
        let [copies, next, second] = [0, 1, 2].map(|step| pattern >> (4 * (rank + step)) & 15);
        let near = |step: isize, source: Source| match rank.wrapping_add_signed(step) {
            other @ 0..9 if step == 0 || suit != Suit::Honours => {
                self.weights[9 * suit as usize + other][source as usize]
            }
            _ => 0.0,
        };
        let [draw, chow] =
            [Source::Draw, Source::Chow].map(|source| [-2, -1, 0, 1, 2].map(|step| near(step, source)));
        let pong = near(0, Source::Anyone);
        // Of two missing tiles the first must be drawn, and the second may be claimed.
        let runs: f32 =
            [(0, 1), (1, 3), (3, 4)].map(|(a, b)| draw[a] * chow[b] + draw[b] * chow[a]).iter().sum();
        let lone_set = runs + LONE_TRIPLET * draw[2] * pong;
        let runs = suit != Suit::Honours;
        // Whether the block is held, its tiles as a pattern, and its weights as a set and as the pair.
        let blocks = [
            (true, 0x1, lone_set, LONE_PAIR * draw[2]),
            (copies >= 2, 0x2, pong, 1.0),
            (copies >= 3, 0x3, 1.0, 0.0),
            (runs && next > 0, 0x11, chow[1] + chow[4], 0.0),
            (runs && second > 0, 0x101, chow[3], 0.0),
            (runs && next > 0 && second > 0, 0x111, 1.0, 0.0),
        ];
        let mut ways = self.of_suit(suit, pattern - (1 << (4 * rank)));
        for (_, tiles, set, pair) in blocks.into_iter().filter(|block| block.0) {
            ways.add(self.of_suit(suit, pattern - (tiles << (4 * rank))), set, pair);
        }
        self.known[suit as usize].push((pattern, ways));
        ways
    }
}
