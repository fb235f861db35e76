//! The arguments that the game commands share.

use crate::cli::options::one_of;
use crate::cli::runs::{for_four_seats, names_in};
use crate::game::{Engine, Player};
use crate::policy;
use crate::simulation::Simulation;
use anyhow::Result;
use clap::builder::{PossibleValuesParser, TypedValueParser};

/// Parses a built-in policy's name. Set `ignore_case` on the argument.
pub fn policy_name() -> impl TypedValueParser<Value = Player> {
    PossibleValuesParser::new(policy::NAMES).try_map(|name| name.parse::<Player>())
}

fn four_players(names: &str) -> Result<[Player; 4], String> {
    let players: Result<Vec<Player>, _> = names_in(names).map(str::parse).collect();
    for_four_seats(players.map_err(|error| error.to_string())?)
        .ok_or_else(|| "expected four policies, for seats A to D, or one for all".into())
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
