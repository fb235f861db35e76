//! What follows a round: who deals next, and when the game is over.

use super::super::seat::Seat;
use super::super::settings::Length;
use super::super::start::{STICK, Start};
use super::super::table::Table;

/// Somebody must have this many points for a game to end in its last round, and results are counted from it.
const TARGET: i32 = 30_000;
/// What second, third and fourth place get on top of their scores.
const UMA: [i32; 3] = [10_000, -10_000, -20_000];

/// How a round ended, as far as the next one cares.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in super::super) enum Ending {
    Won { by_dealer: bool },
    WallRanOut { dealer_ready: bool },
    Aborted,
}

/// What follows a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Next {
    /// Another one.
    Round(Start),
    /// The end of the game.
    End(Standings),
}

/// The scores at the end of a game, and the places that follow from them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Standings {
    scores: [i32; 4],
}

impl Standings {
    /// The sticks that are left go to first place.
    pub fn new(mut scores: [i32; 4], sticks: u16) -> Self {
        let first = Self { scores }.first();
        scores[first.index()] = scores[first.index()].saturating_add(STICK * i32::from(sticks));
        Self { scores }
    }

    /// The scores, by seat.
    pub const fn scores(&self) -> [i32; 4] {
        self.scores
    }

    /// Each seat's place, from 1 to 4. A tie goes to the seat that dealt earlier.
    pub fn places(&self) -> [u8; 4] {
        let rank = |seat: usize| (self.scores[seat], std::cmp::Reverse(seat));
        std::array::from_fn(|seat| 1 + (0..4).filter(|&other| rank(other) > rank(seat)).count() as u8)
    }

    /// Tenhou's results, in points: 30,000 are returned, the uma is 20 and 10 thousand, and first place takes the rest.
    pub fn results(&self) -> [i32; 4] {
        let places = self.places();
        let mut results = std::array::from_fn(|seat| match places[seat] {
            1 => 0,
            place => self.scores[seat] - TARGET + UMA[usize::from(place) - 2],
        });
        results[self.first().index()] = -results.iter().sum::<i32>();
        results
    }

    fn first(&self) -> Seat {
        Seat::ALL.into_iter().rev().max_by_key(|seat| self.scores[seat.index()]).expect("there are seats")
    }
}

impl Table {
    /// Only once the round's payments are made.
    pub(in super::super) fn next(&self, ending: Ending) -> Next {
        let dealer_stays = match ending {
            Ending::Won { by_dealer } => by_dealer,
            Ending::WallRanOut { dealer_ready } => dealer_ready,
            Ending::Aborted => true,
        };
        if self.ends_the_game(ending, dealer_stays) {
            return Next::End(Standings::new(self.scores, self.sticks));
        }
        let honba = if ending == (Ending::Won { by_dealer: false }) {
            0
        } else {
            self.start.honba().saturating_add(1)
        };
        let round = Start::numbered(self.start.number() + usize::from(!dealer_stays));
        Next::Round(round.with_honba(honba).carrying(self.scores, self.sticks))
    }

    /// The rounds to the end of the game, this one included, if no dealer repeats and it is not extended.
    pub(crate) fn rounds_left(&self) -> usize {
        1 + self.last_round().map_or(0, |last| last.saturating_sub(self.start.number()))
    }

    /// The number of South 4 or of East 4; none for a game of one round.
    fn last_round(&self) -> Option<usize> {
        match self.rules.length() {
            Length::Hanchan => Some(7),
            Length::East => Some(3),
            Length::Round => None,
        }
    }

    fn ends_the_game(&self, ending: Ending, dealer_stays: bool) -> bool {
        let Some(last_round) = self.last_round() else { return true };
        let bankrupt = self.scores.iter().any(|&score| score < 0);
        if bankrupt || self.start.number() < last_round || ending == Ending::Aborted {
            return bankrupt;
        }
        let leader = Standings { scores: self.scores }.first();
        let target_reached = self.scores[leader.index()] >= TARGET;
        if dealer_stays {
            // The last dealer's stop. It is no choice.
            target_reached && leader == self.start.dealer()
        } else {
            // Play goes on for at most one more wind.
            target_reached || self.start.number() >= last_round + 4
        }
    }
}
