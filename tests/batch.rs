//! Every kernel of the batch calls against `Hand`, which answers one hand at a time.

mod common;

use common::deal::{Dealer, Mix};
use suitwise::batch::{Batch, BatchError, Kernel, NOT_HELD};
use suitwise::{Distance, Form, Hand, HandError, Tile, TileSet, Variant};

type Counts = [u8; 34];

/// Every choice of forms but none, for four players and for three.
fn variants() -> impl Iterator<Item = Variant> {
    (1..8).flat_map(|chosen| {
        let forms: Vec<Form> =
            (0..3).filter(|bit| chosen >> bit & 1 == 1).map(|bit| Form::ALL[bit]).collect();
        [false, true].map(|three_player| Variant::DEFAULT.with_forms(&forms).with_three_player(three_player))
    })
}

fn hand(counts: &Counts, variant: Variant) -> Result<Hand, HandError> {
    Hand::from_counts(counts)?.with_variant(variant)
}

/// Hands of every size and mix that the variant accepts.
fn deal(dealer: &mut Dealer, variant: Variant, count: usize) -> Vec<Counts> {
    let any = std::iter::repeat_with(|| dealer.any(variant.three_player()));
    any.filter(|counts| hand(counts, variant).is_ok()).take(count).collect()
}

fn full_hands(dealer: &mut Dealer, variant: Variant, count: usize) -> Vec<Counts> {
    (0..count).map(|_| dealer.deal(Mix::Uniform, 14, variant.three_player())).collect()
}

/// Each test runs on each kernel, and is reported as ignored where the processor lacks that kernel.
macro_rules! on_each_kernel {
    ($($test:ident)*) => {$(
        mod $test {
            fn on(name: &str) {
                let kernel = super::Kernel::available().find(|kernel| kernel.name() == name);
                super::$test(kernel.expect("the processor has the kernel"));
            }

            #[test]
            fn portable() {
                on("portable");
            }

            #[test]
            #[cfg_attr(not(builder_has_avx2), ignore = "the processor has no AVX2")]
            fn avx2() {
                on("avx2");
            }
        }
    )*};
}

on_each_kernel! {
    every_variant_is_answered
    every_pattern_of_every_suit_is_found
    a_batch_may_have_any_length
    the_first_bad_row_is_named_with_its_reason
    every_count_is_judged_in_every_column
    a_variant_without_forms_refuses_every_hand
}

/// Runs all three calls, and holds their answers, or their errors, to those of `Hand`.
fn check(batch: Batch, variant: Variant, rows: &[Counts]) {
    let first_error = |judge: &dyn Fn(Hand) -> Result<(), HandError>| {
        rows.iter().enumerate().try_for_each(|(index, counts)| {
            hand(counts, variant).and_then(judge).map_err(|reason| BatchError::BadRow { index, reason })
        })
    };
    let outcome = first_error(&|_| Ok(()));

    let (mut alone, mut distances) = (vec![99_u8; rows.len()], vec![Distance::WIN; rows.len()]);
    let (mut useful, mut spare) = (vec![TileSet::SPECIALS; rows.len()], vec![TileSet::SPECIALS; rows.len()]);
    assert_eq!(batch.distances(rows, &mut alone), outcome, "{batch:?}");
    assert_eq!(batch.evaluations(rows, &mut distances, &mut useful, &mut spare), outcome, "{batch:?}");
    for (index, counts) in rows.iter().enumerate().filter(|_| outcome.is_ok()) {
        let expected = hand(counts, variant).unwrap().evaluate();
        assert_eq!(
            (alone[index], distances[index], useful[index], spare[index]),
            (expected.distance.get(), expected.distance, expected.useful, expected.spare),
            "{batch:?} on {counts:?}"
        );
    }

    let outcome = first_error(&|hand| hand.must_discard().then_some(()).ok_or(HandError::MustDraw));
    let mut after = vec![[99; 34]; rows.len()];
    assert_eq!(batch.after_discards(rows, &mut after), outcome, "{batch:?}");
    for (counts, after) in rows.iter().zip(after).filter(|_| outcome.is_ok()) {
        let whole = hand(counts, variant).unwrap();
        let discard = |tile: Tile| {
            let mut hand = whole;
            hand.discard(tile).map_or(NOT_HELD, |_| hand.distance().get())
        };
        assert!(TileSet::ORDINARY.iter().map(discard).eq(after), "{batch:?} on {counts:?}: {after:?}");
    }
}

fn every_variant_is_answered(kernel: Kernel) {
    let mut dealer = Dealer::new(1);
    for variant in variants() {
        let mut rows = deal(&mut dealer, variant, 10_000);
        check(Batch::new(variant).with_kernel(kernel), variant, &rows);
        rows.retain(|counts| counts.iter().sum::<u8>() % 3 == 2);
        check(Batch::new(variant).with_kernel(kernel), variant, &rows);
    }
}

/// Every way to hold at most `most` tiles of the ranks from `first` up to `end`.
fn patterns(counts: &mut Counts, first: usize, end: usize, most: u8, found: &mut Vec<Counts>) {
    if first == end {
        return found.push(*counts);
    }
    for count in (0..=most.min(4)).rev() {
        counts[first] = count;
        patterns(counts, first + 1, end, most - count, found);
    }
}

