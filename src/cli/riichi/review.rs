//! `riichi review`

use super::files::{self, Game};
use super::language::LanguageArgs;
use super::weights::WeightsArgs;
use super::{leaks, moves, replay};
use crate::cli::layout::{BOLD, DIM, styled};
use crate::cli::output::{self, Usage};
use crate::riichi::Seat;
use crate::riichi::logs::Log;
use crate::riichi::page::{LeaksPage, Page};
use crate::riichi::review::language::{player_name, round_name, say};
use crate::riichi::review::{Review, Reviewed, Verdict, Whose};
use crate::scoring::Language;
use anyhow::{Context, Result, bail};
use std::fmt::Write;
use std::path::{Path, PathBuf};

/// The best moves that a table shows, beside the one that was played.
const SHOWN: usize = 3;

#[derive(clap::Args)]
pub struct Args {
    /// A log in any format, - for standard input, or a tenhou.net/6 address. Several games, or a folder, give the leaks
    #[arg(value_name = "LOG", required = true)]
    logs: Vec<PathBuf>,
    /// The seat to review, from 0 to 3; seat 0 dealt first [default: the one that the log names, or alone shows]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(..4))]
    seat: Option<u8>,
    /// Review the seat that has this name
    #[arg(long, value_name = "NAME", conflicts_with = "seat")]
    player: Option<String>,
    /// Show every decision of one game that differs, and not only the costliest
    #[arg(long, conflicts_with = "json")]
    all: bool,
    /// Print every decision, or the leaks, as JSON
    #[arg(long)]
    json: bool,
    /// Also write a page, on which the mistakes can be practised; - is standard output
    #[arg(long, value_name = "OUT")]
    html: Option<PathBuf>,
    #[command(flatten)]
    language: LanguageArgs,
    #[command(flatten)]
    weights: WeightsArgs,
    #[command(flatten)]
    which: files::OneGame,
}

impl Args {
    fn whose(&self) -> Whose {
        let seat = self.seat.map(|seat| Whose::Seat(Seat::ALL[usize::from(seat)]));
        self.player.clone().map(Whose::Player).or(seat).unwrap_or(Whose::Own)
    }

    fn prints_page(&self) -> bool {
        self.html.as_deref() == Some(Path::new("-"))
    }

    fn print(&self, json: &impl serde::Serialize, text: impl FnOnce() -> Result<String>) -> Result<()> {
        match (self.prints_page(), self.json) {
            (true, _) => Ok(()),
            (_, true) => output::print_json(json),
            _ => output::print(text()?),
        }
    }
}

pub fn run(args: &Args) -> Result<()> {
    if args.prints_page() && args.json {
        return Err(Usage("--html needs a file: --json has standard output".into()).into());
    }
    if let Some(out) = &args.html {
        args.logs.iter().try_for_each(|log| replay::check_out(log, out))?;
    }
    if args.which.game.is_some() {
        return one_game(args, &args.which.open(&args.logs)?);
    }
    let changes = args.which.rules.changes()?;
    let mut games = leaks::numbered_games(&args.logs, &changes).peekable();
    let first = games.next().expect("an argument gives a game or an error");
    let is_alone = games.peek().is_none();
    let is_one = |game: &Game| game.is_joined || !args.logs[0].is_dir();
    match first {
        (_, Err(error)) if is_alone => Err(error),
        (_, Ok(game)) if is_alone && is_one(&game) => one_game(args, &game.log),
        _ if args.all => Err(Usage("--all goes with one game; pick one with --game N".into()).into()),
        first => {
            let mut page = LeaksPage::new(args.whose(), args.language.lang);
            leaks::count(&mut page, &mut args.weights.expert()?, [first].into_iter().chain(games))?;
            let report = page.report();
            match (report.games, args.whose()) {
                (0, _) if report.absent == 0 => bail!("no log could be reviewed"),
                (0, Whose::Player(name)) => {
                    bail!("no log has a player called {name:?}; `riichi stats` lists them")
                }
                (0, _) => {
                    return Err(Usage(
                        "the logs do not say whose they are; give --player NAME or --seat N".into(),
                    )
                    .into());
                }
                _ => args.html.iter().try_for_each(|out| replay::write_page(&page, out))?,
            }
            args.print(&report, || leaks::text(args.language.language(), &report))
        }
    }
}

fn one_game(args: &Args, log: &Log) -> Result<()> {
    let (name, language) = (files::names(&args.logs), args.language.language());
    let seat = match (&args.whose().seats(log)[..], &args.player) {
        (&[seat], _) => seat,
        ([], Some(player)) => {
            bail!("{name} has no player called {player:?}; it has {:?}", log.seats().of(log.names()))
        }
        ([], None) => {
            let (last, said) = (log.seats().count() - 1, args.seat.is_some());
            let cause = if said { "is a game of three" } else { "does not say whose game it is" };
            return Err(Usage(format!("{name} {cause}; give --seat N, from 0 to {last}")).into());
        }
        _ => return Err(Usage(format!("{name} has that name at several seats; give --seat N")).into()),
    };
    let review = Review::by(&mut args.weights.expert()?, log, seat).with_context(|| name.clone())?;
    files::warn(&name, &review.remarks);
    if let Some(out) = &args.html {
        let page = Page::new(log)?.with_review(&review)?;
        replay::write(args.language.lang.into_iter().fold(page, Page::with_language), &args.logs[0], out)?;
    }
    let review = review.in_language(language);
    args.print(&review, || text(language, &review, args.all))
}

