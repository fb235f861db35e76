//! `suitwise pay`: payments from han and fu.

use super::super::output;
use super::args::{RuleArgs, StakeArgs};
use crate::scoring::{Circumstances, Limit, Payments, Rules, Wind, pay};
use anyhow::{Result, anyhow};
use std::fmt::Write;
use std::num::IntErrorKind;

#[derive(clap::Args)]
pub struct Args {
    /// Han, from 1; more than 13 pay as 13
    #[arg(required_unless_present = "table", allow_negative_numbers = true)]
    han: Option<String>,
    /// Fu: 25, or even from 20 to 130 (at most 110 at 1 or 2 han)
    #[arg(required_unless_present = "table", allow_negative_numbers = true)]
    fu: Option<String>,
    /// The winner is the dealer
    #[arg(long)]
    dealer: bool,
    /// The winner drew the tile
    #[arg(long, visible_alias = "tsumo")]
    self_draw: bool,
    /// Print the chart of all payments; with --dealer, only the dealer's
    #[arg(long, conflicts_with_all = ["han", "fu", "self_draw", "sticks", "json"])]
    table: bool,
    /// Print JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    stakes: StakeArgs,
    #[command(flatten)]
    rules: RuleArgs,
}

#[derive(serde::Serialize)]
struct Answer {
    limit: Option<&'static str>,
    payments: Payments,
}

pub fn run(args: Args) -> Result<()> {
    let seated =
        |dealer| args.stakes.circumstances().with_seat(if dealer { Wind::East } else { Wind::South });
    let rules = args.rules.rules();
    let (Some(han), Some(fu)) = (&args.han, &args.fu) else {
        let winners: &[bool] = if args.dealer { &[true] } else { &[false, true] };
        let charts: Result<Vec<_>> = winners.iter().map(|&dealer| chart(&seated(dealer), rules)).collect();
        return output::print(charts?.join("\n"));
    };
    let han = match han.trim().parse() {
        Ok(han) => han,
        Err(error) if *std::num::ParseIntError::kind(&error) == IntErrorKind::PosOverflow => u32::MAX,
        Err(_) => return Err(anyhow!("{han:?} han; expected 1 to 13, or more, which pays as 13")),
    };
    let fu = fu.trim().parse().map_err(|_| {
        anyhow!("{fu:?} fu; expected 25, or an even number from 20 to 130 (at most 110 at 1 or 2 han)")
    })?;
    let payments = pay(han, fu, &seated(args.dealer).with_self_draw(args.self_draw), rules)?;
    if args.json {
        return output::print_json(&Answer { limit: payments.limit().map(Limit::name), payments });
    }
    output::print(format_args!("{payments}\n"))
}

const CELL: usize = 19;

fn chart(winner: &Circumstances, rules: Rules) -> Result<String> {
    let both = |han, fu| -> Result<(Payments, String)> {
        let [first, second, _] = pay(han, fu, &winner.clone().with_self_draw(true), rules)?.losses();
        let drawn = if winner.dealer() { format!("{first} all") } else { format!("{second}/{first}") };
        Ok((pay(han, fu, winner, rules)?, drawn))
    };
    let mut lines = vec![
        match winner.dealer() {
            true => "Dealer: on a discard (self-drawn: from each)".to_owned(),
            false => "Non-dealer: on a discard (self-drawn: from each non-dealer/from the dealer)".to_owned(),
        },
        format!(" fu  {}", [1, 2, 3, 4].map(|han| format!("{:CELL$}", format!("{han} han"))).concat()),
    ];
    for fu in [20, 25].into_iter().chain((30..=110).step_by(10)) {
        let mut line = format!("{fu:3}  ");
        for han in 1..=4 {
            let (ron, drawn) = both(han, fu)?;
            // Like printed charts, leave out what no hand scores: 20 fu is self-drawn pinfu, 25 is seven pairs.
            let cell = match (fu, han) {
                _ if ron.limit().is_some() => "mangan".into(),
                (20 | 25, 1) => "-".into(),
                (20, _) => format!("- ({drawn})"),
                (25, 2) | (110, 1) => format!("{} (-)", ron.gain()),
                _ => format!("{} ({drawn})", ron.gain()),
            };
            write!(line, "{cell:0$} ", CELL - 1)?;
        }
        lines.push(line);
    }
    lines.push(String::new());
    for (han, range) in [(5, "5"), (6, "6-7"), (8, "8-10"), (11, "11-12"), (13, "13+")] {
        let (ron, drawn) = both(han, 30)?;
        let limit = ron.limit().map_or("", Limit::name).replace('_', " ");
        lines.push(format!("{range:>5} han  {limit:17}{} ({drawn})", ron.gain()));
    }
    Ok(lines.iter().flat_map(|line| [line.trim_end(), "\n"]).collect())
}
