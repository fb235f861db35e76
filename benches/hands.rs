//! Times hand evaluation against the `xiangting` crate, on hands of 14 tiles.
//!
//! The sections are `distance`, `useful`, `discards`, `threads` and `floor`, as in
//! `cargo bench --bench hands -- floor`. `SUITWISE_BENCH_HANDS` sets the number of hands in each mix; the
//! default is a million.

mod common;
#[path = "hands/floor.rs"]
mod floor;

use common::deal::{Dealer, Mix};
use common::{Rounds, race, table, version_of, wanted};
use std::cell::LazyCell;
use std::hint::black_box;
use suitwise::batch::{Batch, Kernel, NOT_HELD};
use suitwise::compat::xiangting as drop_in;

type Counts = [u8; 34];

const MIXES: [(&str, Mix); 4] = [
    ("uniform", Mix::Uniform),
    ("half flush", Mix::HalfFlush),
    ("full flush", Mix::FullFlush),
    ("terminals", Mix::Terminals),
];

/// A function of the drop-in or of the peer, for four players.
macro_rules! call {
    ($library:ident::$function:ident) => {
        |counts: &Counts| $library::$function(counts, $library::PlayerCount::Four).unwrap()
    };
}

fn deal(mix: Mix) -> Vec<Counts> {
    let count = std::env::var("SUITWISE_BENCH_HANDS")
        .map_or(1_000_000, |count| count.parse().expect("SUITWISE_BENCH_HANDS is a number"));
    let mut dealer = Dealer::new(1);
    (0..count).map(|_| dealer.deal(mix, 14, false)).collect()
}

/// Calls a function on each hand, and keeps each answer.
#[inline(never)]
fn one_by_one<T>(hands: &[Counts], answers: &mut [T], call: impl Fn(&Counts) -> T) -> usize {
    for (counts, answer) in black_box(hands).iter().zip(&mut *answers) {
        *answer = call(counts);
    }
    black_box(answers).len()
}

/// One kernel's buffers. A kernel that this processor lacks does nothing and prints nothing.
struct Contender {
    kernel: Option<Kernel>,
    distances: Vec<u8>,
    useful: Vec<u64>,
    spare: Vec<u64>,
}

impl Contender {
    fn all(hands: usize) -> [Self; 2] {
        let mut kernels = Kernel::available();
        let all = [(); 2].map(|()| Self {
            kernel: kernels.next(),
            distances: vec![0; hands],
            useful: vec![0; hands],
            spare: vec![0; hands],
        });
        assert_eq!(kernels.next(), None, "a kernel would go untimed");
        all
    }

    fn distances(&mut self, hands: &[Counts]) -> usize {
        if let Some(kernel) = self.kernel {
            Batch::default().with_kernel(kernel).distances(hands, &mut self.distances).unwrap();
        }
        hands.len()
    }

    fn evaluations(&mut self, hands: &[Counts]) -> usize {
        if let Some(kernel) = self.kernel {
            let batch = Batch::default().with_kernel(kernel);
            batch.evaluations(hands, &mut self.distances, &mut self.useful, &mut self.spare).unwrap();
        }
        hands.len()
    }
}

fn heading(title: &str, peer_function: &str) {
    let peer = format!("xiangting {} `{peer_function}`, ns a hand", version_of("xiangting"));
    table(title, &["Hands", "Call", "suitwise, ns a hand", &peer, "Times as fast"]);
}

fn line(mix: &str, call: &str, ours: &Rounds, peer: &Rounds) {
    println!("| {mix} | {call} | {ours} | {peer} | {} |", peer.over(ours));
}

fn distance(mix: &str, hands: &[Counts]) {
    let (mut found, mut expected) = (vec![0; hands.len()], vec![0; hands.len()]);
    let [mut a, mut b] = Contender::all(hands.len());
    let [peer, single, batches @ ..] = race([
        &mut || one_by_one(hands, &mut expected, call!(xiangting::calculate_replacement_number)),
        &mut || one_by_one(hands, &mut found, call!(drop_in::calculate_replacement_number)),
        &mut || a.distances(hands),
        &mut || b.distances(hands),
    ]);
    assert!(found == expected, "the drop-in and the peer disagree");
    line(mix, "drop-in", &single, &peer);
    for (contender, time) in [a, b].iter().zip(&batches) {
        let Some(kernel) = contender.kernel else { continue };
        assert!(contender.distances == expected, "{kernel} and the peer disagree");
        line(mix, &format!("batch, {kernel}"), time, &peer);
    }
}

