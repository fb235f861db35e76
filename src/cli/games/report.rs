//! Summaries for people to read.

use crate::cli::layout::{Align, BOLD, Grid, styled};
use crate::cli::output;
use crate::cli::runs::figures::{counted, grouped, heading, name, percent};
use crate::game::Seat;
use crate::simulation::{ArenaSummary, Rate, Summary};
use anyhow::Result;
use std::fmt::Write;

/// The turns in one bar of the histogram, and the length of the longest bar.
const BAR_TURNS: usize = 8;
const BAR_WIDTH: u128 = 40;

fn rate_table(heading: &str) -> Grid {
    let numbers = ["Games", "Share", "95 % interval"].map(|name| (name, Align::Right));
    Grid::new([(heading, Align::Left)].into_iter().chain(numbers))
}

fn rate_row(label: String, count: u64, rate: Rate) -> [String; 4] {
    [
        label,
        grouped(count),
        percent(rate.value),
        format!("{:.2} to {:5.2}", 100.0 * rate.low, 100.0 * rate.high),
    ]
}

pub fn simulation(summary: &Summary, json: bool) -> Result<()> {
    if json {
        return output::print_json(summary);
    }
    let mut text = heading(summary.games(), summary.seed(), summary.ranges(), summary.next_game());
    if summary.games() > 0 {
        let seats = Seat::ALL.into_iter().zip(summary.players()).zip(summary.wins());
        let wins = seats.map(|((seat, player), wins)| (format!("{seat} wins ({})", name(player)), wins));
        let endings =
            [("Ron", summary.ron()), ("Self-drawn", summary.self_drawn()), ("Drawn", summary.draws())];
        let mut table = rate_table("Result");
        wins.for_each(|(label, count)| table.row(rate_row(label, count, summary.rate(count))));
        table.row([""; 4].map(String::from));
        endings
            .into_iter()
            .for_each(|(label, count)| table.row(rate_row(label.into(), count, summary.rate(count))));

        let [turns, chows, pongs] = [summary.turns(), summary.chows(), summary.pongs()]
            .map(|total| total as f64 / summary.games() as f64);
        writeln!(
            text,
            "\n{table}\nThe average game has {turns:.1} turns, {chows:.2} chows and {pongs:.2} pongs."
        )?;
        write!(text, "\n{}", histogram(summary))?;
    }
    output::print(text)
}

fn histogram(summary: &Summary) -> Grid {
    let bars: Vec<u64> = summary.lengths()[1..].chunks(BAR_TURNS).map(|games| games.iter().sum()).collect();
    let longest = bars.iter().fold(1, |most, &games| games.max(most));
    let mut table = Grid::new([("Turns", Align::Right), ("Share", Align::Right), ("Games", Align::Left)]);
    let used = bars.iter().rposition(|&games| games > 0).map_or(0, |last| last + 1);
    for (first, games) in (1..).step_by(BAR_TURNS).zip(bars).take(used) {
        let eighths = (u128::from(games) * 8 * BAR_WIDTH).div_ceil(longest.into()) as usize;
        let bar = "█".repeat(eighths / 8) + ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"][eighths % 8];
        table.row([format!("{first}-{}", first + BAR_TURNS - 1), percent(summary.rate(games).value), bar]);
    }
    table
}

pub fn arena(summary: &ArenaSummary, json: bool) -> Result<()> {
    if json {
        return output::print_json(summary);
    }
    let (challenger, against) = (name(summary.challenger()), name(summary.against()));
    let mut text = heading(summary.games(), Some(summary.seed()), summary.ranges(), summary.next_game());
    let walls = counted(summary.games() / 4, "wall");
    writeln!(text, "{challenger} against three {against} players, in every seat of {walls}")?;
    if summary.games() > 0 {
        let mut table = rate_table("Challenger");
        table.row(rate_row("Wins".into(), summary.wins(), summary.win_rate()));
        table.row(rate_row("Deals in".into(), summary.deal_ins(), summary.deal_in_rate()));
        table.row(rate_row("Drawn".into(), summary.draws(), summary.draw_rate()));

        let lead = summary.lead();
        let verdict = match lead {
            Rate { low, .. } if low > 0.0 => {
                format!("The difference is real: {challenger} is stronger than {against}.")
            }
            Rate { high, .. } if high < 0.0 => {
                format!("The difference is real: {challenger} is weaker than {against}.")
            }
            _ => "These games show no real difference.".into(),
        };
        let [value, low, high] = [lead.value, lead.low, lead.high].map(|fraction| 100.0 * fraction);
        writeln!(
            text,
            "\n{table}\nLead over the average opponent: {value:+.2} points ({low:+.2} to {high:+.2})."
        )?;
        writeln!(text, "{}", styled(BOLD, verdict))?;
    }
    output::print(text)
}
