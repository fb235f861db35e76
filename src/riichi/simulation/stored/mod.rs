//! Riichi summaries as stored: the JSON layout, and the checks on reading it back.

mod performance;

use super::performance::{Performance, Totals};
use super::summary::{ArenaSummary, Summary, Terms};
use crate::riichi::{BySeat, LastSticks, Length, Rules, policy};
use crate::run::Scope;
use crate::run::stored::{Shard, Version, check_format, ranges_of, require, sum};
use crate::scoring::Preset;
use performance::StoredPerformance;
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

const VERSION: u32 = 2;
const SIMULATION: &str = "suitwise-riichi-simulation";
const ARENA: &str = "suitwise-riichi-arena";

/// Which games a summary counts.
#[derive(Serialize, Deserialize)]
struct StoredRun {
    /// For people to read, but in version 1, which has no `rule_values`.
    rules: String,
    length: String,
    rule_values: Option<Rules>,
    policy_versions: Option<Vec<Option<u32>>>,
    seed: u64,
    ranges: Vec<Shard>,
    partial: bool,
    next_game: Option<u64>,
}

impl StoredRun {
    fn of(scope: &Scope, terms: &Terms) -> Self {
        Self {
            rules: format!("{:#}", terms.rules),
            length: terms.rules.length().name().into(),
            rule_values: Some(terms.rules),
            policy_versions: Some(terms.policy_versions.clone()),
            seed: scope.seed.expect("a riichi run has a seed"),
            ranges: scope.shards(),
            partial: scope.next_game.is_some(),
            next_game: scope.next_game,
        }
    }

    fn check(self, version: u32, players: Vec<String>, games: u64) -> Result<(Scope, Terms), String> {
        let length = Length::from_name(&self.length)
            .ok_or_else(|| format!("{:.40?} is no length of a game", self.length))?;
        let terms = match (version, self.rule_values, self.policy_versions) {
            (1, ..) => Terms {
                rules: rules_of_version_1(&self.rules)?.with_length(length),
                policy_versions: players.iter().map(|name| policy::version(name).and(Some(1))).collect(),
            },
            (_, Some(rules), Some(policy_versions)) if policy_versions.len() == players.len() => {
                let named = self.rules.split(' ').next().and_then(Preset::from_name);
                require(
                    (named, length) == (Some(rules.preset()), rules.length()),
                    "its rules are not its `rule_values`",
                )?;
                Terms { rules, policy_versions }
            }
            _ => {
                return Err(
                    "a summary needs `rule_values`, and one of `policy_versions` for each player".into()
                );
            }
        };
        let ranges = ranges_of(&self.ranges, games)?;
        Ok((Scope { seed: Some(self.seed), players, ranges, next_game: self.next_game }, terms))
    }
}

/// From a text such as `tenhou -red_fives +renhou`.
fn rules_of_version_1(text: &str) -> Result<Rules, String> {
    let mut words = text.split(' ');
    let preset = words.next().and_then(Preset::from_name).map(Rules::of_version_1);
    let change = |rules: Rules, word: &str| rules.with(word.get(1..)?, word.starts_with('+')).ok();
    preset.and_then(|rules| words.try_fold(rules, change)).ok_or_else(|| format!("{text:.60?} are no rules"))
}

/// Each game gives out each place once, and keeps its points. `seats` is how many seats each player stands for.
fn check_table(players: &[Performance], seats: &[u64], rules: &Rules) -> Result<(), String> {
    let first = players[0].totals;
    let same_rounds = |(player, &seats): (&Performance, &u64)| {
        let all = [player.totals.rounds, player.totals.draws, player.totals.aborted].map(Some);
        all == [first.rounds, first.draws, first.aborted].map(|count| count.checked_mul(seats))
    };
    require(players.iter().zip(seats).all(same_rounds), "its players have different rounds")?;
    let given_out =
        |place: usize| sum(players.iter().map(|player| player.places[place])) == first.games.into();
    require(
        players.iter().all(|player| player.seats == rules.seats()),
        "it has places for another number of players",
    )?;
    require((0..rules.seats().count()).all(given_out), "a place is not given once a game")?;
    let total = |points: fn(&Totals) -> i64| {
        players.iter().map(|player| i128::from(points(&player.totals))).sum::<i128>()
    };
    let (scores, games) = (total(|totals| totals.total_score), i128::from(first.games));
    let lost = games * i128::from(rules.first_round().points()) - scores;
    let loses_sticks = matches!(rules.last_sticks, LastSticks::Nobody | LastSticks::SharedRoundedDown);
    require(lost == 0 || lost > 0 && loses_sticks, "scores are not the table's points")?;
    let bonuses = games * i128::from(rules.bonuses().iter().sum::<i32>());
    require(total(|totals| totals.total_result) == scores + bonuses, "results do not follow from its scores")
}

