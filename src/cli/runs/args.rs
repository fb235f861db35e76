//! The arguments that choose a run's games.

use crate::cli::output::{self, Usage};
use anyhow::Result;
use std::hash::{BuildHasher, RandomState};
use std::ops::Range;

/// A whole number, with `_` between digits if wished, or as `1e6`.
pub fn count(text: &str) -> Result<u64, String> {
    let plain = text.trim().replace('_', "").to_ascii_lowercase();
    let (digits, zeros) = plain.split_once('e').unwrap_or((&plain, "0"));
    let number = || digits.parse::<u64>().ok()?.checked_mul(10_u64.checked_pow(zeros.parse().ok()?)?);
    number().ok_or_else(|| "expected a whole number below 2^64, such as 1000000, 1_000_000 or 1e6".into())
}

/// The names in a list such as `--players` takes.
pub fn names_in(list: &str) -> impl Iterator<Item = &str> {
    list.split([',', ';', ' ']).filter(|name| !name.is_empty())
}

/// A player for each seat, from four or from one.
pub fn for_four_seats<T: Clone>(players: Vec<T>) -> Option<[T; 4]> {
    match &players[..] {
        [one] => Some([one; 4].map(T::clone)),
        _ => players.try_into().ok(),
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
