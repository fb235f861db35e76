//! The commands about games.

mod arena;
mod compare;
mod files;
mod merge;
mod play;
mod replay;
mod report;
mod setup;
mod simulate;
mod targets;
mod wall;
mod walls;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Play many games on every core, and summarise them
    Simulate(simulate::Args),
    /// Match one policy against three of another, with the challenger in every seat
    Arena(arena::Args),
    /// Play one wall, and print the contest's log
    Play(play::Args),
    /// Show saved games again, as the contest's log or as a web page
    Replay(replay::Args),
    /// Print the wall of one game of a seed
    Wall(wall::Args),
    /// Make one summary from the JSON summaries of shards
    Merge(merge::Args),
    /// Check the tables against the DP baseline, and time both
    Compare(compare::Args),
}

impl Command {
    pub fn run(self) -> anyhow::Result<()> {
        match self {
            Self::Simulate(args) => simulate::run(&args),
            Self::Arena(args) => arena::run(&args),
            Self::Play(args) => play::run(&args),
            Self::Replay(args) => replay::run(&args),
            Self::Wall(args) => wall::run(&args),
            Self::Merge(args) => merge::run(&args),
            Self::Compare(args) => compare::run(&args),
        }
    }
}
