//! The commands about riichi games.

mod arena;
mod bot;
mod outputs;
mod play;
mod rules;
mod simulate;
pub(super) mod summary;
mod table;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Play one game, and print its MJAI log
    Play(play::Args),
    /// Play many games on every core, and summarise them
    Simulate(simulate::Args),
    /// Match one policy against three of another, on the same walls from every seat
    Arena(arena::Args),
    /// Be an MJAI bot on standard input and output
    Bot(bot::Args),
}

impl Command {
    pub fn run(self) -> anyhow::Result<()> {
        match self {
            Self::Play(args) => play::run(&args),
            Self::Simulate(args) => simulate::run(&args),
            Self::Arena(args) => arena::run(&args),
            Self::Bot(args) => bot::run(&args),
        }
    }
}
