//! The state of a game in progress, and the bookkeeping beneath the [rules](super::rules).

use super::interests::{Habits, Interests};
use super::seat::Seat;
use super::seat_hand::SeatHand;
use super::tracker::Tracker;
use super::turn::Turn;
use super::wall::{DEALT, Wall};
use crate::lookup::InstructionSet;
use crate::tile::Tile;

/// The decision that is due.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Phase {
    Discard,
    /// A pong by one of the two players who cannot chow.
    Pong(Tile),
    /// Any claim by the next player.
    Chow(Tile),
}

/// A game in progress.
#[derive(Clone, Debug)]
pub(super) struct GameState<T> {
    hands: [SeatHand<T>; 4],
    pub(super) interests: Interests,
    pub(super) wall: Wall,
    pub(super) turn: Turn,
    /// Tiles taken from the wall, the deal included.
    pub(super) drawn: u8,
    pub(super) phase: Phase,
    pub(super) chows: u8,
    pub(super) pongs: u8,
}

impl<T: Tracker> GameState<T> {
    /// A table at which nothing is dealt yet.
    #[inline(always)]
    pub(super) fn new(wall: Wall) -> Self {
        Self {
            hands: std::array::from_fn(|_| SeatHand::new(std::iter::empty(), 4)),
            interests: Interests::default(),
            wall,
            turn: Turn::FIRST,
            drawn: 0,
            phase: Phase::Discard,
            chows: 0,
            pongs: 0,
        }
    }

    /// Forgets any earlier game, and gives each seat its 13 tiles.
    #[inline(always)]
    pub(super) fn deal(&mut self, habits: &impl Habits<T>, instructions: impl InstructionSet) {
        (self.turn, self.phase) = (Turn::FIRST, Phase::Discard);
        (self.drawn, self.chows, self.pongs) = (DEALT as u8, 0, 0);
        for seat in Seat::ALL {
            self.hands[seat.index()] = SeatHand::new(self.wall.dealt_to(seat), 4);
        }
        // A discards before anybody asks about their hand.
        for seat in [Seat::B, Seat::C, Seat::D] {
            self.hand_mut(seat).tracker.evaluate(instructions);
            self.note_interests(seat, habits);
        }
    }

    #[inline(always)]
    pub(super) fn hand(&self, seat: Seat) -> &SeatHand<T> {
        &self.hands[seat.index()]
    }

    #[inline(always)]
    pub(super) fn hand_mut(&mut self, seat: Seat) -> &mut SeatHand<T> {
        &mut self.hands[seat.index()]
    }

    #[inline(always)]
    pub(super) fn take_from_wall(&mut self) -> Option<Tile> {
        let tile = *self.wall.tiles().get(usize::from(self.drawn))?;
        self.drawn += 1;
        Some(tile)
    }

    /// Evaluates the hand whose turn it is, which must be done before each turn is played. It is a step of its
    /// own so that the lookups of several games can overlap.
    #[inline(always)]
    pub(super) fn evaluate_mover(&mut self, instructions: impl InstructionSet) {
        self.hand_mut(self.turn.seat()).tracker.evaluate(instructions);
    }

    /// Due whenever a seat is left with 3n+1 tiles that have changed.
    #[inline(always)]
    pub(super) fn note_interests(&mut self, seat: Seat, habits: &impl Habits<T>) {
        self.interests.note(seat, &self.hands[seat.index()], habits);
    }
}
