use super::*;
use std::ops::Range;

#[derive(Debug, PartialEq)]
struct Failure(u64);

impl From<NoThreads> for Failure {
    fn from(error: NoThreads) -> Self {
        panic!("{error:?}")
    }
}

/// Runs games that are their own numbers. Gives those shown, the ending, and how many threads were started.
fn run(threads: usize, games: Range<u64>, fails: fn(u64) -> bool) -> (Vec<u64>, Ending<Failure>, u64) {
    let (started, mut shown) = (AtomicU64::new(0), Vec::new());
    let start = || {
        started.fetch_add(1, Ordering::Relaxed);
        |task: &Task<'_, ()>, played: &mut Vec<u64>| {
            task.wanted().try_for_each(|game| match fails(game) {
                true => Err(Failure(game)),
                false => {
                    played.push(game);
                    Ok(())
                }
            })
        }
    };
    let ending = Runner { threads, unit: 4, held: (1 << 10, 1 << 12) }.run(games, start, |games| {
        shown.extend_from_slice(games);
        Receipt::Continue
    });
    (shown, ending, started.into_inner())
}

#[test]
fn games_come_in_order_and_each_thread_starts_once() {
    for threads in [1, 2, 7] {
        let (shown, ending, started) = run(threads, 5..100_002, |_| false);
        assert!(shown.into_iter().eq(5..100_002) && matches!(ending, Ending::Complete));
        assert!((1..=threads as u64).contains(&started));
    }
}

#[test]
fn the_whole_units_before_the_first_failure_are_kept() {
    for threads in [1, 2, 7] {
        let (shown, ending, _) = run(threads, 0..u64::MAX, |game| game >= 5003);
        assert!(shown.into_iter().eq(0..5000) && matches!(ending, Ending::Failed(Failure(5003))));
    }
}

#[test]
#[should_panic(expected = "a policy's bug")]
fn a_panic_reaches_the_caller() {
    run(3, 0..u64::MAX, |game| game == 999 && panic!("a policy's bug"));
}
