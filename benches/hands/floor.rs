//! How far each kernel is from the least that its memory accesses cost.
//!
//! The input's floor is a plain read of the batch. The tables' floor replays the loads that a kernel makes,
//! at addresses that were worked out beforehand, so that no load waits for another.

#[allow(dead_code, reason = "only the parts that place a load are used")]
#[path = "../../tables/layout.rs"]
mod layout;

use crate::common::{Rounds, race, table};
use crate::{Contender, Counts};
use layout::*;
use std::hint::black_box;
use std::time::Instant;
use suitwise::batch::{Batch, Kernel};

/// The tables end to end, and where each begins.
struct Tables {
    bytes: Vec<u8>,
    slots: usize,
    classes: usize,
    sparse: usize,
    merges: usize,
    verdicts: usize,
    rows: usize,
    selections: usize,
}

/// The addresses of one hand's loads, for each kind of kernel.
struct Loads {
    sparse: [u32; 7],
    dense: [u32; 15],
    rows: [u32; 30],
}

/// A power of two that holds them all, so that a mask keeps a load in range.
const SPACE: usize = 1 << 24;

impl Tables {
    fn new() -> Self {
        let mut bytes = Vec::new();
        let mut add = |table: &[u8]| {
            bytes.resize(bytes.len().next_multiple_of(64), 0);
            bytes.extend_from_slice(table);
            bytes.len() - table.len()
        };
        macro_rules! add {
            ($file:literal) => {
                add(include_bytes!(concat!(env!("OUT_DIR"), "/", $file)))
            };
        }
        let (slots, classes, sparse) = (add!("slots.bin"), add!("classes.bin"), add!("sparse.bin"));
        let (merges, verdicts, rows) = (add!("merges.bin"), add!("verdicts.bin"), add!("rows.bin"));
        // The library works this one out for itself, and only its size matters here.
        let selections = add(&[1; 32 << TARGETS]);
        assert!(bytes.len() <= SPACE);
        bytes.resize(SPACE, 0);
        Self { bytes, slots, classes, sparse, merges, verdicts, rows, selections }
    }

    fn word(&self, address: usize) -> u64 {
        u64::from_le_bytes(*self.bytes[address..].first_chunk().unwrap())
    }

    /// Follows a hand of 14 tiles through the tables, and checks that the way leads to its distance.
    fn follow(&self, counts: &Counts, distance: u8) -> Loads {
        let number = |digits: &[u8], base: u64| {
            digits.iter().rev().fold(0, |sum, &digit| sum * base + u64::from(digit))
        };
        let suits = [&counts[..9], &counts[9..18], &counts[18..27], &counts[27..]];
        let all = [0, 1, 2, 3];
        let slot = |suit: usize, slot: usize| self.slots + 8 * (suit / 3 * SLOTS + slot);
        let lows = all.map(|suit| slot(suit, low_slot(number(&suits[suit][..4], 256) as u32)));
        let highs = all.map(|suit| slot(suit, high_slot(number(&suits[suit][4..], 256))));
        let indices =
            all.map(|suit| ((self.word(lows[suit]) + self.word(highs[suit])) >> INDEX_SHIFT) as usize);
        let sparse =
            all.map(|suit| self.sparse + suit / 3 * SPARSE_HONOURS + number(suits[suit], 5) as usize);
        let classes @ [m, p, s, z] = indices.map(|index| self.classes + index);

        let pair = |a: usize, b: usize| usize::from(self.bytes[a]) * CLASSES + usize::from(self.bytes[b]);
        let merge = |a, b| self.merges + pair(a, b);
        let verdict = |a, b| self.verdicts + 2 * (4 * CLASSES * CLASSES + pair(a, b));
        let (mp, sz) = (merge(m, p), merge(s, z));
        let last = [mp, sz, verdict(mp, sz)];
        let rests = [merge(p, sz), merge(m, sz), merge(z, mp), merge(s, mp)];
        let verdicts = all.map(|suit| verdict(classes[suit], rests[suit]));
        let selections =
            verdicts.map(|at| self.selections + 32 * usize::from(self.word(at) as u16 >> OPTIMAL_SHIFT));
        let rows = indices.map(|index| self.rows + 8 * ROW_WORDS * index);

        assert_eq!(sparse.map(|at| self.bytes[at]), classes.map(|at| self.bytes[at]));
        assert!(
            verdicts.iter().chain(&last[2..]).all(|&at| self.bytes[at] % (1 << OPTIMAL_SHIFT) == distance)
        );
        Loads {
            sparse: joined(&[&sparse, &last]),
            dense: joined(&[&lows, &highs, &classes, &last]),
            rows: joined(&[&lows, &highs, &classes, &[mp, sz], &rests, &verdicts, &selections, &rows]),
        }
    }

