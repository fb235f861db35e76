//! The commands about scores.

pub mod args;
mod batch;
pub mod case;
mod pay;
pub mod report;
mod score;
pub mod waits;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Print who pays what for han and fu
    Pay(pay::Args),
    /// Score a winning hand: yaku, fu and payments
    Score(score::Args),
}

impl Command {
    pub fn run(self) -> anyhow::Result<()> {
        match self {
            Self::Pay(args) => pay::run(args),
            Self::Score(args) => score::run(args),
        }
    }
}