fn text(l: Language, review: &Review, all: bool) -> Result<String> {
    let Review { seat, rating, agreed, mistakes, decisions, .. } = review;
    let (name, count, share) = (review.player.escape_debug(), decisions.len(), 100.0 * review.agreement);
    let close = decisions.iter().filter(|decision| decision.verdict == Verdict::Close).count();
    let named = if review.player.is_empty() {
        String::new()
    } else {
        say!(l, ", {name}", "（{name}）", "（{name}）")
    };
    let mut text = styled(
        BOLD,
        say!(
            l,
            "Seat {seat}{named}: rating {rating:.1}",
            "席{seat}{named}：評点{rating:.1}",
            "座位{seat}{named}：评分{rating:.1}"
        ),
    );
    let counts = say!(
        l,
        "Decisions that agree with expert: {agreed} of {count} ({share:.0} %). Close calls: {close}. Mistakes: {mistakes}.",
        "推奨との一致は{count}回中{agreed}回（{share:.0}%）、僅差{close}回、ミス{mistakes}回。",
        "{count}次选择中有{agreed}次与推荐一致（{share:.0}%），微差{close}次，失误{mistakes}次。"
    );
    let mut rounds = moves::grid(&say!(l, "Round|Rating|Mistakes", "局|評点|ミス", "局|评分|失误"), &[0]);
    for (round, within) in review.rounds.iter().zip(decisions.chunk_by(|a, b| a.deal == b.deal)) {
        rounds.row([
            round_name(l, &within[0].start),
            format!("{:.1}", round.rating),
            round.mistakes.to_string(),
        ]);
    }
    write!(text, "\n{counts}\n\n{rounds}")?;
    let others =
        (0..count).filter(|place| all && !review.costliest.contains(place) && !decisions[*place].agrees);
    for place in review.costliest.iter().copied().chain(others) {
        write!(text, "\n{}", decision(l, review, place))?;
    }
    if !all && close + mistakes > review.costliest.len() {
        writeln!(
            text,
            "\n{}",
            say!(
                l,
                "--all lists every difference.",
                "--all ですべての不一致を表示します。",
                "--all 可列出全部分歧。"
            )
        )?;
    }
    writeln!(text, "\n{}", styled(DIM, leaks::second_opinion(l)))?;
    Ok(text)
}

fn decision(l: Language, review: &Review, place: usize) -> String {
    let decision @ Reviewed { cost, reason, .. } = &review.decisions[place];
    let shown = decision.options.iter().enumerate().filter(|(place, option)| *place < SHOWN || option.actual);
    let table = moves::table(l, shown.map(|(_, option)| option));
    let (moment, kind) = (moves::moment(l, &decision.start, decision.turn), decision.kind.name_in(l));
    let grade =
        decision.grade.map_or_else(|| say!(l, "Close call", "僅差", "微差"), |grade| grade.name_in(l));
    let mut heading = say!(
        l,
        "{moment}. {kind}. {grade}: {cost} points",
        "{moment}　{kind}　{grade}：{cost}点",
        "{moment}　{kind}　{grade}：{cost}点"
    );
    let turns = 1 + review.decisions.iter().filter(|other| other.same_as == Some(place)).count();
    if turns > 1 {
        heading += &say!(
            l,
            ", the worst of {turns} turns in a row",
            "（{turns}巡続いたうちの最大）",
            "（连续{turns}巡中最大的一次）"
        );
    }
    let hand = moves::hand(l, &decision.hand, decision.offered.as_ref(), &decision.dora);
    format!(
        "{}\n{hand}\n{}{reason}\n{table}",
        styled(BOLD, heading),
        context(l, Seat::ALL[review.seat], decision)
    )
}

/// The rivers, melds and scores that the reason depends on, a line each.
fn context(l: Language, own: Seat, Reviewed { why, start, rivers, melds, scores, .. }: &Reviewed) -> String {
    let name = |seat: Seat| player_name(l, start.wind_of(seat));
    let is_named = |&seat: &Seat| {
        why.all().any(|fact| fact.against() == Some(start.wind_of(seat)) || seat == own && fact.needs_river())
    };
    let side = |seat: Seat| {
        let (name, river) = (name(seat), rivers[seat.index()].replace(['_', '^'], ""));
        let line = match seat == own {
            true => say!(l, "Your river {river}", "自分の河 {river}", "自己的牌河 {river}"),
            false => say!(l, "{name}'s river {river}", "{name}の河 {river}", "{name}的牌河 {river}"),
        };
        format!("{line} {}", if seat == own { "" } else { &melds[seat.index()] }).trim_end().to_owned() + "\n"
    };
    let mut text: String = Seat::ALL.into_iter().filter(is_named).map(side).collect();
    if why.all().any(|fact| fact.needs_scores()) {
        let score = |seat: Seat| {
            let name = if seat == own { say!(l, "You", "自分", "自己") } else { name(seat) };
            format!("{name} {}", scores[seat.index()])
        };
        text += &(start.seats().iter().map(score).collect::<Vec<_>>().join("  ") + "\n");
    }
    text
}
