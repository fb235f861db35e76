//! One of our policies at another program's table.

use super::program::Dialect;
use crate::riichi::mjai::{self, Kind, Message, RuleKeys};
use crate::riichi::policy::Policy;
use crate::riichi::{Event, Follower, Rules, Seat, Seats};
use crate::scoring::Rule;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::value::RawValue;

const NO_SEAT: &str = "the bot has no seat: give it one, or an `id` from 0 to 3 in `start_game`";

/// Answers lines of either dialect, each in its own.
pub struct Responder {
    policy: Box<dyn Policy>,
    /// Those of a game whose `start_game` names none.
    rules: Rules,
    /// Whether each `start_game` is to say the seat.
    is_told_seat: bool,
    seat: Seat,
    is_game_over: bool,
    /// Or why the game's rules cannot be played.
    follower: Result<Follower, String>,
    /// That of the last line that could be read.
    dialect: Option<Dialect>,
    /// Whether the open decision has had its answer. A `dora` may come between the answer and its echo.
    has_answered: bool,
}

/// What comes of a line.
#[derive(Default)]
pub struct Response {
    /// The line to send back, if one is due.
    pub answer: Option<String>,
    /// What was wrong with the line.
    pub fault: Option<String>,
}

/// The fields that are no part of an event.
#[derive(Deserialize)]
struct Extras {
    can_act: Option<bool>,
    id: Option<serde_json::Value>,
}

impl Responder {
    /// The rules hold until a `start_game` gives others. Without a seat, it takes the `id` of each `start_game`.
    pub fn new(policy: Box<dyn Policy>, rules: Rules, seat: impl Into<Option<Seat>>) -> Self {
        let seat = seat.into();
        Self {
            policy,
            rules,
            is_told_seat: seat.is_none(),
            seat: seat.unwrap_or_default(),
            is_game_over: false,
            follower: seat.map(|seat| Follower::new(rules, seat)).ok_or_else(|| NO_SEAT.into()),
            dialect: None,
            has_answered: false,
        }
    }

    /// Whether the last event was `end_game`.
    pub const fn is_game_over(&self) -> bool {
        self.is_game_over
    }

    /// Reads one line, in either dialect.
    pub fn respond(&mut self, line: &str) -> Response {
        let parsed = match line.starts_with('[') {
            true => serde_json::from_str(line).map(|events| (Dialect::Arrays, events)),
            false => serde_json::from_str(line).map(|event| (Dialect::Mortal, vec![event])),
        };
        let (dialect, events): (_, Vec<&RawValue>) = match parsed {
            Ok(parsed) if line.starts_with(['[', '{']) => parsed,
            Ok(_) => return self.refuse(line, "expected an MJAI event, or an array of them".into()),
            Err(error) => return self.refuse(line, format!("this is no JSON: {error}")),
        };
        self.dialect = Some(dialect);

        // A deal makes a fresh start, so a fault before it does not spoil the answer.
        let (mut fault, mut is_sound, mut can_act) = (None, true, true);
        for event in events {
            match self.follow(event.get()) {
                Ok((event, asked)) => {
                    (is_sound, can_act) = (is_sound || matches!(event, Event::StartRound(_)), asked)
                }
                Err(reason) => (fault, is_sound) = (fault.or(Some(reason)), false),
            }
        }
        let is_asked = can_act && (dialect == Dialect::Arrays || !self.has_answered);
        match (fault, if is_sound && is_asked { self.choose() } else { Ok(None) }) {
            (Some(reason), _) if !is_sound => self.refuse(line, reason),
            (_, Err(reason)) => self.refuse(line, reason),
            (fault, Ok(answer)) => {
                let nothing = || (dialect == Dialect::Arrays).then(|| r#"{"type":"none"}"#.into());
                Response { answer: answer.or_else(nothing), fault }
            }
        }
    }

    /// For a line that cannot be acted on. Where every line must be answered, the answer is a `none` with the reason.
    pub fn refuse(&self, line: &str, reason: String) -> Response {
        let dialect =
            self.dialect.unwrap_or(if line.starts_with('{') { Dialect::Mortal } else { Dialect::Arrays });
        let answer = format!(r#"{{"type":"none","error":{}}}"#, serde_json::Value::from(&*reason));
        Response { answer: (dialect == Dialect::Arrays).then_some(answer), fault: Some(reason) }
    }

    /// Gives the event, and whether the table lets the seat act on it.
    fn follow(&mut self, text: &str) -> Result<(Event, bool), String> {
        if !text.starts_with('{') {
            return Err("an event must be a JSON object".into());
        }
        let (message, extras): (Message, Extras) = (parsed(text)?, parsed(text)?);
        self.is_game_over = message.kind == Kind::EndGame;
        if message.kind == Kind::StartGame {
            let told = extras.id.and_then(|id| Seat::new(id.as_u64()?.try_into().ok()?));
            let seat = if self.is_told_seat { told.ok_or_else(|| NO_SEAT.to_owned()) } else { Ok(self.seat) };
            let rules = self
                .rules_of(text)
                .map_err(|reason| format!("cannot play by the rules of `start_game`: {reason}"));
            self.seat = *seat.as_ref().unwrap_or(&self.seat);
            self.follower = seat.and_then(|seat| Ok(Follower::new(rules?, seat)));
        }
        let follower = self.follower.as_mut().map_err(|reason| reason.clone())?;
        let first = follower.rules().first_round();
        let seats = if message.has_an_empty_seat() { Seats::Three } else { first.seats() };
        let scores = seats.of(follower.view().map_or(first.scores(), |view| view.table().scores()));
        let event = message.event(scores).map_err(|error| error.to_string())?.seen_by(self.seat);
        follower.follow(&event).map_err(|error| format!("{text:.200} does not follow: {error}"))?;
        self.has_answered &= matches!(event, Event::Dora { .. });
        if self.policy.observes() {
            self.policy.observe(self.seat, &event).map_err(|error| error.to_string())?;
        }
        Ok((event, extras.can_act.unwrap_or(true)))
    }

    fn rules_of(&self, start_game: &str) -> Result<Rules, String> {
        let keys: RuleKeys = parsed(start_game)?;
        let rules = keys.apply_to(self.rules).map_err(|error| error.to_string())?;
        let has_reds = keys.aka_flag.unwrap_or(rules.red_fives());
        Ok(rules.with_scoring(rules.scoring().with(Rule::RedFives, has_reds)))
    }

    fn choose(&mut self) -> Result<Option<String>, String> {
        let follower = self.follower.as_ref().ok();
        let Some((view, choices)) = follower.and_then(|follower| follower.view().zip(follower.choices()))
        else {
            return Ok(None);
        };
        let action = self.policy.choose(&view, &choices).map_err(|error| error.to_string())?;
        self.has_answered = true;
        Ok(Some(serde_json::to_string(&mjai::answer(&view, action)).expect("answers serialise")))
    }
}

fn parsed<T: DeserializeOwned>(text: &str) -> Result<T, String> {
    serde_json::from_str(text).map_err(|error| format!("{:.200}", error.to_string()))
}
