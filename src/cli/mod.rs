//! The command line: a file for each command, and the only code that prints.

mod chances;
mod games;
mod hands;
mod input;
mod layout;
mod options;
mod output;
mod riichi;
mod runs;
mod scores;

use clap::{CommandFactory, Parser, Subcommand};
use output::{Reported, Usage};
use std::ffi::OsString;
use std::io::{self, Write};

/// An exact mahjong engine on lookup tables: hands, scores and simulated games.
#[derive(Parser)]
#[command(name = "suitwise", bin_name = "suitwise", version, max_term_width = 100)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    #[command(flatten)]
    Games(games::Command),
    #[command(flatten)]
    Hands(hands::Command),
    #[command(flatten)]
    Scores(scores::Command),
    #[command(flatten)]
    Chances(chances::Command),
    /// Japanese mahjong: whole games, logs and bots
    #[command(subcommand)]
    Riichi(Box<riichi::Command>),
    /// Print a completion script for a shell
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
}

/// Runs the command that `args` name, after the program's own name, and returns the exit status.
pub fn run(args: impl IntoIterator<Item = OsString>) -> u8 {
    let command = match Cli::try_parse_from(args) {
        Ok(cli) => cli.command,
        Err(error) => {
            let _ = error.print();
            return if error.use_stderr() { 2 } else { 0 };
        }
    };
    let result = match command {
        Command::Games(command) => command.run(),
        Command::Hands(command) => command.run(),
        Command::Scores(command) => command.run(),
        Command::Chances(command) => command.run(),
        Command::Riichi(command) => command.run(),
        Command::Completions { shell } => completions(shell),
    };
    result.map_or_else(|error| fail(&error), |()| 0).max(output::take_failure().into())
}

fn completions(shell: clap_complete::Shell) -> anyhow::Result<()> {
    // The generator panics on a write error, so it never gets the pipe itself.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "suitwise", &mut script);
    Ok(io::stdout().write_all(&script)?)
}

fn fail(error: &anyhow::Error) -> u8 {
    if output::is_closed_output(error) {
        return 0;
    }
    if let Some(&Reported(status)) = error.downcast_ref() {
        return status;
    }
    output::message(format_args!("error: {error:#}"));
    if error.is::<Usage>() { 2 } else { 1 }
}
