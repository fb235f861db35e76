//! The answer to the question of a player's leaks.

use super::habit::{DecisionKind, Habit};
use crate::riichi::Start;
use serde::Serialize;
use std::collections::BTreeMap;

/// A player's leaks. It serialises as the JSON of `riichi review --json` for several logs.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct LeakReport {
    /// The name that was asked for.
    pub player: Option<String>,
    /// The games that were reviewed. A name that has several seats in one counts for each.
    pub games: u64,
    /// The logs without that player.
    pub absent: u64,
    /// The mean rating of a game.
    pub rating: f64,
    /// Its 95 % interval, from two games on.
    pub rating_ci95: Option<[f64; 2]>,
    /// Each kind of decision with a mistake, costliest first.
    pub leaks: Vec<Leak>,
    /// The games in their order, in at most 40 stretches.
    pub trend: Vec<Stretch>,
}

/// The mistakes in one kind of decision.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Leak {
    /// The kind.
    pub kind: DecisionKind,
    /// The same in words.
    pub name: String,
    /// How many such decisions there were.
    pub decisions: u64,
    /// How many mistakes. One that is repeated turn after turn counts once.
    pub mistakes: u64,
    /// The points of final result that they cost a game, with every repeat.
    pub cost: u32,
    /// Its 95 % interval, from two games on.
    pub cost_ci95: Option<[u32; 2]>,
    /// Which ways the player errs, costliest first.
    pub habits: Vec<Leaning>,
    /// The three costliest mistakes.
    pub examples: Vec<Example>,
}

/// The part of a leak that errs one way. Its figures are as a leak's.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Leaning {
    /// The way.
    pub habit: Habit,
    /// The same in words.
    pub name: String,
    /// How many mistakes.
    pub mistakes: u64,
    /// What they cost a game.
    pub cost: u32,
    /// Its 95 % interval.
    pub cost_ci95: Option<[u32; 2]>,
}

/// One mistake, with what `riichi advise` needs to show it again.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(rename = "LeakExample"))]
#[non_exhaustive]
pub struct Example {
    /// Its game.
    #[serde(flatten)]
    pub source: Source,
    /// The seat.
    pub seat: usize,
    /// The place of the log's next event.
    pub at: usize,
    /// The round, as `East 1`.
    pub round: String,
    /// One more than the seat's discards so far.
    pub turn: usize,
    /// The hand, with the drawn tile.
    pub hand: String,
    /// The points of final result that it cost.
    pub cost: u32,
    /// Why, in words.
    pub reason: String,
    /// How the round began.
    #[serde(skip)]
    pub start: Start,
}

/// Some games in a row.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Stretch {
    /// How many.
    pub games: u64,
    /// Their mean rating.
    pub rating: f64,
    /// By kind, what mistakes cost a game.
    pub costs: BTreeMap<&'static str, f64>,
}

/// Where a game can be found again.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(rename = "LogSource"))]
pub struct Source {
    /// The name of its file.
    pub log: String,
    /// From 1, if that holds several games.
    pub game: Option<usize>,
}
