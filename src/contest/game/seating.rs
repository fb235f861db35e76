//! Any mix of contest players, policies and the caller at one table.

use super::action::{Action, Decision, IllegalAction, Offer};
use super::contest::{AllContest, Never};
use super::engine::Tracker;
use super::event::{Event, Sink};
use super::player::{BoxedPolicy, Player, ask};
use super::rules::{Deciders, Place, Table};
use super::seat::Seat;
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

pub(super) struct Seating {
    occupants: [Occupant; 4],
    pub(super) board: Board,
    /// The caller's answer to the decision that the game stopped at.
    pub(super) answer: Option<Action>,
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

impl Seating {
    /// `None` is a seat of the caller's.
    pub(super) fn new(wall: &Wall, players: [Option<&Player>; 4]) -> Self {
        let occupant = |player: &Player| player.policy().map_or(Occupant::Contest, Occupant::Policy);
        let occupants = players.map(|player| player.map_or(Occupant::Caller, occupant));
        Self { occupants, board: Board::dealt(wall), answer: None }
    }

    /// `None` leaves the decision to the engine's own contest strategy.
    #[inline]
    fn decide<T>(&mut self, table: &Table<T>, decision: Decision) -> Result<Option<Action>, Stop> {
        let seat = decision.seat();
        match &mut self.occupants[seat.index()] {
            Occupant::Contest => Ok(None),
            Occupant::Policy(policy) => {
                Ok(Some(ask(policy.as_mut(), &self.board.view(table, seat), decision)))
            }
            Occupant::Caller => self.answer.take().map(Some).ok_or(Stop::Waiting(decision)),
        }
    }
}

impl<T: Tracker> Deciders<T> for Seating {
    type Stop = Stop;

    #[inline]
    fn heeds(&self, seat: Seat, place: &Place<T>) -> TileSet {
        match self.occupants[seat.index()] {
            Occupant::Contest => AllContest.heeds(seat, place),
            _ => TileSet::ORDINARY,
        }
    }

    #[inline]
    fn discard(&mut self, table: &Table<T>) -> Result<(Tile, Seat), Stop> {
        let seat = table.turn.seat();
        match self.decide(table, Decision::Discard { seat })? {
            None => Ok(AllContest.discard(table)?),
            // A `PASS` that names nobody is as illegal as one that names its discarder.
            Some(Action::Discard(tile)) => Ok((tile, seat)),
            Some(Action::Pass(target)) => Ok((Tile::PASS, target)),
            Some(action) => Err(IllegalAction::NotDue { seat, action }.into()),
        }
    }

    #[inline]
    fn claim(&mut self, table: &Table<T>, seat: Seat, offer: Offer) -> Result<Option<Claim>, Stop> {
        match self.decide(table, Decision::Claim { seat, offer })? {
            None => Ok(AllContest.claim(table, seat, offer)?),
            Some(Action::Claim(claim)) => Ok(Some(claim)),
            Some(Action::Decline) => Ok(None),
            Some(action) => Err(IllegalAction::NotDue { seat, action }.into()),
        }
    }
}

impl Sink for Seating {
    #[inline]
    fn put(&mut self, event: Event) {
        self.board.put(event);
    }
}
