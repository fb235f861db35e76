//! A game that stops at each of the caller's decisions.

use super::action::{Action, Decision, IllegalAction};
use super::event::{Event, Log, Outcome, Sink};
use super::player::{Player, Policy, ask};
use super::seat::Seat;
use super::seating::{Seating, Stop};
use super::table::GameState;
use super::tracker::TableTracker;
use super::view::View;
use super::wall::Wall;
use super::whole::USUAL_EVENTS;
use crate::lookup::BaseInstructions;
use std::fmt;

/// A game in which the caller decides for some of the seats, one [`Action`] at a time.
///
/// ```
/// use suitwise::game::{Game, Wall};
/// use suitwise::policy::Efficiency;
///
/// let mut game = Game::new(Wall::seeded(1, 0));
/// while let Some(action) = game.ask(&mut Efficiency) {
///     game.act(action)?;
/// }
/// assert!(game.outcome().is_some());
/// # Ok::<(), suitwise::game::IllegalAction>(())
/// ```
pub struct Game {
    table: GameState<TableTracker>,
    seating: Seating<Vec<Event>>,
    state: State,
}

#[derive(Clone, Copy, Debug)]
enum State {
    Waiting(Decision),
    Over(Outcome),
    /// A seated player chose illegally.
    Abandoned,
}

impl Game {
    /// Deals, and goes on to the first decision. The caller decides for all four seats.
    pub fn new(wall: Wall) -> Self {
        Self::with_players(wall, [None; 4]).expect("nobody has acted yet")
    }

    /// The same with players in some seats, from A to D. The caller decides for the seats that are `None`.
    pub fn with_players(wall: Wall, players: [Option<&Player>; 4]) -> Result<Self, IllegalAction> {
        let mut events = Vec::with_capacity(USUAL_EVENTS);
        events.put_deal(&wall);
        let seating = Seating::new(&wall, players, events);
        let mut game = Self { table: GameState::new(wall), seating, state: State::Abandoned };
        game.table.start(&mut game.seating, BaseInstructions);
        game.play_on().map(|()| game)
    }

    /// What the caller must decide; `None` once the game is over.
    pub const fn decision(&self) -> Option<Decision> {
        match self.state {
            State::Waiting(decision) => Some(decision),
            _ => None,
        }
    }

    /// Answers the decision, and plays on to the caller's next one or to the end.
    ///
    /// An illegal action of the caller's changes nothing. One of a seated player's ends the game
    /// without an outcome.
    pub fn act(&mut self, action: Action) -> Result<(), IllegalAction> {
        let seat = self.decision().ok_or(IllegalAction::GameOver)?.seat();
        self.seating.answer = Some(action);
        self.play_on().inspect_err(|error| {
            if error.seat() != Some(seat) {
                self.state = State::Abandoned;
            }
        })
    }

    fn play_on(&mut self) -> Result<(), IllegalAction> {
        self.state = match self.table.play(&mut self.seating) {
            Ok(outcome) => State::Over(outcome),
            Err(Stop::Waiting(decision)) => State::Waiting(decision),
            Err(Stop::Illegal(error)) => return Err(error),
        };
        Ok(())
    }

    /// What a policy would answer to the decision; `None` once the game is over.
    pub fn ask(&self, policy: &mut (impl Policy + ?Sized)) -> Option<Action> {
        self.decision().map(|decision| ask(policy, &self.view(decision.seat()), decision))
    }

    /// The game as a seat sees it now.
    pub const fn view(&self, seat: Seat) -> View<'_> {
        self.seating.board.view(seat, self.table.turn, self.table.drawn)
    }

    /// Every event so far, the deal and everybody's draws included.
    pub fn events(&self) -> &[Event] {
        &self.seating.sink
    }

    /// How the game ended, if it has.
    pub const fn outcome(&self) -> Option<Outcome> {
        match self.state {
            State::Over(outcome) => Some(outcome),
            _ => None,
        }
    }

    /// The log, if the game has ended.
    pub fn into_log(self) -> Option<Log> {
        Some(Log { outcome: self.outcome()?, wall: self.table.wall, events: self.seating.sink })
    }
}

impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Game")
            .field("state", &self.state)
            .field("events", &self.seating.sink)
            .finish_non_exhaustive()
    }
}
