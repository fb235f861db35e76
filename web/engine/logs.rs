//! Logs and their reviews.

use crate::refusal::Refusal;
use crate::{Result, json};
use serde::Deserialize;
use serde_json::{Value, json};
use suitwise::riichi::logs::{Log, ReadError};
use suitwise::riichi::page::Page;
use suitwise::riichi::review::Review;
use suitwise::riichi::{RuleChanges, Rules, Seat};
use suitwise::scoring::Language;

/// The options of `riichi check`, `convert` and `review`, and which game of a file to take.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Options {
    #[serde(default)]
    seat: Value,
    game: Option<Value>,
    rules: Option<RuleChanges>,
    length: Option<Value>,
    title: Option<String>,
    to: Option<String>,
    #[serde(default)]
    lang: Lang,
}

/// The key `lang`.
#[derive(Default, Deserialize)]
pub struct Lang(pub Option<String>);

impl Lang {
    pub fn read(&self) -> Result<Option<Language>> {
        let unknown = |name: &str| Refusal::saying(format!("\"lang\" is {name:.60?}; expected en, ja or zh"));
        self.0.as_deref().map(|name| Language::from_name(name).ok_or_else(|| unknown(name))).transpose()
    }
}

pub fn players(bytes: &[u8]) -> Result<String> {
    let players = |log: &Log| json!({"names": log.seats().of(log.names()), "shown": log.seats().of(Seat::ALL.map(|seat| log.shows(seat))), "seat": log.seat().map(Seat::index)});
    json(&Log::read_all(bytes)?.iter().map(players).collect::<Vec<_>>())
}

/// A fault is an answer, with its `message`.
pub fn check(options: &str, bytes: &[u8]) -> Result<String> {
    let (mut answer, verdict) = match Options::read(options)?.log(bytes)?.check() {
        Ok(checked) => (json!(checked), "ok"),
        Err(fault) => {
            let mut answer = json!(fault);
            answer["message"] = fault.to_string().into();
            (answer, if fault.unsupported().is_some() { "unsupported" } else { "fault" })
        }
    };
    answer["verdict"] = verdict.into();
    json(&answer)
}

pub fn convert(options: &str, bytes: &[u8]) -> Result<String> {
    let options = Options::read(options)?;
    let log = options.log(bytes)?;
    let text = match options.to.as_deref() {
        Some("mjai") => log.to_mjai(),
        Some("tenhou") => log.to_tenhou()?,
        Some("addresses") => log.to_addresses()?.join("\n") + "\n",
        _ => return Err(Refusal::saying("\"to\" must be mjai, tenhou or addresses".into())),
    };
    json(&json!({"warning": log.conversion_warning(&text), "text": text}))
}

/// Every rule, from a preset's name or the text of a file.
pub fn rules(text: &str) -> Result<String> {
    json(&RuleChanges::from_file(text)?.apply_to(Rules::DEFAULT)?)
}

pub fn review(options: &str, bytes: &[u8]) -> Result<String> {
    let options = Options::read(options)?;
    json(&options.lang.read()?.into_iter().fold(options.review(bytes)?.1, Review::in_language))
}

pub fn review_page(options: &str, bytes: &[u8]) -> Result<String> {
    let options = Options::read(options)?;
    let (log, review) = options.review(bytes)?;
    let page =
        options.lang.read()?.into_iter().fold(Page::new(&log)?.with_review(&review)?, Page::with_language);
    Ok(options.title.iter().fold(page, |page, title| page.with_title(title)).to_string())
}

impl Options {
    /// Goes through a value, so that a message names no line or column of a text that the caller never saw.
    fn read(text: &str) -> Result<Self> {
        Ok(serde_json::from_value(serde_json::from_str(text)?)?)
    }

    fn log(&self, bytes: &[u8]) -> Result<Log> {
        let mut logs = Log::read_all(bytes)?;
        let game = match (&self.game, logs.len()) {
            (Some(game), games) => place("game", game, games)?,
            (None, 1) => 0,
            (None, games) => {
                return Err(Refusal::saying(format!("{}; give \"game\"", ReadError::SeveralGames(games))));
            }
        };
        let changes = self.rules.clone().unwrap_or_default();
        let changes =
            self.length.iter().fold(changes, |changes, length| changes.with("length", length.clone()));
        Ok(logs.swap_remove(game).with_rules(&changes)?)
    }

    fn review(&self, bytes: &[u8]) -> Result<(Log, Review)> {
        let log = self.log(bytes)?;
        let seat = match log.seat().filter(|_| self.seat.is_null()) {
            Some(own) => own,
            None => seat_of(&self.seat)?,
        };
        let review = Review::of(&log, seat)?;
        Ok((log, review))
    }
}

pub fn seat_of(value: &Value) -> Result<Seat> {
    Ok(Seat::ALL[place("seat", value, Seat::ALL.len())?])
}

fn place(key: &str, value: &Value, count: usize) -> Result<usize> {
    let place = value.as_u64().filter(|&place| place < count as u64);
    let found = if value.is_null() { "missing".into() } else { value.to_string() };
    let refusal = || format!("{key:?} is {found:.60}; expected a whole number from 0 to {}", count - 1);
    Ok(place.ok_or_else(|| Refusal::saying(refusal()))? as usize)
}
