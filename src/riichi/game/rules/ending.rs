//! What follows a round: who deals next, and when the game is over.

use super::draws::noten_payments;
use super::standings::{Standings, places};
use crate::riichi::game::seat::Seat;
use crate::riichi::game::settings::{Length, Rules};
use crate::riichi::game::start::{STICK, Start};
use crate::riichi::game::table::Table;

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

/// All that the end of a round changes, apart from the tiles. It can say what any ending would lead to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Scoreboard {
    pub(crate) rules: Rules,
    pub(crate) start: Start,
    pub(crate) scores: [i32; 4],
    pub(crate) sticks: u16,
}

impl Table {
    pub(crate) const fn scoreboard(&self) -> Scoreboard {
        Scoreboard { rules: self.rules, start: self.start, scores: self.scores, sticks: self.sticks }
    }

    #[cfg(feature = "logs")]
    pub(crate) fn is_bankrupt(&self) -> bool {
        self.scoreboard().is_bankrupt()
    }
}

impl Rules {
    /// The rounds from this one to the last, both included, if no dealer repeats. It is 0 in an extra round.
    pub(crate) fn rounds_left(&self, start: &Start) -> usize {
        self.last_round().map_or(1, |last| (last + 1).saturating_sub(start.ordinal()))
    }

    /// The ordinal of the last round that is no extra one; none for a game of one round.
    fn last_round(&self) -> Option<usize> {
        match self.length() {
            Length::Hanchan => Some(2 * self.seats().count() - 1),
            Length::East => Some(self.seats().count() - 1),
            Length::Round => None,
        }
    }
}

impl Scoreboard {
    /// The same once a seat has put down a riichi stick.
    pub(crate) fn with_stick_of(mut self, seat: Seat) -> Self {
        self.scores[seat.index()] -= STICK;
        Self { sticks: self.sticks.saturating_add(1), ..self }
    }

    /// What follows if a lone winner has these base points, from a discarder or from itself. A `liable` seat answers
    /// for them all.
    pub(crate) fn after_win(&self, winner: Seat, from: Seat, base: u32, liable: Option<Seat>) -> Next {
        let settlement = self.settlement(winner, from, liable);
        let changes = settlement.changes_of_base(base, liable.map_or(0, |_| base), self.rules.scoring());
        let paid = self.paying(self.start.by_seat(changes));
        Self { sticks: 0, ..paid }.next(Ending::Won { by_dealer: winner == self.start.dealer() })
    }

    /// What follows if the wall runs out, with these seats ready.
    pub(crate) fn after_draw(&self, ready: [bool; 4]) -> Next {
        let dealer_ready = ready[self.start.dealer().index()];
        self.paying(noten_payments(ready, self.rules.seats())).next(Ending::WallRanOut { dealer_ready })
    }

    pub(crate) fn after_abort(&self) -> Next {
        self.next(Ending::Aborted)
    }

    fn paying(&self, deltas: [i32; 4]) -> Self {
        Self { scores: std::array::from_fn(|seat| self.scores[seat].saturating_add(deltas[seat])), ..*self }
    }

    /// Only once the round's payments are made.
    pub(in super::super) fn next(&self, ending: Ending) -> Next {
        let dealer_stays = match ending {
            Ending::Won { by_dealer } => by_dealer,
            Ending::WallRanOut { dealer_ready } => dealer_ready,
            Ending::Aborted => true,
        };
        if self.ends_the_game(ending, dealer_stays) {
            return Next::End(Standings::new(&self.rules, self.scores, self.sticks));
        }
        let honba = if ending == (Ending::Won { by_dealer: false }) {
            0
        } else {
            self.start.honba().saturating_add(1)
        };
        let round = if dealer_stays { self.start } else { self.start.passed_on() };
        Next::Round(round.with_honba(honba).carrying(self.scores, self.sticks))
    }

    fn is_bankrupt(&self) -> bool {
        self.rules.bankruptcy && self.scores.iter().any(|&score| score < 0)
    }

    fn ends_the_game(&self, ending: Ending, dealer_stays: bool) -> bool {
        let Some(last_round) = self.rules.last_round() else { return true };
        if self.is_bankrupt() || self.start.ordinal() < last_round || ending == Ending::Aborted {
            return self.is_bankrupt();
        }
        let target_reached = self.scores.iter().any(|&score| score >= self.rules.target_points.0);
        if dealer_stays {
            // The last dealer's stop is no choice.
            self.rules.dealer_stop
                && target_reached
                && places(self.scores, self.rules.seats())[self.start.dealer().index()] == 1
        } else {
            !self.rules.extra_rounds
                || target_reached
                || self.start.ordinal() >= last_round + self.rules.seats().count()
        }
    }
}
