//! Why a call has no answer: the command's message, and what the page needs to say it in its own words.

use serde::Serialize;
use std::error::Error;
use suitwise::query;
use suitwise::riichi::logs::{Fault, ReadError};
use suitwise::riichi::position::PositionError;
use suitwise::scoring::{ScoreError, Wind};
use suitwise::{HandError, ParseError};

#[derive(Serialize)]
pub struct Refusal {
    message: String,
    /// The cause as a name.
    code: &'static str,
    /// The wind, the dealer and the honba of the round in which a log goes wrong.
    round: Option<(Wind, usize, u16)>,
    /// What is wrong there.
    rule: Option<String>,
}

impl<E: Error + 'static> From<E> for Refusal {
    fn from(error: E) -> Self {
        let error: &dyn Error = &error;
        let fault = error.downcast_ref::<Fault>();
        let unread = |error: &ReadError| match error {
            ReadError::Limit(_) => "limit",
            _ => error.unsupported().map_or("unreadable", |kind| kind.name()),
        };
        let code = (error.downcast_ref().map(query::Error::code))
            .or(error.downcast_ref().map(|error: &ParseError| error.kind().into()))
            .or(error.downcast_ref::<HandError>().map(Into::into))
            .or(error.downcast_ref::<ScoreError>().map(Into::into))
            .or(error.downcast_ref().map(PositionError::code))
            .or(error.downcast_ref().map(unread))
            .or(fault.map(|fault| fault.unsupported().map_or("fault", |kind| kind.name())));
        let round =
            fault.and_then(Fault::round).map(|start| (start.wind(), start.dealer().index(), start.honba()));
        let rule = fault.map(|fault| fault.rule().into());
        Self { message: error.to_string(), code: code.unwrap_or("invalid"), round, rule }
    }
}

impl Refusal {
    pub fn saying(message: String) -> Self {
        std::io::Error::other(message).into()
    }
}
