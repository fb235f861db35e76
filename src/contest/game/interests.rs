//! Shortcuts past the questions whose answer is sure. They change no game, only its cost.
//!
//! Most discards interest nobody, and a quarter of all draws are discarded again at once. A few tile sets for
//! each seat, noted after its own discard, tell both with an AND and without a lookup.

use super::seat::Seat;
use super::seat_hand::SeatHand;
use super::tracker::Tracker;
use super::turn::Turn;
use crate::tile::Tile;
use crate::tile_set::TileSet;

/// What is known in advance of the players' choices.
pub(super) trait Habits<T> {
    /// The discards that this seat might claim if it could. It is offered no other.
    fn might_claim(&self, seat: Seat, hand: &SeatHand<T>) -> TileSet;

    /// The draws that this hand is sure to discard at once, naming the next player with `PASS`.
    #[inline(always)]
    fn throws_back(&self, _: &SeatHand<T>) -> TileSet {
        TileSet::EMPTY
    }
}

/// By seat. The first two may hold more tiles than the seat would really take, and never fewer.
#[derive(Clone, Debug, Default)]
pub(super) struct Interests {
    /// What it might take from anybody. The seats come twice, so that any seat has the three others after it.
    wins_or_pongs: [TileSet; 8],
    /// What it might take from the player before it.
    chows: [TileSet; 4],
    throws_back: [TileSet; 4],
}

impl Interests {
    #[inline(always)]
    pub(super) fn note<T: Tracker>(&mut self, seat: Seat, hand: &SeatHand<T>, habits: &impl Habits<T>) {
        let claims = habits.might_claim(seat, hand);
        let from_anybody = hand.tracker.possible_waits() | hand.copies.pongs() & claims;
        (self.wins_or_pongs[seat.index()], self.wins_or_pongs[seat.index() + 4]) =
            (from_anybody, from_anybody);
        self.chows[seat.index()] = hand.copies.chows() & claims;
        self.throws_back[seat.index()] = habits.throws_back(hand);
    }

    /// Whether this seat might win on the tile or claim it.
    #[inline(always)]
    pub(super) fn might_take(&self, seat: Seat, tile: Tile) -> bool {
        (self.wins_or_pongs[seat.index()] | self.chows[seat.index()]).contains(tile)
    }

    /// Whether anybody might take this discard of the player whose turn it is.
    #[inline(always)]
    pub(super) fn might_be_taken(&self, turn: Turn, tile: Tile) -> bool {
        self.wanted(turn).contains(tile)
    }

    /// Whether the player whose turn it is throws this draw back, and nobody takes it.
    #[inline(always)]
    pub(super) fn goes_straight_by(&self, turn: Turn, tile: Tile) -> bool {
        (self.throws_back[turn.seat().index()] - self.wanted(turn)).contains(tile)
    }

    #[inline(always)]
    fn wanted(&self, turn: Turn) -> TileSet {
        let others = &self.wins_or_pongs[turn.seat().index()..];
        others[1] | others[2] | others[3] | self.chows[turn.next().index()]
    }
}
