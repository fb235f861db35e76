//! Plays a game from the deal to the end, without stopping.

use super::action::IllegalAction;
use super::contest::AllContest;
use super::engine::{DpTracker, Engine, TableTracker, Tracker};
use super::event::{Log, Outcome, Sink};
use super::player::Player;
use super::rules::{DEALT, Deciders, Halt, Table};
use super::seating::{Seating, Stop};
use super::wall::Wall;
use crate::lookup::{PlainReader, Reader};

/// Room for the events of nearly every game.
pub(super) const USUAL_EVENTS: usize = 256;

/// What a summary counts of one game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Figures {
    pub(crate) outcome: Outcome,
    /// Draws after the deal, and claims.
    pub(crate) turns: u8,
    pub(crate) chows: u8,
    pub(crate) pongs: u8,
}

impl Figures {
    fn of<T>(&Table { drawn, chows, pongs, .. }: &Table<T>, outcome: Outcome) -> Self {
        Self { outcome, turns: drawn - DEALT as u8 + chows + pongs, chows, pongs }
    }
}

pub(crate) fn figures(
    wall: Wall,
    players: [&Player; 4],
    engine: Engine,
    sink: &mut impl Sink,
) -> Result<Figures, IllegalAction> {
    match engine {
        Engine::Table => with_engine::<TableTracker>(wall, players, sink),
        Engine::Dp => with_engine::<DpTracker>(wall, players, sink),
    }
}

pub(crate) fn logged(
    wall: Wall,
    players: [&Player; 4],
    engine: Engine,
) -> Result<(Figures, Log), IllegalAction> {
    let mut events = Vec::with_capacity(USUAL_EVENTS);
    let figures = figures(wall.clone(), players, engine, &mut events)?;
    Ok((figures, Log { wall, events, outcome: figures.outcome }))
}

#[inline]
fn with_engine<T: Tracker>(
    wall: Wall,
    players: [&Player; 4],
    sink: &mut impl Sink,
) -> Result<Figures, IllegalAction> {
    if players.iter().all(|player| player.is_contest()) {
        let Ok(figures) = with_deciders::<T, _>(wall, &mut AllContest, sink);
        return Ok(figures);
    }
    let mut seating = Seating::new(&wall, players.map(Some));
    with_deciders::<T, _>(wall, &mut seating, sink).map_err(|stop| match stop {
        Stop::Illegal(error) => error,
        Stop::Waiting(_) => unreachable!("every seat has a player"),
    })
}

#[inline(never)]
fn with_deciders<T: Tracker, D: Deciders<T>>(
    wall: Wall,
    deciders: &mut D,
    sink: &mut impl Sink,
) -> Result<Figures, D::Stop> {
    let mut table = Table::<T>::deal(wall, deciders, sink);
    let outcome = table.play(deciders, sink)?;
    Ok(Figures::of(&table, outcome))
}

/// Games that take turns on one thread. A hand's lookups are a chain of dependent loads, and with nothing
/// between them the processor overlaps the chains of several games.
const LANES: usize = 6;

struct Lane {
    table: Box<Table<TableTracker>>,
    game: usize,
}

/// The figures of `count` games among four contest players on the tables.
pub(crate) fn contest_figures(count: usize, wall: &dyn Fn(usize) -> Wall) -> Vec<Figures> {
    #[cfg(vectors)]
    if let Some(reader) = crate::lookup::vector::Avx2Reader::detect() {
        return reader.run(
            #[inline(always)]
            || interleave(count, wall, reader),
        );
    }
    interleave(count, wall, PlainReader)
}

#[inline(always)]
fn interleave(count: usize, wall: &dyn Fn(usize) -> Wall, reader: impl Reader) -> Vec<Figures> {
    let mut figures = vec![Figures { outcome: Outcome::Draw, turns: 0, chows: 0, pongs: 0 }; count];
    let deal = |game| Lane { table: Box::new(Table::deal(wall(game), &mut AllContest, &mut ())), game };
    let mut lanes: Vec<Lane> = (0..count.min(LANES)).map(deal).collect();
    let mut next = lanes.len();
    while !lanes.is_empty() {
        for lane in &mut lanes {
            lane.table.refresh(reader);
        }
        for Lane { table, game } in &mut lanes {
            let Err(Halt::Over(outcome)) = table.step(&mut AllContest, &mut ()) else { continue };
            std::hint::cold_path();
            figures[*game] = Figures::of(table, outcome);
            (*game, next) = (next, next + 1);
            if *game < count {
                table.wall = wall(*game);
                reader.run(
                    #[inline(always)]
                    || table.start(reader, &mut AllContest, &mut ()),
                );
            }
        }
        if next > count {
            lanes.retain(|lane| lane.game < count);
        }
    }
    figures
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A policy is asked about every draw and every claim, where the engine's own strategy skips most.
    #[test]
    fn skipped_questions_change_no_event() {
        let (own, asked) = (Player::default(), Player::new("asked", super::super::player::Contest));
        for wall in (0..2000).map(|game| Wall::seeded(6, game)) {
            let events = |player| logged(wall.clone(), [player; 4], Engine::Table).unwrap().1.events;
            assert_eq!(events(&own), events(&asked));
        }
    }

    #[test]
    fn interleaved_games_are_those_played_alone() {
        let wall = |game: usize| Wall::seeded(5, game as u64);
        let alone = |game| figures(wall(game), [&Player::default(); 4], Engine::Table, &mut ()).unwrap();
        for count in (0..=2 * LANES).chain([3000]) {
            let expected: Vec<Figures> = (0..count).map(alone).collect();
            assert_eq!(contest_figures(count, &wall), expected);
            assert_eq!(interleave(count, &wall, PlainReader), expected);
        }
    }
}
