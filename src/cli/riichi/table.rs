//! The arguments that set a table: its rules, its bots and its players.

use super::rules::RulesArgs;
use crate::cli::options::spelled;
use crate::cli::output::{self, Usage};
use crate::cli::runs::{interrupted, names_in};
use crate::riichi::bot::{Dialect, Program};
use crate::riichi::policy::Weights;
use crate::riichi::simulation::{OnIllegal, Player, Simulation};
use crate::riichi::{Rules, policy};
use anyhow::{Context, Result};
use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

#[derive(clap::Args)]
pub struct TableArgs {
    #[command(flatten)]
    rules: RulesArgs,
    /// Make NAME a policy: expert with the weights in FILE, as `riichi train` writes them
    #[arg(long, value_name = "NAME=FILE", value_parser = trained, help_heading = "Bots")]
    weights: Vec<(String, PathBuf)>,
    /// Make NAME a policy, played by COMMAND with the seat as its last argument; it gets an array of MJAI events a line
    #[arg(long = "bot", value_name = "NAME=COMMAND", value_parser = bot, help_heading = "Bots")]
    bots: Vec<Bot>,
    /// The same for a bot that gets one event a line, and answers only when it can act
    #[arg(long = "mortal-bot", value_name = "NAME=COMMAND", value_parser = bot, help_heading = "Bots")]
    mortal_bots: Vec<Bot>,
    /// How long a bot may take over one answer
    #[arg(long, value_name = "SECONDS", default_value = "30", value_parser = seconds, help_heading = "Bots")]
    bot_timeout: Duration,
    /// Whether an illegal answer stops the run, or is replaced by a plain legal move and counted
    #[arg(long, value_name = "WHAT", default_value = "stop", help_heading = "Bots")]
    #[arg(value_parser = spelled(OnIllegal::ALL, OnIllegal::name, OnIllegal::from_name))]
    pub on_illegal: OnIllegal,
}

#[derive(Clone)]
struct Bot {
    name: String,
    words: Vec<OsString>,
}

/// A new policy's name, and what follows it.
fn named<'a>(text: &'a str, expected: &str) -> Result<(&'a str, &'a str), String> {
    let (name, rest) = text.split_once('=').ok_or(expected)?;
    let name = name.trim();
    if !names_in(name).eq([name]) {
        return Err("NAME must be one word, without a comma or a semicolon".into());
    }
    if policy::named(name).is_ok() {
        return Err(format!("{name} is a built-in policy; give the bot another name"));
    }
    Ok((name, rest))
}

fn at_home(word: &str) -> PathBuf {
    word.strip_prefix("~/").and_then(|rest| Some(std::env::home_dir()?.join(rest))).unwrap_or(word.into())
}

fn trained(text: &str) -> Result<(String, PathBuf), String> {
    let (name, file) = named(text, "expected NAME=FILE, such as mine=mine.weights")?;
    Ok((name.into(), at_home(file)))
}

fn bot(text: &str) -> Result<Bot, String> {
    let (name, command) = named(text, "expected NAME=COMMAND, such as 'mine=python3 bot.py'")?;
    // On Windows a backslash is part of a path.
    let command = if cfg!(windows) { command.replace('\\', "\\\\") } else { command.into() };
    let words = shlex::split(&command).ok_or("COMMAND has a quote that is not closed")?;
    if let Some(word) =
        words.iter().find(|word| ["&&", "||", "|", "<", ">", ">>", "2>&1"].contains(&word.as_str()))
    {
        return Err(format!(
            "COMMAND is not run by a shell, so {word} would be an argument; put it in a script, or in sh -c"
        ));
    }
    match words.is_empty() {
        true => Err("COMMAND is empty".into()),
        false => {
            Ok(Bot { name: name.into(), words: words.iter().map(|word| at_home(word).into()).collect() })
        }
    }
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.trim().trim_end_matches('s').trim_end().parse().ok();
    let time = seconds.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|time| !time.is_zero()).ok_or("expected a number of seconds above 0, such as 30 or 0.5")
}

impl TableArgs {
    pub fn rules(&self) -> Result<Rules> {
        self.rules.rules()
    }

    fn all_bots(&self) -> impl Iterator<Item = (&Bot, Dialect)> {
        let arrays = self.bots.iter().map(|bot| (bot, Dialect::Arrays));
        arrays.chain(self.mortal_bots.iter().map(|bot| (bot, Dialect::Mortal)))
    }

    pub fn has_bots(&self) -> bool {
        self.all_bots().next().is_some()
    }

    /// The players of these names: all those that the command seats.
    pub fn players(&self, names: &[&str], rules: Rules) -> Result<Vec<Player>> {
        let players: Vec<Player> =
            names.iter().map(|name| self.player(name, rules)).collect::<Result<_>>()?;
        for name in self.own_names().filter(|&name| !players.iter().any(|player| player.name() == name)) {
            output::message(format_args!(
                "warning: the bot {name} has no seat; name it as a policy to seat it"
            ));
        }
        Ok(players)
    }

    fn own_names(&self) -> impl Iterator<Item = &str> {
        self.all_bots().map(|(bot, _)| &*bot.name).chain(self.weights.iter().map(|(name, _)| &**name))
    }

    fn player(&self, name: &str, rules: Rules) -> Result<Player> {
        let is_named = |own: &str| own.eq_ignore_ascii_case(name.trim());
        if self.own_names().filter(|own| is_named(own)).count() > 1 {
            return Err(Usage(format!("two bots are called {name}")).into());
        }
        if let Some((name, file)) = self.weights.iter().find(|(own, _)| is_named(own)) {
            let weights = Weights::open(file)?;
            weights.check(rules.seats()).with_context(|| file.display().to_string())?;
            return Ok(Player::expert(name, weights.into()));
        }
        let Some((bot, dialect)) = self.all_bots().find(|(bot, _)| is_named(&bot.name)) else {
            return name.parse().map_err(|error| Usage(format!("{error}, or the NAME of a --bot")).into());
        };
        let program = Program::new(&bot.words[0], &bot.words[1..], dialect, rules);
        Ok(program.with_timeout(self.bot_timeout).until(interrupted).player(&bot.name))
    }
}

#[derive(clap::Args)]
pub struct Seats {
    #[arg(long, value_name = "P,P,P,P", default_value = "efficiency")]
    #[arg(help = format!("A policy for each seat from 0 on, or one for all: {}, or a bot's NAME", policy::NAMES.join(", ")))]
    players: String,
    #[command(flatten)]
    pub table: TableArgs,
}

impl Seats {
    pub fn simulation(&self, rules: Rules) -> Result<Simulation> {
        let (seats, mut names) = (rules.seats(), names_in(&self.players).collect::<Vec<_>>());
        if let [one] = names[..] {
            names = vec![one; seats.count()];
        } else if names.len() != seats.count() {
            let last = seats.count() - 1;
            return Err(Usage(format!(
                "--players takes {seats} policies, for seats 0 to {last}, or one for all"
            ))
            .into());
        }
        let players = self.table.players(&names, rules)?;
        Ok(Simulation::new(rules).with_players(players).on_illegal(self.table.on_illegal))
    }
}
