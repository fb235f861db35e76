//! Summaries as stored: the JSON layout, and the checks on reading it back.
//!
//! Stored summaries must open in every later release. Add keys only with a default, and raise `VERSION`
//! only together with a reader for each older one.

use super::arena_summary::{ArenaSummary, Tally, WallResult};
use super::rate::Rate;
use super::scope::{MOST_GAMES, Scope};
use super::summary::{LENGTHS, Summary, Totals};
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

const VERSION: u32 = 1;
const SIMULATION: &str = "suitwise-simulation";
const ARENA: &str = "suitwise-arena";

/// A version that this release can read. It comes early, so that a newer one is refused before its keys are.
#[derive(Serialize, Deserialize)]
#[serde(try_from = "u32")]
struct Version(u32);

impl TryFrom<u32> for Version {
    type Error = String;

    fn try_from(version: u32) -> Result<Self, String> {
        match version {
            VERSION => Ok(Self(version)),
            _ => Err(format!(
                "this summary has format version {version}, and this release reads version {VERSION}"
            )),
        }
    }
}

#[derive(Serialize, Deserialize)]
struct Shard {
    first_game: u64,
    games: u64,
}

fn shards(scope: &Scope) -> Vec<Shard> {
    scope
        .ranges
        .iter()
        .map(|range| Shard { first_game: range.start, games: range.end - range.start })
        .collect()
}

fn require(holds: bool, what: &str) -> Result<(), String> {
    if holds { Ok(()) } else { Err(format!("the summary does not add up: {what}")) }
}

fn sum(counts: impl IntoIterator<Item = u64>) -> u128 {
    counts.into_iter().map(u128::from).sum()
}

/// `scope` with the stored ranges, once they are checked against the stored number of games.
fn checked(scope: Scope, shards: &[Shard], games: u64) -> Result<Scope, String> {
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
    Ok(Scope { ranges, ..scope })
}

fn check_format(found: &str, expected: &str) -> Result<(), String> {
    if found == expected { Ok(()) } else { Err(format!("the format is {found:?}; expected {expected:?}")) }
}

#[derive(Serialize, Deserialize)]
struct StoredSummary {
    format: String,
    version: Version,
    seed: Option<u64>,
    players: [String; 4],
    ranges: Vec<Shard>,
    partial: bool,
    next_game: Option<u64>,
    games: u64,
    wins: [u64; 4],
    draws: u64,
    ron: u64,
    self_drawn: u64,
    chows: u64,
    pongs: u64,
    turns: u64,
    lengths: Vec<u64>,
}

impl StoredSummary {
    fn check(self) -> Result<Summary, String> {
        check_format(&self.format, SIMULATION)?;
        let Self { seed, next_game, games, wins, ron, chows, pongs, .. } = self;
        let scope = Scope { seed, players: self.players.into(), ranges: Vec::new(), next_game };
        let scope = checked(scope, &self.ranges, games)?;
        let lengths: [u64; LENGTHS] =
            self.lengths.try_into().map_err(|_| "`lengths` must have 113 numbers")?;
        require(sum(wins) + u128::from(self.draws) == games.into(), "wins and draws are not its games")?;
        require(sum([ron, self.self_drawn]) == sum(wins), "ron and self_drawn are not its wins")?;
        require(sum(lengths) == games.into(), "lengths are not its games")?;
        require(sum([chows, pongs]) <= 16 * u128::from(games), "it has more claims than its games can have")?;
        let summary = Summary { scope, totals: Totals { wins, ron, chows, pongs, lengths } };
        require(summary.turns() == self.turns, "lengths do not give its turns")?;
        Ok(summary)
    }
}

impl Serialize for Summary {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let stored = StoredSummary {
            format: SIMULATION.into(),
            version: Version(VERSION),
            seed: self.seed(),
            players: self.players().map(String::from),
            ranges: shards(&self.scope),
            partial: self.next_game().is_some(),
            next_game: self.next_game(),
            games: self.games(),
            wins: self.wins(),
            draws: self.draws(),
            ron: self.ron(),
            self_drawn: self.self_drawn(),
            chows: self.chows(),
            pongs: self.pongs(),
            turns: self.turns(),
            lengths: self.lengths().into(),
        };
        stored.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Summary {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        StoredSummary::deserialize(deserializer)?.check().map_err(D::Error::custom)
    }
}

#[derive(Serialize, Deserialize)]
struct StoredWalls {
    wins: u8,
    deal_ins: u8,
    draws: u8,
    walls: u64,
}

/// The rates are for readers; they are computed afresh from `walls`.
#[derive(Serialize, Deserialize)]
struct StoredArena {
    format: String,
    version: Version,
    seed: u64,
    challenger: String,
    against: String,
    ranges: Vec<Shard>,
    partial: bool,
    next_game: Option<u64>,
    games: u64,
    wins: u64,
    deal_ins: u64,
    draws: u64,
    win_rate: f64,
    ci95: [f64; 2],
    deal_in_rate: f64,
    deal_in_ci95: [f64; 2],
    draw_rate: f64,
    draw_ci95: [f64; 2],
    lead: f64,
    lead_ci95: [f64; 2],
    walls: Vec<StoredWalls>,
}

impl StoredArena {
    fn check(self) -> Result<ArenaSummary, String> {
        check_format(&self.format, ARENA)?;
        let (seed, players) = (Some(self.seed), vec![self.challenger, self.against]);
        let scope = Scope { seed, players, ranges: Vec::new(), next_game: self.next_game };
        let scope = checked(scope, &self.ranges, self.games)?;
        require(
            scope.ranges.iter().all(|range| (range.start | range.end) % 4 == 0),
            "a range splits a wall",
        )?;
        require(
            4 * sum(self.walls.iter().map(|row| row.walls)) == self.games.into(),
            "walls are not its games",
        )?;
        let mut tally = Tally::new();
        for StoredWalls { wins, deal_ins, draws, walls } in self.walls {
            require(sum([wins, deal_ins, draws].map(u64::from)) <= 4, "a wall has more than four games")?;
            *tally.0.entry(WallResult { wins, deal_ins, draws }).or_default() += walls;
        }
        let summary = ArenaSummary { scope, tally };
        let totals = [summary.wins(), summary.deal_ins(), summary.draws()];
        require(totals == [self.wins, self.deal_ins, self.draws], "walls do not give its totals")?;
        Ok(summary)
    }
}

impl Serialize for ArenaSummary {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let ends = |rate: Rate| [rate.low, rate.high];
        let row =
            |(&WallResult { wins, deal_ins, draws }, &walls)| StoredWalls { wins, deal_ins, draws, walls };
        let stored = StoredArena {
            format: ARENA.into(),
            version: Version(VERSION),
            seed: self.seed(),
            challenger: self.challenger().into(),
            against: self.against().into(),
            ranges: shards(&self.scope),
            partial: self.next_game().is_some(),
            next_game: self.next_game(),
            games: self.games(),
            wins: self.wins(),
            deal_ins: self.deal_ins(),
            draws: self.draws(),
            win_rate: self.win_rate().value,
            ci95: ends(self.win_rate()),
            deal_in_rate: self.deal_in_rate().value,
            deal_in_ci95: ends(self.deal_in_rate()),
            draw_rate: self.draw_rate().value,
            draw_ci95: ends(self.draw_rate()),
            lead: self.lead().value,
            lead_ci95: ends(self.lead()),
            walls: self.tally.0.iter().map(row).collect(),
        };
        stored.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for ArenaSummary {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        StoredArena::deserialize(deserializer)?.check().map_err(D::Error::custom)
    }
}
