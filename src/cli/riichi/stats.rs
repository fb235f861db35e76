//! `riichi stats`: each player's figures over many logs.

use super::files::{self, Logs};
use super::summary::{points, thousands, with_reach};
use crate::cli::layout::{Align, BOLD, DIM, Grid, styled};
use crate::cli::output;
use crate::cli::runs::figures::{counted, grouped};
use crate::riichi::logs::{PlayerStats, PublishedRates, Stats, Tally};
use anyhow::{Result, bail};
use serde_json::{Value, json};
use std::io::Write;

/// A longer name is cut short in the table, so that one stranger cannot widen every row.
const NAME_WIDTH: usize = 32;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    logs: Logs,
    /// Show only this player; may be given more than once
    #[arg(long, value_name = "NAME")]
    player: Vec<String>,
    /// Show only players with at least this many finished games
    #[arg(long, value_name = "N", default_value = "0")]
    min_games: u64,
    /// Print JSON
    #[arg(long)]
    json: bool,
    /// Print CSV, a row for each player
    #[arg(long, conflicts_with = "json")]
    csv: bool,
}

pub fn run(args: &Args) -> Result<()> {
    let (mut stats, mut left_out) = (Stats::default(), 0);
    args.logs.each(Tally::of, |outcome| {
        match &outcome.result {
            Ok(tally) => {
                files::warn(&outcome.label(), &tally.remarks);
                stats.count(tally);
            }
            Err(trouble) => {
                output::message(format_args!("Left out {}: {trouble}", outcome.label()));
                left_out += 1;
                if trouble.unsupported().is_none() {
                    output::fail_at_end();
                }
            }
        }
        Ok(())
    })?;
    if stats.logs() == 0 {
        bail!("no log could be counted");
    }
    let mut players = stats.players();
    if let Some(name) = args.player.iter().find(|&name| players.iter().all(|player| player.name() != name)) {
        bail!("no log has a player called {name:?}");
    }
    let is_named =
        |player: &PlayerStats| args.player.is_empty() || args.player.iter().any(|name| name == player.name());
    players.retain(|player| player.games() >= args.min_games && is_named(player));
    if args.json {
        #[derive(serde::Serialize)]
        struct Answer<'a> {
            logs: u64,
            games: u64,
            left_out: u64,
            players: &'a [&'a PlayerStats],
            strong_players: PublishedRates,
        }
        output::print_json(&Answer {
            logs: stats.logs(),
            games: stats.games(),
            left_out,
            players: &players,
            strong_players: Stats::STRONG_PLAYERS,
        })?;
    } else if args.csv {
        print_csv(&players)?;
    } else {
        let heading =
            format!("{}, {}", counted(stats.logs(), "log"), counted(stats.games(), "finished game"));
        output::print(format_args!(
            "{}\n\n{}\nWins, deal-ins, riichi and calls are shares of rounds, and ± gives a 95 % interval.\n",
            styled(BOLD, heading),
            table(&players)
        ))?;
    }
    Ok(())
}

fn table(players: &[&PlayerStats]) -> Grid {
    let headings = "Games|1st|2nd|3rd|4th|Mean place|Mean score|Mean result|Rounds|Wins, %|Deal-ins, %|Riichi, %|Calls, %";
    let figures = headings.split('|').map(|heading| (heading, Align::Right));
    let mut table = Grid::new([("Player", Align::Left)].into_iter().chain(figures));
    for player in players {
        let name = output::escaped(player.name());
        let cut = if name.chars().count() > NAME_WIDTH { "..." } else { "" };
        let among = if player.seats().is_three() { ", of three" } else { "" };
        let mut row = vec![format!("{name:.NAME_WIDTH$}{cut}{among}"), grouped(player.games())];
        row.extend(player.seats().of(player.places()).seated().iter().copied().map(grouped));
        row.resize(6, "-".into());
        row.push(
            player.mean_place().map_or("-".into(), |mean| with_reach(mean, |place| format!("{place:.2}"))),
        );
        row.push(player.mean_score().map_or("-".into(), |mean| with_reach(mean, points)));
        row.push(player.mean_result().map_or("-".into(), |mean| with_reach(mean, thousands)));
        row.push(grouped(player.rounds()));
        row.extend(player.rates().map(|rate| with_reach(rate, |share| format!("{:.1}", 100.0 * share))));
        table.row(row);
    }
    let PublishedRates { name, win_rate, deal_in_rate, riichi_rate, call_rate, .. } = Stats::STRONG_PLAYERS;
    let rates = [win_rate, deal_in_rate, riichi_rate, call_rate].map(|rate| format!("{:.1}", 100.0 * rate));
    if !players.iter().all(|player| player.seats().is_three()) {
        table.row([styled(DIM, name)].into_iter().chain(vec![String::new(); 9]).chain(rates));
    }
    table
}

/// The keys of the JSON, with a column for each place and for each end of an interval.
fn print_csv(players: &[&PlayerStats]) -> Result<()> {
    let columns = |player: &PlayerStats| {
        player.figures().into_iter().flat_map(|(key, value)| match (key.strip_suffix("ci95"), value) {
            (Some(stem), ends) => {
                vec![(format!("{stem}low"), json!(ends[0])), (format!("{stem}high"), json!(ends[1]))]
            }
            (None, places @ Value::Array(_)) => {
                (0..4).map(|at| (format!("place_{}", at + 1), json!(places[at]))).collect()
            }
            (None, value) => vec![(key.into(), value)],
        })
    };
    let mut out = output::stdout();
    writeln!(out, "{}", columns(&PlayerStats::default()).map(|(key, _)| key).collect::<Vec<_>>().join(","))?;
    for player in players {
        writeln!(out, "{}", columns(player).map(|(_, value)| cell(&value)).collect::<Vec<_>>().join(","))?;
    }
    Ok(out.flush()?)
}

/// A spreadsheet would run a name that begins like a formula, unless an apostrophe comes first. It may split rows at
/// other marks than commas, so a name with any is quoted.
fn cell(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(name) => {
            let is_formula = name.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
            let text = format!("{}{}", if is_formula { "'" } else { "" }, output::escaped(name));
            if text.contains([',', ';', '|', '"']) {
                format!("\"{}\"", text.replace('"', "\"\""))
            } else {
                text
            }
        }
        number => number.to_string(),
    }
}
