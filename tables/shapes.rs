//! Every way to meet a target within one family.

use super::layout::*;
use super::patterns::Family;
use itertools::Itertools;

pub struct Shape {
    pub key: u32,
    pub word: u64,
}

/// The target's shapes with at most four copies of a tile. Readings of one pattern are neighbours.
pub fn of_target(family: &Family, target: usize) -> Vec<Shape> {
    let triplets = (0..family.ranks as u8).map(|rank| TRIPLET_CODE + rank);
    let runs = (0..family.runs as u8).map(|rank| RUN_CODE + rank);
    let pairs: Vec<Option<usize>> =
        if target % 2 == 1 { (0..family.ranks).map(Some).collect() } else { vec![None] };
    triplets
        .chain(runs)
        .combinations_with_replacement(target / 2)
        .cartesian_product(pairs)
        .filter_map(|(sets, pair)| shape(family, &sets, pair))
        .sorted_by_key(|shape| shape.key)
        .collect()
}

/// The patterns of one target's shapes, as blocks of planes.
pub fn planes(shapes: &[Shape]) -> Vec<[[[u64; BLOCK_WORDS]; 4]; 9]> {
    let patterns: Vec<&Shape> = shapes.iter().dedup_by(|a, b| a.key == b.key).collect();
    let block = |patterns: &[&Shape]| {
        let mut block = [[[u64::MAX; BLOCK_WORDS]; 4]; 9];
        for (place, shape) in patterns.iter().enumerate() {
            for (rank, planes) in block.iter_mut().enumerate() {
                for plane in &mut planes[(shape.word >> (4 * rank) & 15) as usize..] {
                    plane[place / 64] &= !(1 << (place % 64));
                }
            }
        }
        block
    };
    patterns.chunks(64 * BLOCK_WORDS).map(block).collect()
}

fn shape(family: &Family, sets: &[u8], pair: Option<usize>) -> Option<Shape> {
    let mut counts = [0_u32; 9];
    let mut word = (sets.len() as u64) << SHAPE_SIZE_SHIFT;
    if let Some(rank) = pair {
        counts[rank] += 2;
        word |= (rank as u64 + 1) << SHAPE_PAIR_SHIFT;
    }
    for (place, &code) in (0..).zip(sets) {
        word |= u64::from(code) << (SHAPE_SETS_SHIFT + SET_BITS * place);
        match code.checked_sub(RUN_CODE) {
            Some(rank) => counts[usize::from(rank)..][..3].iter_mut().for_each(|count| *count += 1),
            None => counts[usize::from(code - TRIPLET_CODE)] += 3,
        }
    }
    let mut key = family.empty;
    for (rank, count) in counts.into_iter().enumerate() {
        if count > 4 {
            return None;
        }
        key += STEP[rank] * count;
        word |= u64::from(count) << (4 * rank);
    }
    Some(Shape { key, word })
}
