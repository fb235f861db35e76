//! Any mix of contest players, policies and the caller at one table.

use super::action::{Action, Decision, Discard, IllegalAction, Offer};
use super::deciders::Deciders;
use super::event::{Event, Sink};
use super::interests::Habits;
use super::player::{BoxedPolicy, Player, ask};
use super::seat::Seat;
use super::seat_hand::SeatHand;
use super::strategy::{AllContest, Never};
use super::table::GameState;
use super::tracker::Tracker;
use super::view::Board;
use super::wall::Wall;
use crate::meld::Claim;
use crate::tile::Tile;
use crate::tile_set::TileSet;

enum Occupant {
    Contest,
    Policy(BoxedPolicy),
    Caller,
}

pub(super) struct Seating<S> {
    occupants: [Occupant; 4],
    pub(super) board: Board,
    /// The caller's answer to the decision that the game stopped at.
    pub(super) answer: Option<Action>,
    /// Where the events go.
    pub(super) sink: S,
}

#[derive(Debug)]
pub(super) enum Stop {
    /// The caller must decide.
    Waiting(Decision),
    Illegal(IllegalAction),
}

impl From<IllegalAction> for Stop {
    fn from(error: IllegalAction) -> Self {
        Self::Illegal(error)
    }
}

impl From<Never> for Stop {
    fn from(never: Never) -> Self {
        match never {}
    }
}

impl<S> Seating<S> {
    /// `None` is a seat of the caller's.
    pub(super) fn new(wall: &Wall, players: [Option<&Player>; 4], sink: S) -> Self {
        let occupant = |player: &Player| player.policy().map_or(Occupant::Contest, Occupant::Policy);
        let occupants = players.map(|player| player.map_or(Occupant::Caller, occupant));
        Self { occupants, board: Board::dealt(wall), answer: None, sink }
    }

    /// `None` leaves the decision to the engine's own contest strategy.
    #[inline]
    fn decide<T>(&mut self, table: &GameState<T>, decision: Decision) -> Result<Option<Action>, Stop> {
        let seat = decision.seat();
        match &mut self.occupants[seat.index()] {
            Occupant::Contest => Ok(None),
            Occupant::Policy(policy) => {
                Ok(Some(ask(policy.as_mut(), &self.board.view(seat, table.turn, table.drawn), decision)))
            }
            Occupant::Caller => self.answer.take().map(Some).ok_or(Stop::Waiting(decision)),
        }
    }
}

impl<T: Tracker, S> Habits<T> for Seating<S> {
    #[inline]
    fn might_claim(&self, seat: Seat, hand: &SeatHand<T>) -> TileSet {
        match self.occupants[seat.index()] {
            Occupant::Contest => AllContest(()).might_claim(seat, hand),
            _ => TileSet::ORDINARY,
        }
    }
}

impl<T: Tracker, S: Sink> Deciders<T> for Seating<S> {
    type Stop = Stop;

    #[inline]
    fn discard(&mut self, table: &GameState<T>) -> Result<Discard, Stop> {
        let seat = table.turn.seat();
        match self.decide(table, Decision::Discard { seat })? {
            None => Ok(AllContest(()).discard(table)?),
            // A `PASS` that names nobody is as illegal as one that names its discarder.
            Some(Action::Discard(tile)) => Ok(Discard { tile, target: seat }),
            Some(Action::Pass(target)) => Ok(Discard { tile: Tile::PASS, target }),
            Some(action) => Err(IllegalAction::NotDue { seat, action }.into()),
        }
    }

    #[inline]
    fn claim(&mut self, table: &GameState<T>, seat: Seat, offer: Offer) -> Result<Option<Claim>, Stop> {
        match self.decide(table, Decision::Claim { seat, offer })? {
            None => Ok(AllContest(()).claim(table, seat, offer)?),
            Some(Action::Claim(claim)) => Ok(Some(claim)),
            Some(Action::Decline) => Ok(None),
            Some(action) => Err(IllegalAction::NotDue { seat, action }.into()),
        }
    }
}

impl<S: Sink> Sink for Seating<S> {
    #[inline]
    fn put(&mut self, event: Event) {
        self.board.put(event);
        self.sink.put(event);
    }
}
