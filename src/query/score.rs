//! What a hand is worth.

use super::error::{Error, ErrorKind};
use super::keys::{Keys, Question};
use super::request::Request;
use crate::scoring::serialize::Scored;
use crate::scoring::{self, Circumstances, Language, Rules, Score, ScoreError, Settlement, Wind};
use crate::{Hand, Piece};
use alloc::vec::Vec;
use serde::{Serialize, Serializer};

/// The answer to [`score`]. It prints as the command's explanation, or as the reason for no score.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ScoreAnswer {
    /// Without the winning tile.
    pub(super) hand: Hand,
    pub(super) win: Piece,
    pub(super) circumstances: Circumstances,
    pub(super) rules: Rules,
    pub(super) language: Option<Language>,
    result: Result<Score, ScoreError>,
}

impl ScoreAnswer {
    /// The score, or [`ScoreError::NoYaku`] or [`ScoreError::NotWinning`].
    pub const fn result(&self) -> Result<Score, ScoreError> {
        self.result
    }

    /// Who pays what: `liable`, `discarder` or a seat's wind, with the points. Empty without a score.
    pub fn debts(&self) -> Vec<(&'static str, i32)> {
        let Ok(score) = &self.result else { return Vec::new() };
        let settlement = Settlement::of(&self.circumstances);
        let who = |seat: Wind| match Some(seat) {
            seat if seat == settlement.liable => "liable",
            seat if seat == settlement.discarder => "discarder",
            _ => seat.name(),
        };
        let changes = Wind::ALL.iter().zip(settlement.changes(score, self.rules));
        changes.filter(|&(_, change)| change < 0).map(|(&seat, change)| (who(seat), -change)).collect()
    }
}

impl Serialize for ScoreAnswer {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Scored::new(self.result, self.language).serialize(serializer)
    }
}

/// Answers `suitwise score`. The request needs `hand`, and the winning tile as `win` or after a `+`.
pub fn score(request: &Request) -> Result<ScoreAnswer, Error> {
    let keys = Keys::read(request, Question::Score)?;
    let (mut hand, added) = keys.held()?;
    let advice = "; name the winning tile, or end the hand with it after a +";
    let mut win =
        keys.one_tile("win", [keys.win, added])?.ok_or_else(|| keys.dialect.missing("win", advice))?;
    if hand.size() + 3 * hand.melds().len() == 14 {
        let reason = "the hand has 14 tiles, so the winning one must be among its concealed ones";
        win = hand
            .discard(win)
            .map_err(|_| keys.dialect.invalid("win", format_args!("no {win} is held; {reason}")))?;
    }
    let circumstances = keys.circumstances()?.with_three_player(hand.variant().three_player());
    let (rules, language) = (keys.scoring(), keys.lang);
    match scoring::score(&hand, win, &circumstances, rules) {
        Err(error) if error.answer().is_none() => {
            Err(Error::of(ErrorKind::ImpossibleWin, error).coded(error))
        }
        result => Ok(ScoreAnswer { hand, win, circumstances, rules, language, result }),
    }
}
