//! A player's leaks. The logs come one by one, and are reviewed a few games to a call, so that a page can show progress.

use crate::logs::{Lang, seat_of};
use crate::refusal::Refusal;
use crate::{Result, json};
use serde::Deserialize;
use serde_json::{Value, json};
use std::cell::RefCell;
use std::collections::VecDeque;
use suitwise::riichi::RuleChanges;
use suitwise::riichi::logs::Log;
use suitwise::riichi::page::LeaksPage;
use suitwise::riichi::policy::Expert;
use suitwise::riichi::review::{Source, Whose};

const GAMES_A_CALL: usize = 4;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Options {
    player: Option<String>,
    seat: Option<Value>,
    rules: Option<RuleChanges>,
    #[serde(default)]
    lang: Lang,
}

struct Run {
    page: LeaksPage,
    changes: RuleChanges,
    waiting: VecDeque<(Source, Log)>,
}

thread_local! {
    static RUN: RefCell<Option<Run>> = const { RefCell::new(None) };
}

fn with_run(work: impl FnOnce(&mut Run) -> Result<String>) -> Result<String> {
    let lost = || Refusal::saying("the engine was started anew, and has lost the games so far".into());
    RUN.with_borrow_mut(|run| work(run.as_mut().ok_or_else(lost)?))
}

pub fn begin(options: &str) -> Result<String> {
    let Options { player, seat, rules, lang } = serde_json::from_value(serde_json::from_str(options)?)?;
    let whose = match (player, seat) {
        (Some(_), Some(_)) => {
            return Err(Refusal::saying("give \"player\" or \"seat\", and not both".into()));
        }
        (Some(name), _) => Whose::Player(name),
        (_, Some(seat)) => Whose::Seat(seat_of(&seat)?),
        _ => Whose::Own,
    };
    let page = LeaksPage::new(whose, lang.read()?);
    RUN.set(Some(Run { page, changes: rules.unwrap_or_default(), waiting: VecDeque::new() }));
    Ok(String::new())
}

pub fn open(name: &str, bytes: &[u8]) -> Result<String> {
    with_run(|run| {
        let logs = Log::read_all(bytes)?;
        let has_several = logs.len() > 1;
        let numbered = |(game, log): (usize, Log)| {
            Ok((
                Source { log: name.into(), game: has_several.then_some(game) },
                log.with_rules(&run.changes)?,
            ))
        };
        run.waiting = (1..).zip(logs).map(numbered).collect::<Result<_>>()?;
        Ok(String::new())
    })
}

/// Says how many games it took and how many wait, and for each with a fault or a remark what that is.
pub fn step() -> Result<String> {
    with_run(|run| {
        let (taken, mut notes) = (run.waiting.len().min(GAMES_A_CALL), Vec::new());
        for (source, log) in run.waiting.drain(..taken) {
            let note =
                |text: String, left_out| json!({"game": source.game, "text": text, "left_out": left_out});
            match run.page.add(&mut Expert::new(), &log, &source) {
                Ok(remarks) => notes.extend(remarks.into_iter().map(|remark| note(remark.text, false))),
                Err(fault) => notes.push(note(fault.to_string(), true)),
            }
        }
        json(&json!({"taken": taken, "waiting": run.waiting.len(), "notes": notes}))
    })
}

pub fn finish(as_page: bool) -> Result<String> {
    with_run(|run| match run.page.report() {
        report if report.games == 0 => Err(Refusal::saying("no log has a game of that player".into())),
        _ if as_page => Ok(run.page.to_string()),
        report => json(&report),
    })
}
