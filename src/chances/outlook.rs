//! What one discard leads to.

use super::LAST_TURN;
use super::lanes::{Lanes, READY, SCORE, WIN};
use crate::distance::Distance;
use crate::tile::{Piece, Suit};
use crate::tile_set::TileSet;
use core::cmp::Reverse;

/// The three numbers. Each has its own best play, so `score / win` is not the value of a win.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Chances {
    /// The chance of being ready by the last turn.
    pub ready: f64,
    /// The chance of winning.
    pub win: f64,
    /// The expected points.
    pub score: f64,
}

/// A discard and the hand that it leaves, or a hand of 3n+1 tiles as it is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Outlook {
    pub(super) discard: Option<Piece>,
    pub(super) distance: Distance,
    pub(super) useful: TileSet,
    pub(super) useful_count: u32,
    /// The number of the short hand.
    pub(super) hand: usize,
    pub(super) turn: u8,
    /// From turn 1; only those from `turn` are known.
    pub(super) by_turn: [Lanes; LAST_TURN as usize],
}

impl Outlook {
    /// What goes; nothing from a hand of 3n+1 tiles.
    pub const fn discard(&self) -> Option<Piece> {
        self.discard
    }

    /// The distance afterwards.
    pub const fn distance(&self) -> Distance {
        self.distance
    }

    /// The useful tiles afterwards.
    pub const fn useful(&self) -> TileSet {
        self.useful
    }

    /// Their unseen copies.
    pub const fn useful_count(&self) -> u32 {
        self.useful_count
    }

    /// The numbers at the turn that was asked for.
    pub fn chances(&self) -> Chances {
        self.at(self.turn)
    }

    /// That turn and each later one, with what is left if nothing has come until then.
    pub fn by_turn(&self) -> impl ExactSizeIterator<Item = (u8, Chances)> + Clone {
        (self.turn..=LAST_TURN).map(|turn| (turn, self.at(turn)))
    }

    fn at(&self, turn: u8) -> Chances {
        let Lanes(lanes) = self.by_turn[usize::from(turn - 1)];
        // Rounding can carry a certainty just past its bound.
        let ready = lanes[READY].min(1.0);
        Chances { ready: ready.into(), win: lanes[WIN].min(ready).into(), score: lanes[SCORE].into() }
    }

    /// Smaller is better. Equal hands are summed in different orders, so the numbers count to six digits.
    /// A full tie goes as in analysis: honours first, then from the ends of a suit inward, a red five last.
    pub(super) fn rank(&self) -> impl Ord + use<> {
        let Chances { ready, win, score } = self.chances();
        let numbers = [score, win, ready].map(|number| six_digits(number).to_bits());
        let attachment = self.discard.map(|piece| {
            let (tile, rank) = (piece.tile(), piece.tile().0 % 9);
            let depth = if tile.suit() == Some(Suit::Honours) { 0 } else { 1 + rank.min(8 - rank) };
            (piece.is_red(), depth, tile)
        });
        (Reverse(numbers), self.distance, Reverse(self.useful_count), attachment)
    }
}

/// A number that is not negative, rounded to the six significant digits that the solver's sums keep.
pub(crate) fn six_digits(number: f64) -> f64 {
    let mut scale = 1.0;
    while number * scale < 1e5 && scale < 1e22 {
        scale *= 10.0;
    }
    (number * scale + 0.5) as u64 as f64 / scale
}
