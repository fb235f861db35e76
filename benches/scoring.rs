//! Times scoring against the `riichienv-core` crate on the same wins.

mod common;
#[path = "../tests/scoring/peer.rs"]
mod peer;
#[path = "../tests/scoring/wins.rs"]
mod wins;

use common::{race, table, version_of, wanted};
use peer::{PeerWin, RULES, agree};
use riichienv_core::hand_evaluator::HandEvaluator;
use riichienv_core::types::WinResult;
use std::hint::black_box;
use suitwise::Hand;
use suitwise::scoring::score;
use wins::wins;

const WINS: usize = 50_000;

impl PeerWin {
    fn evaluator(&self) -> HandEvaluator {
        HandEvaluator::new(self.concealed.clone(), self.melds.clone())
    }

    /// The peer takes its arguments by value, so every caller makes these vectors.
    fn score(&self, evaluator: &HandEvaluator) -> WinResult {
        evaluator.calc(self.tile, self.dora.clone(), self.ura.clone(), Some(self.conditions.clone()))
    }
}

/// A contender that does `work` on each item.
fn each<T, R>(items: &[T], work: impl Fn(&T) -> R) -> impl FnMut() -> usize {
    move || {
        items.iter().for_each(|item| drop(black_box(work(black_box(item)))));
        items.len()
    }
}

fn compare(name: &str, kinds: &[usize]) {
    let ours: Vec<_> =
        wins(1, kinds).take(WINS).map(|win| (win.hand.pieces().collect::<Vec<_>>(), win)).collect();
    let theirs: Vec<_> =
        ours.iter().map(|(_, win)| PeerWin::new(win)).map(|win| (win.evaluator(), win)).collect();
    for ((_, win), (evaluator, peer_win)) in ours.iter().zip(&theirs) {
        let (ours, theirs) =
            (score(&win.hand, win.tile, &win.circumstances, RULES), peer_win.score(evaluator));
        assert!(
            agree(ours, &theirs),
            "{} + {}, {:?}: {ours:?}, {theirs:?}",
            win.hand,
            win.tile,
            win.circumstances
        );
    }
    let [built, peer_built, from_tiles, peer_from_tiles] = race([
        &mut each(&ours, |(_, win)| score(&win.hand, win.tile, &win.circumstances, black_box(RULES))),
        &mut each(&theirs, |(evaluator, win)| win.score(evaluator)),
        &mut each(&ours, |(pieces, win)| {
            let hand = Hand::new(pieces.iter().copied(), win.hand.melds()).unwrap();
            score(&hand, win.tile, &win.circumstances, black_box(RULES))
        }),
        &mut each(&theirs, |(_, win)| win.score(&win.evaluator())),
    ]);
    for (start, ours, theirs) in
        [("a built hand", built, peer_built), ("a list of tiles", from_tiles, peer_from_tiles)]
    {
        println!("| {name}, from {start} | {ours:.0} | {theirs:.0} | {} |", theirs.over(&ours));
    }
}

fn main() {
    if !wanted("scoring") {
        return;
    }
    let peer_column = format!("riichienv-core {}, ns", version_of("riichienv-core"));
    table("Scoring", &[&format!("{WINS} wins"), "suitwise, ns", &peer_column, "Times as fast"]);
    compare("All suits", &Vec::from_iter(0..34));
    compare("One suit", &Vec::from_iter(9..18));
}
