//! What follows a round: who deals next, and when the game is over.

use super::standings::{Standings, places};
use crate::riichi::game::settings::Length;
use crate::riichi::game::start::Start;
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

impl Table {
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

    pub(crate) fn is_bankrupt(&self) -> bool {
        self.rules.bankruptcy && self.scores.iter().any(|&score| score < 0)
    }

    fn ends_the_game(&self, ending: Ending, dealer_stays: bool) -> bool {
        let Some(last_round) = self.last_round() else { return true };
        if self.is_bankrupt() || self.start.number() < last_round || ending == Ending::Aborted {
            return self.is_bankrupt();
        }
        let target_reached = self.scores.iter().any(|&score| score >= self.rules.target_points.0);
        if dealer_stays {
            // The last dealer's stop is no choice.
            self.rules.dealer_stop && target_reached && places(self.scores)[self.start.dealer().index()] == 1
        } else {
            !self.rules.extra_rounds || target_reached || self.start.number() >= last_round + 4
        }
    }
}
