//! The commands about riichi games.

mod advise;
mod arena;
mod bot;
mod check;
mod convert;
mod files;
mod language;
mod leaks;
mod moves;
mod needs;
mod outputs;
mod play;
mod replay;
mod review;
mod rules;
mod setting;
mod simulate;
mod stats;
pub(super) mod summary;
mod table;
mod train;
mod weights;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Play one game, and print its MJAI log
    Play(play::Args),
    /// Play many games on every core, and summarise them
    Simulate(simulate::Args),
    /// Match one policy against three of another, on the same walls from every seat
    Arena(arena::Args),
    /// Print every rule of a preset or a file, with its value and meaning
    Rules(rules::Args),
    /// Be an MJAI bot on standard input and output
    Bot(bot::Args),
    /// Hold logs to the rules: every move, payment, yaku, han and fu
    Check(check::Args),
    /// Write logs as MJAI or as tenhou.net/6 JSON
    Convert(convert::Args),
    /// Give each player's places and rates over many logs
    Stats(stats::Args),
    /// Write a log as a web page, to step through at a table
    Replay(replay::Args),
    /// Judge one seat's decisions in a log, or find a player's leaks in many
    Review(review::Args),
    /// Weigh every move of one position: a moment of a log, or a hand and what you know of its table
    Advise(advise::Args),
    /// Give the cheapest win for each better place, and what a draw would do
    Needs(needs::Args),
    /// Learn weights for the expert policy by self-play, from nothing or from others
    Train(train::Args),
}

impl Command {
    pub fn run(self) -> anyhow::Result<()> {
        match self {
            Self::Play(args) => play::run(&args),
            Self::Simulate(args) => simulate::run(&args),
            Self::Arena(args) => arena::run(&args),
            Self::Rules(args) => rules::run(&args),
            Self::Bot(args) => bot::run(&args),
            Self::Check(args) => check::run(&args),
            Self::Convert(args) => convert::run(&args),
            Self::Stats(args) => stats::run(&args),
            Self::Replay(args) => replay::run(&args),
            Self::Review(args) => review::run(&args),
            Self::Advise(args) => advise::run(&args),
            Self::Needs(args) => needs::run(&args),
            Self::Train(args) => train::run(&args),
        }
    }
}
