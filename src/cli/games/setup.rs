//! The arguments that the game commands share.

use super::super::options::one_of;
use super::super::output::{self, Usage};
use crate::game::{Engine, Player};
use crate::policy;
use crate::simulation::Simulation;
use anyhow::Result;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use std::hash::{BuildHasher, RandomState};
use std::ops::Range;

/// Parses a built-in policy's name. Set `ignore_case` on the argument.
pub fn policy_name() -> impl TypedValueParser<Value = Player> {
    PossibleValuesParser::new(policy::NAMES).try_map(|name| name.parse::<Player>())
}

fn four_players(names: &str) -> Result<[Player; 4], String> {
    let names = names.split([',', ';', ' ']).filter(|name| !name.is_empty());
    let players =
        names.map(str::parse).collect::<Result<Vec<Player>, _>>().map_err(|error| error.to_string())?;
    match &players[..] {
        [one] => Ok([one; 4].map(Player::clone)),
        _ => {
            players.try_into().map_err(|_| "expected four policies, for seats A to D, or one for all".into())
        }
    }
}

/// A whole number, with `_` between digits if wished, or as `1e6`.
pub fn count(text: &str) -> Result<u64, String> {
    let plain = text.trim().replace('_', "").to_ascii_lowercase();
    let (digits, zeros) = plain.split_once('e').unwrap_or((&plain, "0"));
    let number = || digits.parse::<u64>().ok()?.checked_mul(10_u64.checked_pow(zeros.parse().ok()?)?);
    number().ok_or_else(|| "expected a whole number below 2^64, such as 1000000, 1_000_000 or 1e6".into())
}

#[derive(clap::Args)]
pub struct EngineArg {
    /// What finds the wins and the contest players' distances; both give the same games
    #[arg(long, default_value = "table", value_parser = one_of(Engine::ALL, Engine::name), ignore_case = true)]
    pub engine: Engine,
}

#[derive(clap::Args)]
pub struct Seats {
    /// A policy for each seat, A to D: contest, random, efficiency or lookahead
    #[arg(long, value_name = "P,P,P,P", default_value = "contest", value_parser = four_players)]
    players: [Player; 4],
    #[command(flatten)]
    engine: EngineArg,
}

impl Seats {
    pub fn simulation(&self) -> Simulation {
        Simulation::new().with_players(self.players.clone()).with_engine(self.engine.engine)
    }
}

#[derive(clap::Args)]
pub struct Batch {
    /// The seed of the walls [default: pick one, and report it]
    #[arg(long, value_name = "S")]
    pub seed: Option<u64>,
    /// The number of the first game, for a shard or to go on after Ctrl-C
    #[arg(long, value_name = "K", default_value = "0", value_parser = count)]
    pub first_game: u64,
    /// How many threads play, at most 1024; 0 is one for each core
    #[arg(long, value_name = "T", default_value = "0", value_parser = clap::value_parser!(u16).range(..=1024))]
    pub threads: u16,
    /// Print the summary as JSON, which `merge` reads
    #[arg(long)]
    pub json: bool,
}

impl Batch {
    pub fn range(&self, games: u64) -> Result<Range<u64>> {
        let too_far = || Usage("--first-game plus --games must be below 2^64".into());
        Ok(self.first_game..self.first_game.checked_add(games).ok_or_else(too_far)?)
    }
}

/// The given seed, or a fresh one that is short enough to type.
pub fn seed_or_pick(seed: Option<u64>) -> u64 {
    seed.unwrap_or_else(|| {
        let seed = RandomState::new().hash_one(()) % 1_000_000_000_000;
        output::message(format_args!("Picked seed {seed}; --seed {seed} repeats this run."));
        seed
    })
}
