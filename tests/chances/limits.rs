//! Refusals, stopping and memory.

use crate::hands::{ask, pieces};
use suitwise::chances::{Chances, ChancesError, MAX_HANDS, Question, Solver};
use suitwise::{Tile, TileCounts};

const READY: &str = "123456789m23p99s1z";
const FAR: &str = "3778m22469p389s24z";

fn refusal(question: &Question) -> ChancesError {
    Solver::new().solve(question).unwrap_err()
}

#[test]
fn impossible_questions_are_refused() {
    assert!(matches!(refusal(&ask(READY).with_norths(1)), ChancesError::ThreePlayer(_)));
    assert_eq!(refusal(&ask("123m45p99s1z")), ChancesError::WrongSize(8));
    assert_eq!(refusal(&ask("123456789m23p99s PASS")), ChancesError::Special(Tile::PASS));
    assert_eq!(refusal(&ask(READY).with_seen(&pieces("PASS"))), ChancesError::Special(Tile::PASS));
    assert_eq!(refusal(&ask(READY).with_turn(0)), ChancesError::Turn(0));
    assert_eq!(refusal(&ask(READY).with_turn(19)), ChancesError::Turn(19));
    assert_eq!(refusal(&ask(READY).with_detour(5)), ChancesError::Detour(5));
    assert!(matches!(refusal(&ask(READY).with_dora(&pieces("234567z"))), ChancesError::Indicators(_)));
    for fifth in [
        ask(READY).with_seen(&pieces("99s")).with_dora(&pieces("9s")),
        ask(READY).with_unseen("999s".parse().unwrap(), [false; 3]),
    ] {
        assert!(refusal(&fifth).to_string().contains("fifth copy of 9s"));
    }
}

#[test]
fn the_wall_must_last_for_the_draws_to_come() {
    let question = |turn, unseen: TileCounts| ask(READY).with_turn(turn).with_unseen(unseen, [true; 3]);
    let three = "1p23z".parse().unwrap();
    assert_eq!(refusal(&question(14, three)), ChancesError::TooFewTiles { unseen: 3, draws: 4 });
    let best = |question| Solver::new().solve(&question).unwrap().outlooks()[0].chances();
    assert_eq!(best(question(15, three)).win, 1.0);
    assert_eq!(best(question(18, TileCounts::EMPTY)).ready, 1.0);
}

#[test]
fn the_limit_is_on_the_hands_in_reach() {
    let question = ask("78m456p11344678s6z").with_detour(1);
    let hands = Solver::new().solve(&question).unwrap().hands();
    assert!(Solver::new().solve(&question.clone().with_limit(hands)).is_ok());
    let limit = hands - 1;
    assert_eq!(refusal(&question.with_limit(limit)), ChancesError::TooManyHands { limit, detour: 1 });
}

#[test]
fn a_search_far_past_the_limit_is_refused_early() {
    let mut error = None;
    let used = allocation_counter::measure(|| error = Some(refusal(&ask(FAR).with_detour(4))));
    assert_eq!(error, Some(ChancesError::TooManyHands { limit: MAX_HANDS, detour: 4 }));
    assert!(used.bytes_max < 30_000_000, "{used:?}");
}

#[test]
fn the_furthest_hands_are_estimated_in_little_memory() {
    for hand in ["147m258p369s12345z", "258m258p258s12345z", "147m147p147s1234z", "1258m1369p258s123z"] {
        let used = allocation_counter::measure(|| {
            let mut solver = Solver::new();
            let solution = solver.solve(&ask(hand)).unwrap();
            let best = solution.outlooks()[0].chances();
            assert!(solution.is_estimate() && 0.0 < best.win && best.win < best.ready, "{hand}");
        });
        assert!(used.bytes_max < 26_000_000, "{hand}: {used:?}");
    }
}

#[test]
fn an_estimate_is_near_the_exact_search() {
    let (mut solver, mut exact_solver) = (Solver::new(), Solver::new());
    for (hand, turn) in [("1479m2589p1158s67z", 1), ("2258m1479p369s135z", 6)] {
        let question = ask(hand).with_turn(turn).with_dora(&pieces("3p"));
        let exact = exact_solver.solve(&question.clone().with_detour(0)).unwrap();
        let mut estimate = solver.solve(&question).unwrap();
        assert!(estimate.is_estimate() && !exact.is_estimate() && estimate.hands() < exact.hands());
        assert_eq!(estimate.outlooks().len(), exact.outlooks().len());
        for outlook in estimate.outlooks() {
            let truth =
                exact.outlooks().iter().find(|other| other.discard() == outlook.discard()).unwrap().chances();
            let Chances { ready, win, score, .. } = outlook.chances();
            let errors =
                [ready / truth.ready, win / truth.win, score / truth.score].map(|it| (it - 1.0).abs());
            assert!(errors[0] < 0.03 && errors[1] < 0.05 && errors[2] < 0.1, "{hand}: {errors:?}");
        }
        // The explanation follows the stand-ins, and real walls are played without them.
        let (best, aim) = (estimate.outlooks()[0].chances(), &estimate.aims(&[0], &mut || false).unwrap()[0]);
        assert!((aim.win * aim.points / best.score - 1.0).abs() < 0.01, "{aim:?}");
        let real = estimate.play_out(&[0], 4000, 0, &mut || false).unwrap()[0];
        assert!((real.ready.value - best.ready).abs() < 0.04, "{real:?}");
    }
}

#[test]
fn it_stops_whenever_it_is_told_to() {
    let (question, mut solver, mut calls) = (ask("66m205689p236789s").with_detour(1), Solver::new(), 0);
    let count = &mut || {
        calls += 1;
        false
    };
    let whole = solver.solve_until(&question, count).unwrap().outlooks().to_vec();
    for mut left in [0, calls / 2, calls - 1] {
        let stop = &mut || {
            left -= 1;
            left < 0
        };
        assert_eq!(solver.solve_until(&question, stop).unwrap_err(), ChancesError::Stopped);
    }
    let mut solution = solver.solve(&question).unwrap();
    assert_eq!(solution.aims(&[0], &mut || true), Err(ChancesError::Stopped));
    assert_eq!(solution.play_out(&[0], 10, 0, &mut || true), Err(ChancesError::Stopped));
    assert_eq!(solution.outlooks(), whole);
}

#[test]
fn a_kept_solver_allocates_next_to_nothing() {
    let (question, mut solver) = (ask("78m456p11344678s6z").with_detour(1), Solver::new());
    solver.solve(&question).unwrap();
    assert!(allocation_counter::measure(|| _ = solver.solve(&question).unwrap()).count_total <= 1);
}

#[test]
fn two_million_hands_fit_in_memory_and_a_small_stack() {
    let solve = || {
        allocation_counter::measure(|| {
            assert_eq!(
                Solver::new().solve(&ask(FAR).with_detour(1).with_turn(13)).unwrap().hands(),
                1_835_546
            );
        })
    };
    let used = std::thread::Builder::new().stack_size(128 << 10).spawn(solve).unwrap().join().unwrap();
    assert!(used.bytes_max < 250_000_000, "{used:?}");
}

/// Any change in the order of the sums shows here, as would a platform that rounds otherwise.
#[test]
fn the_bits_are_the_same_everywhere() {
    let question = ask("78m456p11344678s6z").with_detour(1).with_dora(&pieces("6m1z"));
    let chances = Solver::new().solve(&question).unwrap().outlooks()[0].chances();
    assert_eq!(
        [chances.ready, chances.win, chances.score].map(|number| (number as f32).to_bits()),
        [1064646851, 1057223774, 1165464316]
    );
}
