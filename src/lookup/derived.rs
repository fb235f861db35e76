//! Two tables worked out from the others when they are first read, which spares a browser 4 MB of download.

use super::data::{self, Row};
use super::layout::*;
use std::sync::{LazyLock, OnceLock};

const LOW_RANKS: usize = 4;
const LOW_HALVES: u32 = 625;
const RANKS: u64 = 0x1ff;

/// All zeros at first, so it takes no room in the file, and no memory until it is written.
static ROWS: [OnceLock<Row>; PATTERNS] = [const { OnceLock::new() }; PATTERNS];

#[inline]
pub(super) fn row_bytes(pattern: usize) -> &'static Row {
    ROWS[pattern].get_or_init(|| Pattern::at(pattern).row())
}

static FIRST_SHAPES: LazyLock<Vec<u16>> = LazyLock::new(|| {
    let mut firsts = vec![u16::MAX; PATTERNS];
    for (place, &shape) in data::shapes()[..data::shape_start(2 * TARGETS)].iter().enumerate().rev() {
        let family = FAMILIES[usize::from(place >= data::shape_start(TARGETS))];
        let steps = (0..9).map(|rank| STEP[rank] * (u64::from_le_bytes(shape) >> (4 * rank) & 15) as u32);
        firsts[Pattern { family, key: family.empty + steps.sum::<u32>() }.index()] = place as u16;
    }
    firsts
});

#[inline]
pub(super) fn first_shape(pattern: usize) -> usize {
    FIRST_SHAPES[pattern].into()
}

#[derive(Clone, Copy)]
struct Family {
    empty: u32,
    ranks: usize,
}

const FAMILIES: [Family; 2] =
    [Family { empty: EMPTY_SUIT, ranks: 9 }, Family { empty: EMPTY_HONOURS, ranks: 7 }];

#[derive(Clone, Copy)]
struct Pattern {
    family: Family,
    key: u32,
}

/// The patterns with an empty low half, by index. Each begins the block of those that share its high half.
static BLOCKS: LazyLock<Vec<(usize, Pattern)>> = LazyLock::new(|| {
    let highs = |family: Family| {
        let halves = 0..5_u32.pow((family.ranks - LOW_RANKS) as u32);
        halves.map(move |high| Pattern { family, key: family.empty + (high << 16) })
    };
    let firsts = FAMILIES.into_iter().flat_map(highs).filter(|first| first.tiles() <= MAX_TILES);
    let mut blocks: Vec<_> = firsts.map(|first| (first.index(), first)).collect();
    blocks.sort_unstable_by_key(|&(start, _)| start);
    blocks
});

/// The low half at each place in a block.
static LOWS: LazyLock<Vec<u32>> = LazyLock::new(|| {
    let mut lows = vec![0; LOW_HALVES as usize];
    (0..LOW_HALVES).for_each(|low| lows[(data::half(low as usize) >> INDEX_SHIFT) as usize] = low);
    lows
});

impl Pattern {
    fn at(index: usize) -> Self {
        let (start, first) = BLOCKS[BLOCKS.partition_point(|&(start, _)| start <= index) - 1];
        Self { key: first.key + LOWS[index - start], ..first }
    }

    fn entry(self) -> u64 {
        data::half((self.key & 0xffff) as usize) + data::half((self.key >> 16) as usize)
    }

    fn index(self) -> usize {
        (self.entry() >> INDEX_SHIFT) as usize
    }

    fn tiles(self) -> usize {
        usize::from((self.entry() >> TILES_SHIFT) as u8)
    }

    fn copies(self, rank: usize) -> usize {
        let digits = self.key - self.family.empty;
        ((if rank < LOW_RANKS { digits & 0xffff } else { digits }) / STEP[rank] % 5) as usize
    }

    fn missing(self) -> [u8; TARGETS] {
        data::profile(data::class(self.index()))
    }

    #[cold]
    fn row(self) -> Row {
        let (missing, full) = (self.missing(), self.tiles() == MAX_TILES);
        let mut words = [0_u64; ROW_WORDS];
        for (rank, step) in STEP.into_iter().enumerate().take(self.family.ranks) {
            let copies = self.copies(rank);
            words.iter_mut().take(copies).for_each(|word| *word |= 1 << (COPIES_SHIFT + rank as u32));
            if copies < 4 && !full {
                let after = Self { key: self.key + step, ..self }.missing();
                for (word, shift) in (1..TARGETS).filter(|&target| after[target] < missing[target]).map(cell)
                {
                    words[word] |= 1 << (shift + USEFUL_SHIFT + rank as u32);
                }
            }
            if copies > 0 {
                let less = Self { key: self.key - step, ..self };
                let after = less.missing();
                // No pattern is larger than a full one, which has the useful ranks of those without a spare tile.
                let inherited = if full { data::words(row_bytes(less.index())) } else { [0; ROW_WORDS] };
                for (word, shift) in (1..TARGETS).filter(|&target| after[target] == missing[target]).map(cell)
                {
                    words[word] |=
                        1 << (shift + rank as u32) | inherited[word] & RANKS << (shift + USEFUL_SHIFT);
                }
            }
        }
        *words.map(u64::to_le_bytes).as_flattened().first_chunk().expect("a row is its words")
    }
}

#[cfg(all(test, not(derived_tables)))]
mod tests {
    use super::*;

    #[test]
    fn every_derived_entry_is_the_generated_one() {
        for index in 0..PATTERNS {
            assert_eq!(row_bytes(index), data::row_bytes(index), "pattern {index}");
            assert_eq!(first_shape(index), data::first_shape(index), "pattern {index}");
        }
    }
}
