//! Summaries as stored: the JSON layout, and the checks on reading it back.

use super::arena_summary::{ArenaSummary, Tally, WallResult};
use super::summary::{LENGTHS, Summary, Totals};
use crate::run::stored::{Shard, Version, check_format, ranges_of, require, sum};
use crate::run::{Rate, Scope};
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

const VERSION: u32 = 1;
const SIMULATION: &str = "suitwise-simulation";
const ARENA: &str = "suitwise-arena";

#[derive(Serialize, Deserialize)]
struct StoredSummary {
    format: String,
    version: Version<VERSION>,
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
        let scope =
            Scope { seed, players: self.players.into(), ranges: ranges_of(&self.ranges, games)?, next_game };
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
            version: Version::default(),
            seed: self.seed(),
            players: self.players().map(String::from),
            ranges: self.scope.shards(),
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
    version: Version<VERSION>,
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
        let ranges = ranges_of(&self.ranges, self.games)?;
        let scope = Scope { seed, players, ranges, next_game: self.next_game };
        scope.require_whole_sets(4)?;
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
            version: Version::default(),
            seed: self.seed(),
            challenger: self.challenger().into(),
            against: self.against().into(),
            ranges: self.scope.shards(),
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
