//! Plays several games among contest players at a time on one thread, a turn of each in rotation.
//!
//! A hand's lookups are a chain of dependent loads. With nothing between them, the processor overlaps the
//! chains of several games.

use super::deciders::Halt;
use super::event::Outcome;
use super::strategy::AllContest;
use super::table::GameState;
use super::tracker::TableTracker;
use super::wall::Wall;
use super::whole::Figures;
use crate::lookup::{BaseInstructions, InstructionSet};

const GAMES_AT_ONCE: usize = 6;

struct Running {
    table: Box<GameState<TableTracker>>,
    game: usize,
}

/// The figures of `count` games among four contest players on the tables.
pub(crate) fn contest_figures(count: usize, wall: &dyn Fn(usize) -> Wall) -> Vec<Figures> {
    #[cfg(vectors)]
    if let Some(avx2) = crate::lookup::vector::Avx2Instructions::detect() {
        return avx2.run(
            #[inline(always)]
            || interleave(count, wall, avx2),
        );
    }
    interleave(count, wall, BaseInstructions)
}

#[inline(always)]
fn interleave(count: usize, wall: &dyn Fn(usize) -> Wall, instructions: impl InstructionSet) -> Vec<Figures> {
    let mut figures = vec![Figures { outcome: Outcome::Draw, turns: 0, chows: 0, pongs: 0 }; count];
    let start = |table: &mut GameState<TableTracker>| {
        instructions.run(
            #[inline(always)]
            || table.start(&mut AllContest(()), instructions),
        );
    };
    let seat = |game| Running { table: Box::new(GameState::new(wall(game))), game };
    let mut running: Vec<Running> = (0..count.min(GAMES_AT_ONCE)).map(seat).collect();
    running.iter_mut().for_each(|Running { table, .. }| start(table));
    let mut next = running.len();
    while !running.is_empty() {
        for Running { table, .. } in &mut running {
            table.evaluate_mover(instructions);
        }
        for Running { table, game } in &mut running {
            let Err(Halt::Over(outcome)) = table.play_turn(&mut AllContest(())) else { continue };
            std::hint::cold_path();
            figures[*game] = Figures::of(table, outcome);
            (*game, next) = (next, next + 1);
            if *game < count {
                table.wall = wall(*game);
                start(table);
            }
        }
        if next > count {
            running.retain(|Running { game, .. }| *game < count);
        }
    }
    figures
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::contest::game::{Engine, Player, figures};

    #[test]
    fn interleaved_games_are_those_played_alone() {
        let wall = |game: usize| Wall::seeded(5, game as u64);
        let alone = |game| figures(wall(game), [&Player::default(); 4], Engine::Table, &mut ()).unwrap();
        for count in (0..=2 * GAMES_AT_ONCE).chain([3000]) {
            let expected: Vec<Figures> = (0..count).map(alone).collect();
            assert_eq!(contest_figures(count, &wall), expected);
            assert_eq!(interleave(count, &wall, BaseInstructions), expected);
        }
    }
}
