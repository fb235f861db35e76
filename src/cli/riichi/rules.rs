//! `riichi rules`, and the options that choose the rules of every other riichi command.

use crate::cli::layout::{Align, BOLD, Grid, styled};
use crate::cli::options::spelled;
use crate::cli::output::{self, Usage};
use crate::riichi::{Length, RuleChanges, Rules};
use crate::scoring::Preset;
use anyhow::Result;
use serde_json::Value;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

#[derive(Clone, Default, clap::Args)]
#[command(about = None, long_about = None)]
pub struct RulesArgs {
    #[arg(long, value_name = "NAME|FILE", help_heading = "Rules")]
    #[arg(help = format!("A preset ({}), or a file of rules [default: tenhou, or a log's own]", presets()))]
    rules: Option<PathBuf>,
    /// Change one rule, as ippatsu=no; may be given more than once. `riichi rules` lists the keys
    #[arg(long = "rule", value_name = "KEY=VALUE", value_parser = change, help_heading = "Rules")]
    changes: Vec<(String, String)>,
    /// How long a game is [default: hanchan, or the length that a log says or fits]
    #[arg(long, value_parser = spelled(Length::ALL, Length::name, Length::from_name), help_heading = "Rules")]
    length: Option<Length>,
    /// Three players (sanma). A log says for itself
    #[arg(long, help_heading = "Rules")]
    three_player: bool,
}

fn presets() -> String {
    Preset::ALL.iter().map(|preset| preset.name()).collect::<Vec<_>>().join(", ")
}

fn change(text: &str) -> Result<(String, String), &'static str> {
    let (key, value) = text.split_once('=').ok_or("expected KEY=VALUE, such as ippatsu=no")?;
    Ok((key.into(), value.into()))
}

impl RulesArgs {
    /// All that the options say, to be laid over a log's rules.
    pub fn changes(&self) -> Result<RuleChanges> {
        let named = self.rules.as_deref().map(named).transpose()?.unwrap_or_default();
        let changes = self.changes.iter().fold(named, |changes, (key, value)| changes.with(key, &**value));
        let changes =
            self.length.iter().fold(changes, |changes, length| changes.with("length", length.name()));
        let changes = if self.three_player { changes.with("three_player", true) } else { changes };
        changes.check().map_err(|error| Usage(error.to_string()))?;
        Ok(changes)
    }

    pub fn rules(&self) -> Result<Rules> {
        Ok(self.changes()?.apply_to(Rules::DEFAULT).map_err(|error| Usage(error.to_string()))?)
    }
}

fn named(name: &Path) -> Result<RuleChanges> {
    RuleChanges::open(name).map_err(|error| match error.kind() {
        ErrorKind::NotFound => Usage(error.to_string()).into(),
        _ => error.into(),
    })
}

#[derive(clap::Args)]
pub struct Args {
    /// A preset, or a file of rules
    #[arg(value_name = "NAME|FILE", conflicts_with = "rules")]
    name: Option<PathBuf>,
    /// Print them as a file of rules
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    chosen: RulesArgs,
}

pub fn run(Args { name, json, chosen }: &Args) -> Result<()> {
    let rules = RulesArgs { rules: name.clone().or(chosen.rules.clone()), ..chosen.clone() }.rules()?;
    if *json {
        return output::print_json(&rules);
    }
    let mut table = Grid::new(["Rule", "Value", "Meaning"].map(|heading| (heading, Align::Left)));
    for (key, value, meaning) in rules.list() {
        let value = match value {
            Value::Bool(on) => if on { "yes" } else { "no" }.into(),
            other => other.to_string().replace(['"', '[', ']'], ""),
        };
        table.row([key.into(), value, meaning.into()]);
    }
    let heading = styled(BOLD, format_args!("{rules}, {}", rules.length()));
    output::print(format_args!("{heading}\n{}\n\n{table}", rules.preset().edition()))
}
