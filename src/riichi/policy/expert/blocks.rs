//! A suit's blocks: the runs of tiles in which no two neighbours are more than two ranks apart.

use crate::neural::Inputs;
use arrayvec::ArrayVec;
use std::sync::LazyLock;

/// A block of up to this many tiles has an input of its own. A longer one is told by each `WINDOW` tiles in a row.
const LONGEST: usize = 5;
const WINDOW: usize = 4;
/// How many different blocks there are of up to those two lengths, where a block and its mirror image are one.
const SHORT_BLOCKS: usize = 342;
const WINDOWS: usize = 135;

/// The gaps between some ranks in ascending order, in base 3 behind a 1, and then the first rank.
fn code(ranks: &[u8]) -> usize {
    9 * ranks.windows(2).fold(1, |code, pair| 3 * code + usize::from(pair[1] - pair[0]))
        + usize::from(ranks[0])
}

/// Each block's number by its [`code`]. Shorter blocks come first.
static NUMBERS: LazyLock<Vec<u16>> = LazyLock::new(|| {
    let (mut numbers, mut count) = (vec![u16::MAX; 9 * 2 * 3_usize.pow(LONGEST as u32 - 1)], 0);
    let mut blocks: Vec<Vec<u8>> = (0..9).map(|rank| vec![rank]).collect();
    for _ in 0..LONGEST {
        for block in &blocks {
            if numbers[code(block)] == u16::MAX {
                let mirrored: Vec<u8> = block.iter().rev().map(|rank| 8 - rank).collect();
                (numbers[code(block)], numbers[code(&mirrored)]) = (count, count);
                count += 1;
            }
        }
        let longer = |block: Vec<u8>| {
            let last = block[block.len() - 1];
            (last..9.min(last + 3)).map(move |rank| [&block[..], &[rank]].concat())
        };
        blocks = blocks.into_iter().flat_map(longer).collect();
    }
    numbers
});

pub(super) fn describe(inputs: &mut Inputs, counts: &[u8]) {
    let (numbers, mut places) = (&*NUMBERS, ArrayVec::<usize, 14>::new());
    for suit in counts[..27].chunks(9) {
        // Each rank is written four times, and then kept as often as it is held.
        let (mut ranks, mut held) = ([0; 18], 0);
        for (rank, &copies) in suit.iter().enumerate() {
            ranks[held..held + 4].fill(rank as u8);
            held += usize::from(copies);
        }
        for block in ranks[..held].chunk_by(|a, b| b - a <= 2) {
            let number = |ranks: &[u8]| usize::from(numbers[code(ranks)]);
            if block.len() <= LONGEST {
                places.push(number(block));
            } else {
                places.extend(block.windows(WINDOW).map(|window| SHORT_BLOCKS + number(window)));
                places.push(SHORT_BLOCKS + WINDOWS + (block.len() - LONGEST - 1).min(5));
            }
        }
    }
    inputs.each(SHORT_BLOCKS + WINDOWS + 6, places);
}
