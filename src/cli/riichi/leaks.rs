//! `riichi review` over several games.

use super::files::{self, Game, Trouble};
use super::moves;
use crate::cli::layout::{BOLD, DIM, styled};
use crate::cli::output;
use crate::riichi::RuleChanges;
use crate::riichi::page::LeaksPage;
use crate::riichi::policy::Expert;
use crate::riichi::review::language::say;
use crate::riichi::review::{Example, LeakReport, Source};
use crate::scoring::Language;
use anyhow::{Context, Result};
use indicatif::{ProgressBar, ProgressStyle};
use std::fmt::Write;
use std::path::PathBuf;

/// The leaks whose examples are shown.
const EXPLAINED: usize = 3;
const BARS: [char; 8] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];

/// Each game, and how `--game` would find it again.
pub fn numbered_games(
    arguments: &[PathBuf],
    changes: &RuleChanges,
) -> impl Iterator<Item = (Source, Result<Game>)> {
    arguments.iter().flat_map(|argument| {
        (1..).zip(files::games(std::slice::from_ref(argument), changes)).map(|(number, game)| {
            let source = match game.as_ref().ok().and_then(|game| game.own_file.as_ref()) {
                Some(file) => Source { log: files::name(file), game: None },
                None => Source { log: files::name(argument), game: Some(number) },
            };
            (source, game)
        })
    })
}

/// A log that cannot be reviewed is left out, with a message.
pub fn count(
    page: &mut LeaksPage,
    expert: &mut Expert,
    games: impl Iterator<Item = (Source, Result<Game>)>,
) -> Result<()> {
    let progress =
        ProgressBar::no_length().with_style(ProgressStyle::with_template("{human_pos} games reviewed")?);
    for (source, game) in games {
        let name =
            source.game.map_or_else(|| source.log.clone(), |game| format!("{}, game {game}", source.log));
        let added = game.and_then(|game| {
            page.add(expert, &game.log, &source).map_err(Trouble::from).context(name.clone())
        });
        match added {
            Ok(remarks) if remarks.is_empty() => {}
            Ok(remarks) => progress.suspend(|| files::warn(&name, &remarks)),
            Err(error) => {
                progress.suspend(|| output::message(format_args!("Left out {error:#}")));
                if error.downcast_ref().and_then(Trouble::unsupported).is_none() {
                    output::fail_at_end();
                }
            }
        }
        progress.inc(1);
    }
    progress.finish_and_clear();
    Ok(())
}

pub fn second_opinion(l: Language) -> String {
    say!(
        l,
        "expert is a sound player and no master: read its advice as a second opinion.",
        "expert は堅実ですが名人ではありません。参考意見としてお読みください。",
        "expert 打法稳健，但并非大师，其建议仅供参考。"
    )
}

pub fn text(l: Language, report: &LeakReport) -> Result<String> {
    let LeakReport { games, absent, rating, .. } = report;
    let name = report.player.iter().map(|name| format!("{}  ", name.escape_debug())).collect::<String>();
    let reach =
        report.rating_ci95.map(|ends| format!(" ({})", moves::span(l, ends.map(|end| format!("{end:.1}")))));
    let reach = reach.unwrap_or_default();
    let mut text = styled(
        BOLD,
        say!(
            l,
            "{name}Rating {rating:.1}{reach}. Games: {games}",
            "{name}評点{rating:.1}{reach}、{games}戦",
            "{name}评分{rating:.1}{reach}，共{games}场"
        ),
    );
    if *absent > 0 {
        text += &say!(
            l,
            ". Logs without this player: {absent}",
            "（この人のいない牌譜{absent}件）",
            "（另有{absent}份牌谱没有此人）"
        );
    }
    let headings = say!(
        l,
        "Leak|Cost a game|95 % interval|Mistakes|Decisions|Trend",
        "弱点|1戦の損失|95%区間|ミス|判断数|推移",
        "弱点|每场损失|95%区间|失误|选择数|趋势"
    );
    let mut table = moves::grid(&headings, &[0, 5]);
    let figures = |name, cost: u32, interval: Option<[u32; 2]>, mistakes: u64| {
        [
            name,
            cost.to_string(),
            interval.map(|ends| moves::span(l, ends)).unwrap_or_default(),
            mistakes.to_string(),
        ]
    };
    for leak in &report.leaks {
        let costs = report
            .trend
            .iter()
            .map(|stretch| stretch.costs.get(leak.kind.name()).copied().unwrap_or_default());
        let figures_of_leak = figures(styled(BOLD, &leak.name), leak.cost, leak.cost_ci95, leak.mistakes);
        table.row(figures_of_leak.into_iter().chain([leak.decisions.to_string(), bars(costs)]));
        for habit in &leak.habits {
            let name = format!("  {}", habit.name);
            table.row(
                figures(name, habit.cost, habit.cost_ci95, habit.mistakes)
                    .into_iter()
                    .chain([String::new(), String::new()]),
            );
        }
    }
    let trend = bars(report.trend.iter().map(|stretch| stretch.rating));
    let trend = say!(
        l,
        "Ratings, from the first game to the last: {trend}",
        "評点の推移：{trend}",
        "评分趋势：{trend}"
    );
    write!(text, "\n{trend}\n\n{table}")?;
    for leak in report.leaks.iter().take(EXPLAINED) {
        writeln!(text, "\n{}", styled(BOLD, &leak.name))?;
        leak.examples.iter().try_for_each(|mistake| write!(text, "{}", example(l, mistake)))?;
    }
    writeln!(text, "\n{}", styled(DIM, second_opinion(l)))?;
    Ok(text)
}

/// From the least figure to the largest.
fn bars(figures: impl Iterator<Item = f64> + Clone) -> String {
    let (least, most) = (figures.clone().fold(f64::MAX, f64::min), figures.clone().fold(0.0, f64::max));
    figures.map(|figure| BARS[(7.0 * (figure - least) / (most - least).max(1e-9)).round() as usize]).collect()
}

fn example(l: Language, example: &Example) -> String {
    let Example { source: Source { log, game }, seat, at, hand, cost, reason, .. } = example;
    let moment = moves::moment(l, &example.start, example.turn);
    let heading =
        say!(l, "{moment}, {hand}: {cost} points", "{moment} {hand}：{cost}点", "{moment} {hand}：{cost}点");
    let log = if log.starts_with('-') { format!("./{log}") } else { log.clone() };
    let log = output::escaped(shlex::try_quote(&log).unwrap_or_default());
    let game = game.map(|game| format!(" --game {game}")).unwrap_or_default();
    let command = styled(DIM, format_args!("suitwise riichi advise {log}{game} --seat {seat} --at {at}"));
    format!("{heading}\n  {reason}\n  {command}\n")
}
