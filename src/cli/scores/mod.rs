//! The commands about scores.

pub mod args;
pub mod batch;
mod chart;
mod pay;
mod score;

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
            Self::Pay(args) => pay::run(&args),
            Self::Score(args) => score::run(&args),
        }
    }
}
