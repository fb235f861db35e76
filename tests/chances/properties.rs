//! What holds for every hand.

use crate::common::seeded;
use crate::hands::{Position, assert_close};
use proptest::prelude::*;
use suitwise::chances::{Outlook, Solver};
use suitwise::scoring::Yaku;
use suitwise::{Distance, Meld, MeldKind, Piece, Suit, Tile, TileCounts};

fn positions() -> impl Strategy<Value = Position> {
    let sizes = prop::sample::select(vec![(1, 0), (3, 0), (4, 0), (0, 2), (1, 1), (2, 1)]);
    (any::<u64>(), sizes).prop_map(|(seed, (swaps, detour))| Position::deal(seed, swaps, detour))
}

fn outlooks(position: &Position) -> Vec<Outlook> {
    Solver::new().solve(&position.question()).unwrap().outlooks().to_vec()
}

fn moved(piece: Piece, suits: &[Suit]) -> Piece {
    let suit = suits.get(piece.tile().index() / 9).copied().unwrap_or(Suit::Honours);
    let plain = Tile::new(suit, piece.tile().rank().unwrap()).unwrap();
    if piece.is_red() { Piece::red_five(suit).unwrap() } else { plain.into() }
}

fn swapped(position: &Position, suits: &[Suit]) -> Position {
    let all = |pieces: &[Piece]| pieces.iter().map(|&piece| moved(piece, suits)).collect::<Vec<_>>();
    let meld = |meld: &Meld| {
        let lay = if meld.kind() == MeldKind::ConcealedKong { Meld::concealed_kong } else { Meld::called };
        lay(&all(&meld.pieces().collect::<Vec<_>>())).unwrap()
    };
    Position {
        concealed: all(&position.concealed),
        melds: position.melds.iter().map(meld).collect(),
        dora: all(&position.dora),
        seen: all(&position.seen),
        ..position.clone()
    }
}

/// Whether few enough of the tiles are not green for all green to be in reach.
fn may_go_green(position: &Position) -> bool {
    let green: suitwise::TileSet = "23468s6z".parse().unwrap();
    let others = position.hand().all_tiles().iter().filter(|&tile| !green.contains(tile)).count();
    others <= usize::from(position.hand().distance().get() + position.detour)
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn chances_are_in_order_and_fall_with_the_turns(position in positions()) {
        for outlook in outlooks(&position) {
            let turns: Vec<_> = outlook.by_turn().map(|(_, chances)| chances).collect();
            prop_assert_eq!(turns.len(), usize::from(19 - position.turn));
            for at in &turns {
                prop_assert!(0.0 <= at.win && at.win <= at.ready && at.ready <= 1.0, "{at:?}");
                prop_assert!(at.score >= 1000.0 * at.win * (1.0 - 1e-5) && (at.score > 0.0) == (at.win > 0.0));
                prop_assert!(outlook.distance() != Distance::READY || at.ready == 1.0);
            }
            prop_assert!(turns.is_sorted_by(|a, b| a.ready >= b.ready && a.win >= b.win && a.score >= b.score));
        }
    }

    #[test]
    fn swapping_suits_changes_nothing_but_all_green(
        position in positions(),
        suits in Just(Suit::ALL[..3].to_vec()).prop_shuffle(),
    ) {
        let other = swapped(&position, &suits);
        prop_assume!(!may_go_green(&position) && !may_go_green(&other));
        let (before, after) = (outlooks(&position), outlooks(&other));
        prop_assert_eq!(before.len(), after.len());
        for outlook in before {
            let discard = outlook.discard().map(|piece| moved(piece, &suits));
            let (a, b) = (outlook.chances(), after.iter().find(|it| it.discard() == discard).unwrap().chances());
            for (a, b) in [(a.ready, b.ready), (a.win, b.win), (a.score, b.score)] {
                assert_close(a, b, discard);
            }
        }
    }

    #[test]
    fn a_hand_in_riichi_wins_as_the_hypergeometric_formula_says(seed: u64, detour in 0..2_u8) {
        let position = Position { riichi: true, ..Position::deal(seed, 1, detour) };
        let mut solver = Solver::new();
        let solution = solver.solve(&position.question()).unwrap();
        prop_assume!(solution.riichi());
        let (hand, mut seen) = (position.hand(), TileCounts::EMPTY);
        position.dora.iter().chain(&position.seen).for_each(|piece| seen.add(piece.tile()).unwrap());
        let (unseen, wall) = (hand.unseen(&seen).unwrap(), solution.unseen() as f64);
        for outlook in solution.outlooks().iter().filter(|outlook| outlook.distance() == Distance::READY) {
            // The model lets a hand draw the very tile that it discarded.
            let again = outlook.discard().is_some_and(|piece| outlook.useful().contains(piece.tile()));
            let waits = f64::from(unseen.total(outlook.useful()) + u32::from(again));
            let miss = |drawn: u8| (1.0 - waits / (wall - f64::from(drawn))).max(0.0);
            assert_close(outlook.chances().win, 1.0 - (0..18 - position.turn).map(miss).product::<f64>(), outlook);
        }
    }

    #[test]
    fn a_used_solver_answers_as_a_new_one(earlier in positions(), position in positions(), limit in 1..400_usize) {
        let mut solver = Solver::new();
        let _ = solver.solve(&earlier.question().with_limit(limit));
        prop_assert_eq!(solver.solve(&position.question()).unwrap().outlooks().to_vec(), outlooks(&position));
    }
}

#[test]
fn only_bamboo_goes_all_green() {
    let aim = |hand| {
        let mut solver = Solver::new();
        let mut solution = solver.solve(&crate::hands::ask(hand).with_turn(10)).unwrap();
        (solution.outlooks()[0].chances(), solution.aims(&[0], &mut || false).unwrap().remove(0).yaku)
    };
    let ((green, yaku), (other, _)) = (aim("22334466888s66z"), aim("22334466888p66z"));
    assert_eq!((green.win, yaku[0].0), (other.win, Yaku::Ryuuiisou));
    assert!(green.score > other.score);
}
