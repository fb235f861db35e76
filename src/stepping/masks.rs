//! Sets of legal actions, a bit for each.

const ONES: u64 = u64::from_le_bytes([1; 8]);

/// A flag for each of the first `actions` bits of each set.
pub fn flags(sets: &[u128], actions: usize) -> Vec<bool> {
    let mut flags = vec![false; sets.len() * actions];
    for (row, &(mut bits)) in flags.chunks_mut(actions).zip(sets) {
        while bits != 0 {
            row[bits.trailing_zeros() as usize] = true;
            bits &= bits - 1;
        }
    }
    flags
}

/// The action that a number from 0 to below 1 picks. A loop over the bits would end on a mispredicted branch.
#[inline]
pub fn pick(bits: u128, fraction: f64) -> u32 {
    let [low, high] = [bits as u64, (bits >> 64) as u64].map(|word| (word, running_counts(word)));
    let below = (low.1 >> 56) as u32;
    let skipped = (fraction * f64::from(below + (high.1 >> 56) as u32)) as u32;
    let (start, skipped, (word, counts)) =
        if skipped < below { (0, skipped, low) } else { (64, skipped - below, high) };
    let byte = 8 * bytes_up_to(counts, skipped);
    let (left, eight) = (skipped - u32::from((counts << 8 >> byte) as u8), word >> byte & 0xff);
    start + byte + bytes_up_to(running_counts((eight * ONES) & 0x8040_2010_0804_0201), left)
}

/// In each byte, the number of bits that are set in it and below it.
#[inline]
const fn running_counts(word: u64) -> u64 {
    let twos = word - (word >> 1 & (0x55 * ONES));
    let fours = (twos & (0x33 * ONES)) + (twos >> 2 & (0x33 * ONES));
    ((fours + (fours >> 4)) & (0x0f * ONES)).wrapping_mul(ONES)
}

/// How many of the bytes are at most `most`.
#[inline]
const fn bytes_up_to(counts: u64, most: u32) -> u32 {
    let within = (((most as u64 | 0x80) * ONES - counts) >> 7) & ONES;
    (within.wrapping_mul(ONES) >> 56) as u32
}
