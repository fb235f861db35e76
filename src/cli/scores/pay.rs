//! `suitwise pay`: payments from han and fu.

use super::args::{LanguageArgs, RuleArgs, StakeArgs, reported};
use super::chart::chart;
use crate::cli::output;
use crate::query::keys::{Keys, Question};
use crate::query::{self, Request};
use crate::scoring::{Language, Wind};
use anyhow::Result;

#[derive(clap::Args, serde::Serialize)]
pub struct Args {
    /// Han, from 1; more than 13 pay as 13
    #[arg(required_unless_present = "table", allow_negative_numbers = true)]
    han: Option<String>,
    /// Fu: 25, or even from 20 to 130 (at most 110 at 1 or 2 han). From 5 han they can be left out
    #[arg(allow_negative_numbers = true)]
    fu: Option<String>,
    /// The winner is the dealer
    #[arg(long)]
    dealer: bool,
    /// The winner drew the tile
    #[arg(long, visible_alias = "tsumo")]
    self_draw: bool,
    /// The tile was a discard, as it is by default
    #[arg(long, conflicts_with = "self_draw")]
    #[serde(skip)]
    ron: bool,
    /// Three play: nobody pays the fourth player's share of a self-draw or a honba
    #[arg(long)]
    three_player: bool,
    /// Print the chart of all payments; with --dealer, only the dealer's
    #[arg(long, conflicts_with_all = ["han", "fu", "self_draw", "ron", "sticks", "json"])]
    #[serde(skip)]
    table: bool,
    /// Print JSON
    #[arg(long)]
    #[serde(skip)]
    json: bool,
    #[command(flatten)]
    #[serde(flatten)]
    language: LanguageArgs,
    #[command(flatten)]
    #[serde(flatten)]
    stakes: StakeArgs,
    #[command(flatten)]
    #[serde(flatten)]
    rules: RuleArgs,
}

pub fn run(args: &Args) -> Result<()> {
    let request = Request::of_options(args);
    if args.table {
        let keys = Keys::read(&request, Question::Pay)?;
        let (table, rules, language) =
            (keys.circumstances()?, keys.scoring(), keys.lang.unwrap_or(Language::English));
        let winners: &[Wind] = if args.dealer { &[Wind::East] } else { &[Wind::South, Wind::East] };
        let charts = winners.iter().map(|&seat| chart(&table.clone().with_seat(seat), rules, language));
        return output::print(charts.collect::<Result<Vec<_>>>()?.join("\n"));
    }
    let answer = query::pay(&request).map_err(reported)?;
    if args.json {
        output::print_json(&answer)
    } else {
        output::print(format_args!("{}\n", answer.payments()))
    }
}
