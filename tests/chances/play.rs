//! The model's play: where it heads, and what it gives on real walls.

use crate::hands::{Position, ask, pieces};
use suitwise::chances::{Rate, Solver};
use suitwise::scoring::Yaku;

#[test]
fn the_wins_that_play_heads_for_add_up_to_the_score() {
    let mut solver = Solver::new();
    for seed in 0..60 {
        // With few tiles left the model's chances of a draw add up to more than 1, which no play follows.
        let position = Position { seen: Vec::new(), ..Position::deal(seed, 2, seed as u8 % 2) };
        let mut solution = solver.solve(&position.question()).unwrap();
        let Some(best) = solution.outlooks().first().map(|best| best.chances()) else { continue };
        let aim = solution.aims(&[0], &mut || false).unwrap().remove(0);
        assert!((aim.win * aim.points - best.score).abs() <= 2e-3 * best.score, "{aim:?} {position:?}");
        assert!(aim.win <= best.win * (1.0 + 1e-5), "{aim:?} {position:?}");
        let riichi = aim.yaku.iter().any(|&(yaku, _)| yaku == Yaku::Riichi || yaku >= Yaku::Kokushi);
        assert!(aim.win == 0.0 || riichi || !solution.riichi(), "{aim:?} {position:?}");
    }
}

#[test]
fn an_aim_gives_each_yaku_its_share() {
    // Four 1p make the three runs, and four 4p do not. One 9s is a dora, twice.
    let question = ask("123m23p123567s99s").with_turn(17).with_dora(&pieces("8s"));
    let aim = Solver::new().solve(&question).unwrap().aims(&[0], &mut || false).unwrap().remove(0);
    let shares = [(Yaku::Riichi, 1.0), (Yaku::MenzenTsumo, 1.0), (Yaku::Pinfu, 1.0), (Yaku::Sanshoku, 0.5)];
    assert_eq!((&aim.yaku[..], aim.dora, aim.wait), (&shares[..], 2.0, 8.0));
}

/// For a hand in riichi the model is exact, so its numbers are the truth that the intervals must hold.
#[test]
fn the_intervals_hold_the_truth_about_as_often_as_they_say() {
    let mut solver = Solver::new();
    let mut solution =
        solver.solve(&ask("123m23p123567s99s").with_turn(9).with_dora(&pieces("8s1z"))).unwrap();
    let truth = solution.outlooks()[0].chances();
    let holds = |Rate { low, high, .. }, truth| u32::from(low <= truth && truth <= high);
    let mut held = [0; 3];
    for seed in 0..200 {
        let real = solution.play_out(&[0], 200, seed, &mut || false).unwrap()[0];
        let now =
            [holds(real.ready, truth.ready), holds(real.win, truth.win), holds(real.score, truth.score)];
        held = std::array::from_fn(|number| held[number] + now[number]);
    }
    assert!(held[0] == 200 && held[1..].iter().all(|held| (180..=198).contains(held)), "{held:?}");
}

#[test]
fn real_walls_give_a_little_less_than_the_model_further_out() {
    let mut solver = Solver::new();
    for (hand, riichi) in
        [("78m456p11344678s6z", true), ("78m456p11344678s6z", false), ("233m789p24667s [777z]", true)]
    {
        let mut solution = solver.solve(&ask(hand).with_turn(6).with_detour(1).with_riichi(riichi)).unwrap();
        let model = solution.outlooks()[0].chances();
        let real = solution.play_out(&[0], 10_000, 1, &mut || false).unwrap()[0];
        for (real, model) in [(real.ready, model.ready), (real.win, model.win), (real.score, model.score)] {
            assert!((0.88..1.04).contains(&(real.value / model)), "{hand}: {real:?} against {model}");
        }
    }
}

#[test]
fn a_discarded_tile_does_not_come_back_on_a_real_wall() {
    // Every other 1z is in sight, so the model's only winning tile is the one that goes.
    let question = ask("123456789m123p11z").with_seen(&pieces("11z")).with_detour(1);
    let mut solver = Solver::new();
    let mut solution = solver.solve(&question).unwrap();
    let place = solution.outlooks().iter().position(|it| it.discard() == "1z".parse().ok()).unwrap();
    assert!(solution.outlooks()[place].chances().win > 0.1);
    let real = solution.play_out(&[place], 500, 0, &mut || false).unwrap()[0];
    assert!(real.win.value == 0.0 && real.win.high > 0.0 && real.score.high > 0.0 && real.ready.value == 1.0);
}
