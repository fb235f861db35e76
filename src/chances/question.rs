//! What the solver is asked.

use super::MAX_HANDS;
use crate::hand::Hand;
use crate::scoring::{Rules, Wind};
use crate::tile::Piece;
use crate::tile_set::TileCounts;
use alloc::vec::Vec;

/// Where the tiles that may still come are known from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Sight {
    Seen(Vec<Piece>),
    Unseen(TileCounts, [bool; 3]),
}

/// A hand at a turn, with what lies on the table. [`Solver::solve`](super::Solver::solve) checks it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Question {
    pub(super) hand: Hand,
    pub(super) turn: u8,
    pub(super) detour: Option<u8>,
    pub(super) riichi: bool,
    pub(super) seat: Wind,
    pub(super) round: Wind,
    pub(super) dora: Vec<Piece>,
    pub(super) sight: Sight,
    pub(super) norths: u8,
    pub(super) rules: Rules,
    pub(super) limit: usize,
}

impl Question {
    /// South holds the hand at turn 1 of the east round, under the default rules. Nothing else is in sight.
    ///
    /// The hand needs all its melds. All three forms win, whichever its variant allows. That says whether three play.
    pub fn new(hand: Hand) -> Self {
        Self {
            hand,
            turn: 1,
            detour: None,
            riichi: true,
            seat: Wind::South,
            round: Wind::East,
            dora: Vec::new(),
            sight: Sight::Seen(Vec::new()),
            norths: 0,
            rules: Rules::DEFAULT,
            limit: MAX_HANDS,
        }
    }

    /// Sets the turn, from 1 to [`LAST_TURN`](super::LAST_TURN).
    #[must_use]
    pub fn with_turn(self, turn: u8) -> Self {
        Self { turn, ..self }
    }

    /// Sets how many tiles more than the fewest the hand may take in on its way to a win, at most
    /// [`MAX_DETOUR`](super::MAX_DETOUR). Otherwise that depends on the hand, and the chances of one at 5-shanten
    /// or more are [estimated](super::Solution::is_estimate).
    #[must_use]
    pub fn with_detour(self, detour: u8) -> Self {
        Self { detour: Some(detour), ..self }
    }

    /// Sets whether a closed hand declares riichi as soon as it is ready, as it does by default.
    #[must_use]
    pub fn with_riichi(self, riichi: bool) -> Self {
        Self { riichi, ..self }
    }

    /// Sets the player's wind. East is the dealer.
    #[must_use]
    pub fn with_seat(self, seat: Wind) -> Self {
        Self { seat, ..self }
    }

    /// Sets the round's wind.
    #[must_use]
    pub fn with_round(self, round: Wind) -> Self {
        Self { round, ..self }
    }

    /// Sets the dora indicators.
    #[must_use]
    pub fn with_dora(self, indicators: &[Piece]) -> Self {
        Self { dora: indicators.into(), ..self }
    }

    /// Sets the tiles in sight besides the hand, its melds and the dora indicators.
    #[must_use]
    pub fn with_seen(self, seen: &[Piece]) -> Self {
        Self { sight: Sight::Seen(seen.into()), ..self }
    }

    /// In place of the seen tiles, sets the copies that may still be drawn, and for each numbered suit
    /// whether one of its fives among them is red. The dora indicators are not taken from these.
    #[must_use]
    pub fn with_unseen(self, unseen: TileCounts, red_fives: [bool; 3]) -> Self {
        Self { sight: Sight::Unseen(unseen, red_fives), ..self }
    }

    /// Sets the norths that a three-player hand has extracted. They belong among the seen tiles too.
    #[must_use]
    pub fn with_norths(self, norths: u8) -> Self {
        Self { norths, ..self }
    }

    /// Sets the rules of scoring.
    #[must_use]
    pub fn with_rules(self, rules: Rules) -> Self {
        Self { rules, ..self }
    }

    /// Lowers the number of hands in reach past which the solver refuses, from [`MAX_HANDS`]. A refusal
    /// costs less than an answer for that many hands. Under the highest limit, a search without a detour is never
    /// refused: it is estimated.
    #[must_use]
    pub fn with_limit(self, hands: usize) -> Self {
        Self { limit: hands.min(MAX_HANDS), ..self }
    }
}