    /// Makes the loads and notes their nanoseconds a hand. Fetching the addresses is not timed.
    fn replay<const N: usize>(&self, addresses: &[[u32; N]], times: &mut Vec<f64>) -> usize {
        let bytes: &[u8; SPACE] = self.bytes.first_chunk().unwrap();
        let (mut near, mut nanoseconds) = (Vec::new(), 0);
        for block in addresses.chunks(4096 / N) {
            block.clone_into(&mut near);
            let start = Instant::now();
            let load = |sum: u8, &address: &u32| sum ^ bytes[address as usize % SPACE];
            for hand in black_box(&near) {
                black_box(hand.iter().fold(0, load));
            }
            nanoseconds += start.elapsed().as_nanos();
        }
        times.push(nanoseconds as f64 / addresses.len() as f64);
        addresses.len()
    }
}

fn joined<const N: usize>(parts: &[&[usize]]) -> [u32; N] {
    <[usize; N]>::try_from(parts.concat()).unwrap().map(|address| address as u32)
}

pub fn report(hands: &[Counts]) {
    let (tables, mut standard) = (Tables::new(), vec![0_u8; hands.len()]);
    Batch::new(suitwise::Variant::STANDARD).distances(hands, &mut standard).unwrap();
    let loads = hands.iter().zip(standard).map(|(counts, distance)| tables.follow(counts, distance));
    let (sparse, dense, rows): (Vec<_>, Vec<_>, Vec<_>) =
        loads.map(|l| (l.sparse, l.dense, l.rows)).collect();

    let mut replays = [const { Vec::new() }; 3];
    let [of_sparse, of_dense, of_rows] = &mut replays;
    let ([mut a, mut b], [mut x, mut y]) = (Contender::all(hands.len()), Contender::all(hands.len()));
    let [input, _, _, _, kernels @ ..] = race([
        &mut || {
            let words = black_box(hands).as_flattened().as_chunks().0;
            black_box(words.iter().fold(0, |sum, &word| sum ^ u64::from_le_bytes(word)));
            hands.len()
        },
        &mut || tables.replay(&sparse, of_sparse),
        &mut || tables.replay(&dense, of_dense),
        &mut || tables.replay(&rows, of_rows),
        &mut || a.distances(hands),
        &mut || b.distances(hands),
        &mut || x.evaluations(hands),
        &mut || y.evaluations(hands),
    ]);
    // The first run of each only warmed up.
    let [sparse, dense, rows] = replays.map(|times| Rounds(times[1..].to_vec()));

    let columns = [
        "Kernel",
        "ns a hand",
        "The input alone",
        "Table lookups a hand",
        "The lookups alone",
        "Times the larger",
    ];
    table("The floor of a batch of uniform hands", &columns);
    let line = |work: &str, kernel: Kernel, time: &Rounds, count: usize, loads: &Rounds| {
        let floor = Rounds(input.0.iter().zip(&loads.0).map(|(input, loads)| input.max(*loads)).collect());
        println!("| {work}, {kernel} | {time} | {input} | {count} | {loads} | {} |", time.over(&floor));
    };
    for (kernel, time) in Kernel::available().zip(&kernels[..2]) {
        let (count, loads) = if kernel == Kernel::PORTABLE { (15, &dense) } else { (7, &sparse) };
        line("Distances", kernel, time, count, loads);
    }
    for (kernel, time) in Kernel::available().zip(&kernels[2..]) {
        line("Evaluations", kernel, time, 30, &rows);
    }
}
