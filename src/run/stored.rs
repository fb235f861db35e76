//! What every stored summary holds, and the checks on reading it back.
//!
//! Stored summaries must open in every later release. Add keys only with a default, and raise a format's
//! version only together with a reader for each older one.

use super::ranges::Ranges;
use super::scope::{MOST_GAMES, Scope};
use serde::{Deserialize, Serialize};

/// A version from 1 to `NEWEST`. It comes early, so that a newer one is refused before its keys are.
#[derive(Serialize, Deserialize)]
#[serde(try_from = "u32")]
pub(crate) struct Version<const NEWEST: u32>(pub(crate) u32);

impl<const NEWEST: u32> Default for Version<NEWEST> {
    fn default() -> Self {
        Self(NEWEST)
    }
}

impl<const NEWEST: u32> TryFrom<u32> for Version<NEWEST> {
    type Error = String;

    fn try_from(version: u32) -> Result<Self, String> {
        match (1..=NEWEST).contains(&version) {
            true => Ok(Self(version)),
            false => Err(format!(
                "this summary has format version {version}, and this release reads up to version {NEWEST}"
            )),
        }
    }
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Shard {
    first_game: u64,
    games: u64,
}

impl Scope {
    pub(crate) fn shards(&self) -> Vec<Shard> {
        let shard =
            |range: std::ops::Range<u64>| Shard { first_game: range.start, games: range.end - range.start };
        self.ranges.iter().map(shard).collect()
    }

    /// Refuses ranges that split a set of four seatings.
    pub(crate) fn require_whole_sets(&self, set: u64) -> Result<(), String> {
        require(
            self.ranges.iter().all(|range| range.start % set == 0 && range.end % set == 0),
            "a range splits a wall",
        )
    }
}

/// The stored ranges, once they are checked against the stored number of games.
pub(crate) fn ranges_of(shards: &[Shard], games: u64) -> Result<Ranges, String> {
    let ranges: Option<Vec<_>> = shards
        .iter()
        .map(|shard| Some(shard.first_game..shard.first_game.checked_add(shard.games)?))
        .collect();
    let ranges = ranges.ok_or("a range of games ends past the last game number")?;
    let ascending = ranges.windows(2).all(|pair| pair[0].end < pair[1].start);
    require(
        ascending && !ranges.iter().any(|range| range.is_empty()),
        "its ranges are empty or out of order",
    )?;
    require(sum(shards.iter().map(|shard| shard.games)) == games.into(), "its ranges do not hold its games")?;
    require(games <= MOST_GAMES, "it has more than 2^55 games")?;
    let mut checked = Ranges::default();
    ranges.into_iter().for_each(|range| checked.insert(range));
    Ok(checked)
}

pub(crate) fn require(holds: bool, what: &str) -> Result<(), String> {
    if holds { Ok(()) } else { Err(format!("the summary does not add up: {what}")) }
}

pub(crate) fn sum(counts: impl IntoIterator<Item = u64>) -> u128 {
    counts.into_iter().map(u128::from).sum()
}

pub(crate) fn check_format(found: &str, expected: &str) -> Result<(), String> {
    if found == expected { Ok(()) } else { Err(format!("the format is {found:?}; expected {expected:?}")) }
}
