//! The odds of each number of ura dora.

use super::numbering::Numbering;
use alloc::vec::Vec;

/// No win pays more for more han than this.
pub(super) const TOP_HAN: usize = 13;

/// The chance of each number of han. The last that counts holds all the larger numbers too.
pub(super) type Odds = [f32; TOP_HAN.next_multiple_of(4)];

/// The odds that the hands of one search have had so far.
#[derive(Clone, Debug, Default)]
pub(super) struct Ura {
    numbers: Numbering,
    odds: Vec<Odds>,
    tiles: usize,
    indicators: usize,
}

impl Ura {
    /// The indicators are drawn from this many tiles, without replacement.
    pub(super) fn start(&mut self, tiles: usize, indicators: usize) {
        (self.tiles, self.indicators) = (tiles, indicators.min(tiles));
        self.numbers.clear();
        self.odds.clear();
        self.odds.push(Odds::default());
    }

    /// The number of a hand's odds. Byte `k` of `hits` counts the indicators that would give it `k + 1` han.
    #[inline]
    pub(super) fn number(&mut self, hits: u32) -> u32 {
        let number = self.numbers.number(hits.into());
        if number as usize == self.odds.len() {
            self.odds.push(self.work_out(hits.to_le_bytes()));
        }
        number
    }

    #[inline]
    pub(super) fn odds(&self, number: u32) -> &Odds {
        &self.odds[number as usize]
    }

    fn work_out(&self, [one, two, three, four]: [u8; 4]) -> Odds {
        let none = self.tiles as u8 - one - two - three - four;
        let mut ways = [0; TOP_HAN];
        count_ways(&[none, one, two, three, four], self.indicators as u64, 0, 1, &mut ways);
        let share = 1.0 / ways.iter().sum::<u64>() as f64;
        core::array::from_fn(|han| ways.get(han).map_or(0.0, |&ways| (ways as f64 * share) as f32))
    }
}

/// Adds the ways to pick `wanted` more indicators, where each of `tiles[k]` gives `k` han.
fn count_ways(tiles: &[u8], wanted: u64, han: usize, mut so_far: u64, ways: &mut [u64; TOP_HAN]) {
    match tiles {
        _ if wanted == 0 => ways[han.min(TOP_HAN - 1)] += so_far,
        [] => {}
        [rest @ .., last] => {
            for picked in 0..=wanted.min((*last).into()) {
                count_ways(rest, wanted - picked, han + picked as usize * rest.len(), so_far, ways);
                so_far = so_far * (u64::from(*last) - picked) / (picked + 1);
            }
        }
    }
}