#[derive(Serialize, Deserialize)]
struct StoredSummary {
    format: String,
    version: Version<VERSION>,
    players: Vec<String>,
    #[serde(flatten)]
    run: StoredRun,
    #[serde(flatten)]
    overview: Overview,
    seats: Vec<StoredPerformance>,
}

/// The chief counts of `seats`, side by side.
#[derive(PartialEq, Serialize, Deserialize)]
struct Overview {
    games: u64,
    rounds: u64,
    draws: u64,
    places: BySeat<BySeat<u64>>,
    wins: BySeat<u64>,
    deal_ins: BySeat<u64>,
    riichis: BySeat<u64>,
    calls: BySeat<u64>,
    replaced: BySeat<u64>,
}

impl Overview {
    fn of(summary: &Summary) -> Self {
        let seats = summary.rules().seats();
        let each = |count: fn(&Performance) -> u64| seats.of(summary.players.each_ref().map(count));
        Self {
            games: summary.games(),
            rounds: summary.rounds(),
            draws: summary.draws(),
            places: BySeat::collect(seats.iter().map(|seat| seats.of(summary.seat(seat).places())))
                .expect("each has a seat"),
            wins: each(Performance::wins),
            deal_ins: each(Performance::deal_ins),
            riichis: each(Performance::riichis),
            calls: each(Performance::calls),
            replaced: each(Performance::replaced),
        }
    }
}

impl StoredSummary {
    fn check(mut self) -> Result<Summary, String> {
        check_format(&self.format, SIMULATION)?;
        let (scope, terms) = self.run.check(self.version.0, self.players, self.overview.games)?;
        if self.version.0 == 1 {
            self.seats.iter_mut().for_each(|seat| seat.add_results(&terms.rules));
        }
        let (count, mut players) = (terms.rules.seats().count(), Performance::of_none(terms.rules.seats()));
        require(
            [scope.players.len(), self.seats.len()] == [count; 2],
            "it has not one player for each seat",
        )?;
        for (player, seat) in players.iter_mut().zip(self.seats) {
            *player = seat.check(self.overview.games, 1)?;
        }
        let summary = Summary { scope, terms, players };
        check_table(&summary.players[..count], &[1; 4], &summary.terms.rules)?;
        require(Overview::of(&summary) == self.overview, "seats do not give its totals")?;
        Ok(summary)
    }
}

impl Serialize for Summary {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let stored = StoredSummary {
            format: SIMULATION.into(),
            version: Version::default(),
            players: self.scope.players.clone(),
            run: StoredRun::of(&self.scope, &self.terms),
            overview: Overview::of(self),
            seats: self.rules().seats().iter().map(|seat| StoredPerformance::of(self.seat(seat))).collect(),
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
    fn check(mut self) -> Result<ArenaSummary, String> {
        check_format(&self.format, ARENA)?;
        let games = self.own.games();
        let (scope, terms) = self.run.check(self.version.0, vec![self.challenger, self.against], games)?;
        let set = terms.rules.seats().count() as u64;
        scope.require_whole_sets(set)?;
        if self.version.0 == 1 {
            [&mut self.own, &mut self.opponents].into_iter().for_each(|side| side.add_results(&terms.rules));
        }
        let players =
            [self.own.check(games / set, set)?, self.opponents.check(games / set, set * (set - 1))?];
        check_table(&players, &[1, set - 1], &terms.rules)?;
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