fn every_pattern_of_every_suit_is_found(kernel: Kernel) {
    for (first, end, count) in [(0, 9, 405_350), (9, 18, 405_350), (18, 27, 405_350), (27, 34, 43_130)] {
        let mut rows = Vec::new();
        patterns(&mut [0; 34], first, end, 14, &mut rows);
        assert_eq!(rows.len(), count);
        // A tile of another suit makes a hand of a multiple of three.
        rows.iter_mut().for_each(|counts| counts[end % 34] = u8::from(counts.iter().sum::<u8>() % 3 == 0));
        check(Batch::new(Variant::STANDARD).with_kernel(kernel), Variant::STANDARD, &rows);
    }
}

fn a_batch_may_have_any_length(kernel: Kernel) {
    let rows = full_hands(&mut Dealer::new(2), Variant::DEFAULT, 600);
    for length in (0..70).chain(250..275).chain([511, 512, 513]) {
        check(Batch::new(Variant::DEFAULT).with_kernel(kernel), Variant::DEFAULT, &rows[600 - length..]);
    }
}

fn the_first_bad_row_is_named_with_its_reason(kernel: Kernel) {
    let mut dealer = Dealer::new(3);
    for variant in variants() {
        let good = full_hands(&mut dealer, variant, 300);
        for _ in 0..200 {
            let mut rows = good[dealer.below(300)..].to_vec();
            for _ in 0..=dealer.below(3) {
                let index = dealer.below(rows.len());
                match dealer.below(4) {
                    0 => rows[index] = dealer.any(false),
                    1 => rows[index] = [dealer.pick(&[0, 1, 4, 5, 8, 128, 255]); 34],
                    _ => {
                        rows[index][dealer.below(34)] = dealer.pick(&[0, 1, 2, 3, 4, 5, 8, 16, 128, 253, 255])
                    }
                }
            }
            check(Batch::new(variant).with_kernel(kernel), variant, &rows);
        }
    }
}

fn every_count_is_judged_in_every_column(kernel: Kernel) {
    for variant in [Variant::DEFAULT, Variant::DEFAULT.with_three_player(true)] {
        let good = full_hands(&mut Dealer::new(4), variant, 33);
        for (tile, count) in (0..34).flat_map(|tile| (0..=255).map(move |count| (tile, count))) {
            // Alone in its row, five, seven or 254 copies would pass for the size of a hand.
            let (mut rows, index) = (good.clone(), (tile + usize::from(count)) % good.len());
            rows[index] = [0; 34];
            rows[index][tile] = count;
            check(Batch::new(variant).with_kernel(kernel), variant, &rows);
        }
    }
}

fn a_variant_without_forms_refuses_every_hand(kernel: Kernel) {
    let variant = Variant::DEFAULT.with_forms(&[]);
    let rows = full_hands(&mut Dealer::new(5), variant, 40);
    let refusal = BatchError::BadRow { index: 0, reason: HandError::NoForm(14) };
    assert_eq!(Batch::new(variant).with_kernel(kernel).distances(&rows, &mut [0_u8; 40]), Err(refusal));
}

#[test]
fn threads_change_neither_answers_nor_errors() {
    let variant = Variant::DEFAULT;
    let mut rows = full_hands(&mut Dealer::new(6), variant, 70_001);
    let pools =
        [1, 2, 7].map(|threads| rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap());
    // Each new fault comes before the earlier ones, and so must be the one that is named.
    for bad in [None, Some(70_000), Some(35_072), Some(35_071), Some(9_000), Some(0)] {
        if let Some(index) = bad {
            rows[index][index % 34] = 5;
        }
        for (pool, &kernel) in pools.iter().zip(Kernel::available().collect::<Vec<_>>().iter().cycle()) {
            pool.install(|| {
                check(Batch::new(variant).with_kernel(kernel).with_parallel(true), variant, &rows)
            });
        }
    }
}

#[test]
fn each_buffer_must_be_as_long_as_the_batch() {
    let (batch, rows) = (Batch::default(), full_hands(&mut Dealer::new(7), Variant::DEFAULT, 2));
    let wrong = |buffer| Err(BatchError::WrongLength { hands: 2, buffer });
    assert_eq!(batch.distances(&rows, &mut [0_u8; 1]), wrong(1));
    assert_eq!(batch.distances(&rows, &mut [0_u8; 3]), wrong(3));
    assert_eq!(batch.after_discards(&rows, &mut []), wrong(0));
    assert_eq!(batch.evaluations(&rows, &mut [0_u8; 3], &mut [0_u64; 2], &mut [0; 2]), wrong(3));
    assert_eq!(batch.evaluations(&rows, &mut [0_u8; 2], &mut [0_u64; 1], &mut [0; 2]), wrong(1));
    assert_eq!(batch.evaluations(&rows, &mut [0_u8; 2], &mut [0_u64; 2], &mut [0; 4]), wrong(4));
    assert_eq!(wrong(3).unwrap_err().to_string(), "2 hands, but an output buffer of length 3");
}

#[test]
fn plain_integers_hold_the_same_answers() {
    let rows = [*"23m11z7z".parse::<Hand>().unwrap().counts()];
    let (mut distances, mut useful, mut spare) = ([0_u8], [0_u64], [0_u64]);
    Batch::default().evaluations(&rows, &mut distances, &mut useful, &mut spare).unwrap();
    assert_eq!((distances, useful, spare), ([1], [0b1001], [1 << 33]));
}
