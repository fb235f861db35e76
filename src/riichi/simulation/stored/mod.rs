//! Riichi summaries as stored: the JSON layout, and the checks on reading it back.

mod performance;

use super::performance::Performance;
use super::summary::{ArenaSummary, Summary, Terms};
use crate::riichi::{Length, Start};
use crate::run::Scope;
use crate::run::stored::{Shard, Version, check_format, ranges_of, require, sum};
use performance::StoredPerformance;
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

const VERSION: u32 = 1;
const SIMULATION: &str = "suitwise-riichi-simulation";
const ARENA: &str = "suitwise-riichi-arena";

/// Which games a summary counts.
#[derive(Serialize, Deserialize)]
struct StoredRun {
    rules: String,
    length: String,
    seed: u64,
    ranges: Vec<Shard>,
    partial: bool,
    next_game: Option<u64>,
}

impl StoredRun {
    fn of(scope: &Scope, terms: &Terms) -> Self {
        Self {
            rules: terms.rules.clone(),
            length: terms.length.name().into(),
            seed: scope.seed.expect("a riichi run has a seed"),
            ranges: scope.shards(),
            partial: scope.next_game.is_some(),
            next_game: scope.next_game,
        }
    }

    fn check(self, players: Vec<String>, games: u64) -> Result<(Scope, Terms), String> {
        let length = Length::from_name(&self.length)
            .ok_or_else(|| format!("{:.40?} is no length of a game", self.length))?;
        let ranges = ranges_of(&self.ranges, games)?;
        Ok((
            Scope { seed: Some(self.seed), players, ranges, next_game: self.next_game },
            Terms { rules: self.rules, length },
        ))
    }
}

/// Each game gives out each place once, and keeps its points. `seats` is how many seats each player stands for.
fn check_table(players: &[Performance], seats: &[u64]) -> Result<(), String> {
    let first = players[0].totals;
    let same_rounds = |(player, &seats): (&Performance, &u64)| {
        let all = [player.totals.rounds, player.totals.draws, player.totals.aborted].map(Some);
        all == [first.rounds, first.draws, first.aborted].map(|count| count.checked_mul(seats))
    };
    require(players.iter().zip(seats).all(same_rounds), "its players have different rounds")?;
    let given_out =
        |place: usize| sum(players.iter().map(|player| player.places[place])) == first.games.into();
    require((0..4).all(given_out), "a place is not given once a game")?;
    let points: i128 = players.iter().map(|player| i128::from(player.totals.total_score)).sum();
    let each_game: i32 = Start::FIRST.scores().iter().sum();
    require(points == i128::from(each_game) * i128::from(first.games), "scores are not the table's points")
}

#[derive(Serialize, Deserialize)]
struct StoredSummary {
    format: String,
    version: Version<VERSION>,
    players: [String; 4],
    #[serde(flatten)]
    run: StoredRun,
    #[serde(flatten)]
    overview: Overview,
    seats: [StoredPerformance; 4],
}

/// The chief counts of `seats`, side by side.
#[derive(PartialEq, Serialize, Deserialize)]
struct Overview {
    games: u64,
    rounds: u64,
    draws: u64,
    places: [[u64; 4]; 4],
    wins: [u64; 4],
    deal_ins: [u64; 4],
    riichis: [u64; 4],
    calls: [u64; 4],
    replaced: [u64; 4],
}

impl Overview {
    fn of(summary: &Summary) -> Self {
        let each = |count: fn(&Performance) -> u64| summary.players.each_ref().map(count);
        Self {
            games: summary.games(),
            rounds: summary.rounds(),
            draws: summary.draws(),
            places: summary.players.each_ref().map(Performance::places),
            wins: each(Performance::wins),
            deal_ins: each(Performance::deal_ins),
            riichis: each(Performance::riichis),
            calls: each(Performance::calls),
            replaced: each(Performance::replaced),
        }
    }
}

impl StoredSummary {
    fn check(self) -> Result<Summary, String> {
        check_format(&self.format, SIMULATION)?;
        let (scope, terms) = self.run.check(self.players.into(), self.overview.games)?;
        let [a, b, c, d] = self.seats.map(|seat| seat.check(self.overview.games, 1));
        let summary = Summary { scope, terms, players: [a?, b?, c?, d?] };
        check_table(&summary.players, &[1; 4])?;
        require(Overview::of(&summary) == self.overview, "seats do not give its totals")?;
        Ok(summary)
    }
}

impl Serialize for Summary {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let stored = StoredSummary {
            format: SIMULATION.into(),
            version: Version::default(),
            players: self.players().map(String::from),
            run: StoredRun::of(&self.scope, &self.terms),
            overview: Overview::of(self),
            seats: self.players.each_ref().map(StoredPerformance::of),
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
struct StoredArena {
    format: String,
    version: Version<VERSION>,
    challenger: String,
    against: String,
    #[serde(flatten)]
    run: StoredRun,
    #[serde(flatten)]
    own: StoredPerformance,
    opponents: StoredPerformance,
}

impl StoredArena {
    fn check(self) -> Result<ArenaSummary, String> {
        check_format(&self.format, ARENA)?;
        let games = self.own.games();
        let (scope, terms) = self.run.check(vec![self.challenger, self.against], games)?;
        scope.require_whole_sets()?;
        let players = [self.own.check(games / 4, 4)?, self.opponents.check(games / 4, 12)?];
        check_table(&players, &[1, 3])?;
        Ok(ArenaSummary { scope, terms, players })
    }
}

impl Serialize for ArenaSummary {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let [challenger, against] = self.players().map(String::from);
        let [own, opponents] = self.players.each_ref().map(StoredPerformance::of);
        let run = StoredRun::of(&self.scope, &self.terms);
        StoredArena {
            format: ARENA.into(),
            version: Version::default(),
            challenger,
            against,
            run,
            own,
            opponents,
        }
        .serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for ArenaSummary {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        StoredArena::deserialize(deserializer)?.check().map_err(D::Error::custom)
    }
}
