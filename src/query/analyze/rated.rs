//! An analysis whose discards are ranked by their chances at a turn.

use crate::analysis::{Analysis, Discard};
use crate::query::chances::{ChancesAnswer, Line};
use alloc::vec::Vec;
use serde::{Serialize, Serializer};

/// The three numbers of a discard or a hand. They are null for a discard that the detour does not reach.
#[derive(Clone, Copy, Debug, Default, Serialize)]
pub(crate) struct Rating {
    pub(crate) ready: Option<f64>,
    pub(crate) win: Option<f64>,
    pub(crate) score: Option<f64>,
}

impl Rating {
    fn of(line: Option<&Line>) -> Self {
        line.map_or_else(Self::default, |Line { numbers, .. }| Self {
            ready: Some(numbers.ready),
            win: Some(numbers.win),
            score: Some(numbers.score),
        })
    }
}

/// What the ratings assume, and that of the hand itself or of its best discard.
#[derive(Clone, Copy, Debug, Serialize)]
pub(crate) struct Outlook {
    pub(crate) turn: u8,
    pub(crate) detour: u8,
    pub(crate) riichi: bool,
    #[serde(flatten)]
    pub(crate) rating: Rating,
}

#[derive(Clone, Debug)]
pub(crate) struct Rated {
    pub(crate) analysis: Analysis,
    /// One for each discard, or none if no turn was given.
    pub(crate) ratings: Vec<Rating>,
}

impl Rated {
    /// Puts the discards in the order of their chances. Those without any stay behind, as they were.
    pub(super) fn rank_by(&mut self, chances: &ChancesAnswer) -> Outlook {
        let lines = chances.lines();
        let place = |discard: &Discard| {
            lines.iter().position(|line| line.tile == Some(discard.tile)).unwrap_or(lines.len())
        };
        self.analysis.rank_discards_by(place);
        self.ratings =
            self.analysis.discards.iter().map(|discard| Rating::of(lines.get(place(discard)))).collect();
        Outlook {
            turn: chances.turn,
            detour: chances.detour,
            riichi: chances.riichi,
            rating: Rating::of(lines.first()),
        }
    }
}

#[derive(Serialize)]
struct RatedDiscard<'a> {
    #[serde(flatten)]
    discard: &'a Discard,
    #[serde(flatten)]
    rating: Option<&'a Rating>,
}

impl Serialize for Rated {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let rated = |(place, discard)| RatedDiscard { discard, rating: self.ratings.get(place) };
        let discards: Vec<_> = self.analysis.discards.iter().enumerate().map(rated).collect();
        self.analysis.serialize_with(&discards, serializer)
    }
}
