//! A near hand's exact chances: by self-draw from the solver, and by a ready hand's waits for a ron.

use super::model::{flag, log};
use super::moves::Move;
use super::network::Inputs;
use super::ranks::{beside, edge_distance};
use crate::chances::{Chances, LAST_TURN, Question, Solver};
use crate::distance::{Distance, Evaluation};
use crate::riichi::game::View;
use crate::scoring::{Circumstances, Flag, score};
use crate::tile::{Suit, Tile};
use crate::tile_set::{TileCounts, TileSet};

/// The solver looks at most this many draws ahead: at a table, few rounds last longer.
const HORIZON: usize = 10;

pub(super) fn describe(
    inputs: &mut Inputs,
    view: &View<'_>,
    play: &Move,
    now: &Evaluation,
    unseen: &TileCounts,
    solver: &mut Solver,
) {
    for distance in [Distance::READY, Distance(2)] {
        let solved = (now.distance == distance).then(|| solve(view, play, unseen, solver));
        inputs.write(solved.map_or([0.0; 5], |Chances { ready, win, score, .. }| {
            let (win, points) = (win as f32, (score / (win + 1e-9) / 1000.0) as f32);
            [flag(win == 0.0), log(200.0 * win) / 2.0 - 1.0, 3.0 * win, log(points) - 1.5, ready as f32]
        }));
    }
    let river =
        view.table().discarded(view.seat()) | play.discard.map_or(TileSet::EMPTY, |piece| piece.tile.into());
    let ready = now.distance == Distance::READY;
    inputs.write(if ready { ron_inputs(view, play, now.useful, river, unseen) } else { [0.0; 5] });
    let in_river = unseen.total(now.useful & river) as f32;
    inputs.write([
        flag(ready && !(now.useful & river).is_empty()),
        in_river / (1 + unseen.total(now.useful)) as f32,
    ]);
}

/// A silent ready hand may change its wait once. Any other takes the fewest tiles, and declares riichi if it can.
fn solve(view: &View<'_>, play: &Move, unseen: &TileCounts, solver: &mut Solver) -> Chances {
    let silent = !play.riichi && play.hand.distance() == Distance::READY;
    let question = Question::new(play.hand)
        .with_turn(LAST_TURN - play.own_draws(view).min(HORIZON) as u8)
        .with_detour(silent.into())
        .with_riichi(!silent)
        .with_seat(view.wind())
        .with_round(view.table().start().wind())
        .with_dora(view.table().indicators())
        .with_unseen(*unseen, [0, 1, 2].map(|suit| view.may_draw_red_five(Suit::ALL[suit])))
        .with_rules(view.table().rules().scoring());
    let solution = solver.solve(&question).ok();
    solution.and_then(|solution| Some(solution.outlooks().first()?.chances())).unwrap_or_default()
}

/// The unseen waits that have a yaku on a discard: how many, their mean worth, and the shares of them that look safe
/// to the others, as honours, terminals or suji do.
fn ron_inputs(view: &View<'_>, play: &Move, waits: TileSet, river: TileSet, unseen: &TileCounts) -> [f32; 5] {
    let table = view.table();
    let indicators: Vec<Tile> = table.indicators().iter().map(|piece| piece.tile).collect();
    let plain = Circumstances::new().with_seat(view.wind()).with_round(table.start().wind());
    let plain = plain.with_dora(&indicators).unwrap_or_default();
    let circumstances = if play.riichi { plain.with_flag(Flag::Riichi) } else { plain };
    let [mut tiles, mut points, mut outside, mut suji] = [0.0; 4];
    for wait in waits.iter().filter(|_| (waits & river).is_empty()) {
        let Ok(score) = score(&play.hand, wait, &circumstances, table.rules().scoring()) else { continue };
        let copies = f32::from(unseen[wait]);
        tiles += copies;
        points += copies * score.payments().gain() as f32 / 1000.0;
        outside += copies * flag(edge_distance(wait) <= 1);
        suji += copies
            * flag([-3, 3].iter().all(|&steps| beside(wait, steps).is_none_or(|end| river.contains(end))));
    }
    let mean = |sum: f32| sum / f32::max(tiles, 1.0);
    [flag(tiles == 0.0), log(tiles), log(mean(points)), mean(outside), mean(suji)]
}
