//! Plays a game from the deal to the end, without stopping.

use super::action::IllegalAction;
use super::deciders::Deciders;
use super::engine::Engine;
use super::event::{Log, Outcome, Sink};
use super::player::Player;
use super::seating::{Seating, Stop};
use super::strategy::AllContest;
use super::table::GameState;
use super::tracker::{DpTracker, TableTracker, Tracker};
use super::wall::{DEALT, Wall};
use crate::lookup::BaseInstructions;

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
    pub(super) fn of<T>(&GameState { drawn, chows, pongs, .. }: &GameState<T>, outcome: Outcome) -> Self {
        Self { outcome, turns: drawn - DEALT as u8 + chows + pongs, chows, pongs }
    }
}

pub(crate) fn figures(
    wall: Wall,
    players: [&Player; 4],
    engine: Engine,
    sink: &mut impl Sink,
) -> Result<Figures, IllegalAction> {
    sink.put_deal(&wall);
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
        let Ok(figures) = with_deciders::<T, _>(wall, &mut AllContest(sink));
        return Ok(figures);
    }
    let mut seating = Seating::new(&wall, players.map(Some), sink);
    with_deciders::<T, _>(wall, &mut seating).map_err(|stop| match stop {
        Stop::Illegal(error) => error,
        Stop::Waiting(_) => unreachable!("every seat has a player"),
    })
}

#[inline(never)]
fn with_deciders<T: Tracker, D: Deciders<T>>(wall: Wall, deciders: &mut D) -> Result<Figures, D::Stop> {
    let mut table = GameState::<T>::new(wall);
    table.start(deciders, BaseInstructions);
    let outcome = table.play(deciders)?;
    Ok(Figures::of(&table, outcome))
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
}