fn useful(mix: &str, hands: &[Counts]) {
    let (mut found, mut expected) = (vec![(0, 0); hands.len()], vec![(0, 0); hands.len()]);
    let [mut a, mut b] = Contender::all(hands.len());
    let [peer, single, batches @ ..] = race([
        &mut || one_by_one(hands, &mut expected, call!(xiangting::calculate_necessary_tiles)),
        &mut || one_by_one(hands, &mut found, call!(drop_in::calculate_necessary_tiles)),
        &mut || a.evaluations(hands),
        &mut || b.evaluations(hands),
    ]);
    assert!(found == expected, "the drop-in and the peer disagree");
    line(mix, "drop-in", &single, &peer);
    for (contender, time) in [a, b].into_iter().zip(&batches) {
        let Some(kernel) = contender.kernel else { continue };
        let found: Vec<_> = contender.distances.into_iter().zip(contender.useful).collect();
        assert!(found == expected, "{kernel} and the peer disagree");
        line(mix, &format!("batch with spare tiles, {kernel}"), time, &peer);
    }
}

fn discards(mix: &str, hands: &[Counts]) {
    let (mut found, mut expected) = (vec![(0, 0); hands.len()], vec![(0, 0); hands.len()]);
    let mut after = vec![[0; 34]; hands.len()];
    let [peer, single, batch] = race([
        &mut || one_by_one(hands, &mut expected, call!(xiangting::calculate_unnecessary_tiles)),
        &mut || one_by_one(hands, &mut found, call!(drop_in::calculate_unnecessary_tiles)),
        &mut || Batch::default().after_discards(hands, &mut after).map(|()| hands.len()).unwrap(),
    ]);
    assert!(found == expected, "the drop-in and the peer disagree");
    for ((counts, after), (distance, spare)) in hands.iter().zip(after).zip(expected) {
        let discard = |tile: usize| distance + u8::from(spare >> tile & 1 == 0);
        let expected = std::array::from_fn(|tile| if counts[tile] > 0 { discard(tile) } else { NOT_HELD });
        assert_eq!(after, expected, "the batch and the peer disagree");
    }
    line(mix, "drop-in", &single, &peer);
    line(mix, &format!("batch, the distance after each discard, {}", Kernel::fastest()), &batch, &peer);
}

fn threads(hands: &[Counts]) {
    let (mut alone, mut shared) = (vec![0_u8; hands.len()], vec![0_u8; hands.len()]);
    let run = |threads, out: &mut [u8]| {
        Batch::default().with_parallel(threads).distances(hands, out).map(|()| hands.len()).unwrap()
    };
    let [one, all] = race([&mut || run(false, &mut alone), &mut || run(true, &mut shared)]);
    assert!(alone == shared, "threads changed the answers");
    let column = format!("{} threads, ns a hand", rayon::current_num_threads());
    table("A batch on threads", &["Work", "One thread, ns a hand", &column, "Times as fast"]);
    println!("| Distances, {} | {one} | {all} | {:.2} |", Kernel::fastest(), one.over(&all));
}

fn main() {
    let mixes = MIXES.map(|(name, mix)| (name, LazyCell::new(move || deal(mix))));
    let (name, uniform) = &mixes[0];
    if wanted("distance") {
        heading("Distance", "calculate_replacement_number");
        mixes.iter().for_each(|(name, hands)| distance(name, hands));
    }
    if wanted("useful") {
        heading("Useful tiles", "calculate_necessary_tiles");
        mixes.iter().for_each(|(name, hands)| useful(name, hands));
    }
    if wanted("discards") {
        heading("Spare tiles", "calculate_unnecessary_tiles");
        discards(name, uniform);
    }
    if wanted("threads") {
        threads(uniform);
    }
    if wanted("floor") {
        floor::report(uniform);
    }
}
