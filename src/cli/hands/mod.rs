//! The commands about hands.

mod analyze;
mod distance;
mod reader;
mod report;
mod slips;
mod waits;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Print how many tiles each hand is from winning
    Distance(distance::Args),
    /// Print the tiles that complete a hand
    Waits(waits::Args),
    /// Explain a hand: its blocks, useful tiles, best discards and what its waits are worth
    Analyze(Box<analyze::Args>),
}

impl Command {
    pub fn run(self) -> anyhow::Result<()> {
        match self {
            Self::Distance(args) => distance::run(&args),
            Self::Waits(args) => waits::run(&args),
            Self::Analyze(args) => analyze::run(&args),
        }
    }
}
