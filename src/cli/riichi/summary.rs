//! Riichi summaries for people to read.

use crate::cli::layout::{Align, BOLD, Grid, styled};
use crate::cli::output;
use crate::cli::runs::figures::{counted, grouped, heading, name, percent};
use crate::riichi::Seats;
use crate::riichi::simulation::{ArenaSummary, Performance, Rate, Summary};
use crate::scoring::Yaku;
use anyhow::Result;
use std::fmt::Write;

pub fn simulation(summary: &Summary, json: bool) -> Result<()> {
    if json {
        return output::print_json(summary);
    }
    let mut text = heading(summary.games(), Some(summary.seed()), summary.ranges(), summary.next_game());
    writeln!(text, "Rules: {}, {}", summary.rules(), summary.rules().length())?;
    if summary.games() > 0 {
        let taken = summary.rules().seats().iter();
        let seats: Vec<_> = taken.clone().map(|seat| summary.seat(seat)).collect();
        let headings: Vec<_> = taken.map(|seat| format!("Seat {seat}")).collect();
        write!(text, "\n{}", figures(&headings, &summary.players(), &seats, summary.rules().seats()))?;
        write!(text, "\n{}", rounds(summary.games(), summary.rounds(), summary.draws(), summary.aborted()))?;
        text += &yaku(&[("Share", &seats)]);
    }
    output::print(text)
}

pub fn arena(summary: &ArenaSummary, json: bool) -> Result<()> {
    if json {
        return output::print_json(summary);
    }
    let [challenger, against] = summary.players().map(name);
    let mut text = heading(summary.games(), Some(summary.seed()), summary.ranges(), summary.next_game());
    writeln!(text, "Rules: {}, {}", summary.rules(), summary.rules().length())?;
    let seats = summary.rules().seats();
    let (sets, others) = (
        counted(summary.games() / seats.count() as u64, "set"),
        if seats.is_three() { "two" } else { "three" },
    );
    writeln!(text, "{challenger} against {others} {against} players, in every seat of {sets} of walls")?;
    if summary.games() > 0 {
        let (own, others) = (summary.challenger(), summary.opponents());
        write!(
            text,
            "\n{}",
            figures(
                &["Challenger", "Opponents"].map(String::from),
                &summary.players(),
                &[own, others],
                seats
            )
        )?;
        write!(text, "\n{}", rounds(summary.games(), summary.rounds(), summary.draws(), summary.aborted()))?;
        text += &yaku(&[("Challenger", &[own]), ("Opponents", &[others])]);

        let Rate { value, low, high } = own.mean_place();
        let even = (1 + seats.count()) as f64 / 2.0;
        let verdict = match (high < even, low > even) {
            (true, _) => format!("The difference is real: {challenger} is stronger than {against}."),
            (_, true) => format!("The difference is real: {challenger} is weaker than {against}."),
            _ => "These games show no real difference.".into(),
        };
        writeln!(text, "\nMean place: {value:.3} ({low:.3} to {high:.3}), where equal players have {even}.")?;
        writeln!(text, "{}", styled(BOLD, verdict))?;
    }
    output::print(text)
}

/// A column for each player.
fn figures(headings: &[String], names: &[&str], players: &[&Performance], seats: Seats) -> Grid {
    let columns = headings.iter().map(|heading| (heading.as_str(), Align::Right));
    let mut table = Grid::new([("", Align::Left)].into_iter().chain(columns));
    table.row(["Player".into()].into_iter().chain(names[..players.len()].iter().map(|player| name(player))));
    let mut row = |label: &str, cell: &dyn Fn(&Performance) -> String| {
        table.row([label.into()].into_iter().chain(players.iter().map(|player| cell(player))));
    };
    for (place, label) in ["First", "Second", "Third", "Fourth"].into_iter().take(seats.count()).enumerate() {
        row(label, &|player| percent(player.places()[place] as f64 / player.games() as f64));
    }
    row("Mean place", &|player| with_reach(player.mean_place(), |place| format!("{place:.3}")));
    row("Mean score", &|player| with_reach(player.mean_score(), points));
    row("Mean result", &|player| with_reach(player.mean_result(), thousands));
    let share = |rate| with_reach(rate, |fraction| format!("{:.2}", 100.0 * fraction));
    row("Wins, %", &|player| share(player.win_rate()));
    row("Deal-ins, %", &|player| share(player.deal_in_rate()));
    row("Riichi, %", &|player| share(player.riichi_rate()));
    row("Calls, %", &|player| share(player.call_rate()));
    row("Mean win", &|player| player.mean_win().map_or("-".into(), points));
    row("Mean deal-in", &|player| player.mean_deal_in().map_or("-".into(), points));
    if players.iter().any(|player| player.replaced() > 0) {
        row("Illegal answers", &|player| grouped(player.replaced()));
    }
    table
}

/// A mean, and how far its interval reaches, if it has ends.
pub(super) fn with_reach(mean: Rate, show: impl Fn(f64) -> String) -> String {
    match (mean.high - mean.value).max(mean.value - mean.low) {
        reach if reach.is_finite() => format!("{} ± {}", show(mean.value), show(reach)),
        _ => show(mean.value),
    }
}

pub(super) fn points(points: f64) -> String {
    format!("{}{}", if points <= -0.5 { "-" } else { "" }, grouped(points.abs().round() as u64))
}

/// Results are told in thousands of points.
pub(super) fn thousands(points: f64) -> String {
    format!("{:.1}", (points / 100.0).round() / 10.0 + 0.0)
}

fn rounds(games: u64, rounds: u64, draws: u64, aborted: u64) -> String {
    let [exhaustive, aborted] = [draws - aborted, aborted].map(|count| percent(count as f64 / rounds as f64));
    let (each, rounds) = (rounds as f64 / games as f64, counted(rounds, "round"));
    format!(
        "Wins, deal-ins, riichi and calls are shares of rounds, and ± gives a 95 % interval.\n\
         {rounds}, {each:.2} a game; the wall ran out in {exhaustive}, and {aborted} were abortive draws.\n"
    )
}

/// The yaku that came, the commonest first, as shares of each group's wins; nothing if nobody won.
fn yaku(groups: &[(&str, &[&Performance])]) -> String {
    let total = |players: &[&Performance], count: &dyn Fn(&Performance) -> u64| {
        players.iter().map(|player| count(player)).fold(0, u64::saturating_add)
    };
    let everybody: Vec<&Performance> =
        groups.iter().flat_map(|(_, players)| players.iter().copied()).collect();
    let counts = Yaku::ALL.iter().map(|&yaku| (yaku, total(&everybody, &|player| player.wins_with(yaku))));
    let mut counts: Vec<(Yaku, u64)> = counts.filter(|&(_, wins)| wins > 0).collect();
    counts.sort_by_key(|&(_, wins)| std::cmp::Reverse(wins));

    let shares = groups.iter().map(|&(heading, _)| (heading, Align::Right));
    let mut table = Grid::new([("Yaku", Align::Left), ("Wins", Align::Right)].into_iter().chain(shares));
    for &(yaku, wins) in &counts {
        let share = |&(_, players): &(&str, &[&Performance])| match total(players, &Performance::wins) {
            0 => "-".into(),
            all => percent(total(players, &|player| player.wins_with(yaku)) as f64 / all as f64),
        };
        table.row([yaku.name().into(), grouped(wins)].into_iter().chain(groups.iter().map(share)));
    }
    if counts.is_empty() { String::new() } else { format!("\n{table}") }
}
