//! Rounds, seats and scores as people write them.

use super::error::PositionError;
use crate::riichi::game::{BySeat, RuleChanges, Rules, STICK, Seat, Start};
use crate::scoring::Wind;
use serde::Deserialize;
use std::collections::BTreeMap;

const MOST_COUNTERS: u16 = 999;

/// A seat's number from 0 to 3, where seat 0 dealt first, or its wind in this round.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(untagged, expecting = "a seat is a number from 0 to 3, or a wind")]
pub enum SeatName {
    /// The number.
    Number(usize),
    /// The wind, or the number as text.
    Text(String),
}

/// Some or all of the scores.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(untagged, expecting = "scores are a whole number for each seat, or whole numbers by seat")]
pub enum Scores {
    /// From seat 0 on.
    All(BySeat<i32>),
    /// By the seats' names. The others share the rest of the table's points.
    BySeat(BTreeMap<String, i32>),
}

/// Where a game stands, and who asks. Any part may be left out.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Setting {
    /// A preset, or changes to Tenhou's rules.
    pub rules: Option<RuleChanges>,
    /// As `E1`, `South 4` or `南4局`; in a description, East 1 by default.
    pub round: Option<String>,
    /// The repeat counters.
    pub honba: u16,
    /// The riichi sticks that earlier rounds left.
    pub sticks: u16,
    /// Who asks; the south seat by default.
    pub seat: Option<SeatName>,
    /// The scores now. By default all are level.
    pub scores: Option<Scores>,
}

impl Setting {
    /// The rules, the round with its scores, and the seat. Here the round is the last of the south by default.
    pub fn read(&self) -> Result<(Rules, Start, Seat), PositionError> {
        let rules = self.read_rules()?;
        let start = self.read_round(&format!("S{}", rules.seats().count()))?;
        let scores = self.read_scores(&rules, &start, [false; 4])?;
        Ok((rules, start.with_scores(scores), self.read_seat(&start)?))
    }

    pub(super) fn read_rules(&self) -> Result<Rules, PositionError> {
        self.rules
            .as_ref()
            .map_or(Ok(Rules::DEFAULT), |changes| changes.apply_to(Rules::DEFAULT))
            .map_err(PositionError::new)
    }

    pub(super) fn read_round(&self, usual: &str) -> Result<Start, PositionError> {
        let text = self.round.as_deref().unwrap_or(usual);
        let plain = text.trim().trim_end_matches('局');
        let (wind, number) =
            plain.split_at(plain.find(|letter: char| letter.is_ascii_digit()).unwrap_or(plain.len()));
        let dealer = if number.is_empty() {
            Some(0)
        } else {
            number.parse::<usize>().ok().and_then(|it| it.checked_sub(1))
        };
        let seats = self.read_rules()?.seats();
        let Some((wind, dealer)) = Wind::from_name(wind.trim_end_matches('-'))
            .zip(dealer.and_then(Seat::new).filter(|&seat| seats.has(seat)))
        else {
            return Err(PositionError::new(format_args!(
                "the round is {text:.20?}; expected one such as E1 or S{}",
                seats.count()
            )));
        };
        if self.honba.max(self.sticks) > MOST_COUNTERS {
            return Err(PositionError::new(format_args!("honba and sticks are at most {MOST_COUNTERS}")));
        }
        Ok(Start::new(wind, dealer).with_seats(seats).with_honba(self.honba).with_sticks(self.sticks))
    }

    pub(super) fn read_seat(&self, start: &Start) -> Result<Seat, PositionError> {
        self.seat.as_ref().map_or(Ok(start.seats().next(start.dealer())), |name| name.read(start))
    }

    /// The scores before the sticks of this round were `paid`.
    pub(super) fn read_scores(
        &self,
        rules: &Rules,
        start: &Start,
        paid: [bool; 4],
    ) -> Result<[i32; 4], PositionError> {
        let mut known = Seat::ALL.map(|seat| (!rules.seats().has(seat)).then_some(0));
        match &self.scores {
            None => return Ok(rules.first_round().scores()),
            Some(Scores::All(scores)) if scores.seats() != rules.seats() => {
                let (given, seats) = (scores.seats(), rules.seats());
                return Err(PositionError::new(format_args!("there are {given} scores for {seats} players")));
            }
            Some(Scores::All(scores)) => known = scores.map(Some),
            Some(Scores::BySeat(scores)) => {
                for (name, &score) in scores {
                    known[read_seat(name, start)?.index()] = Some(score);
                }
            }
        }
        if let Some(score) =
            known.iter().flatten().find(|score| **score % 100 != 0 || score.unsigned_abs() > 10_000_000)
        {
            let expected = "expected whole hundreds of points, such as 25000, within ten million";
            return Err(PositionError::new(format_args!("a score is {score}; {expected}")));
        }
        let known: [Option<i32>; 4] =
            std::array::from_fn(|seat| Some(known[seat]? + STICK * i32::from(paid[seat])));
        let rest = rules.first_round().points()
            - STICK * i32::from(start.sticks())
            - known.iter().flatten().sum::<i32>();
        let unknown = known.iter().filter(|score| score.is_none()).count().max(1) as i32;
        Ok(known.map(|score| score.unwrap_or(rest / unknown / 100 * 100)))
    }
}

impl SeatName {
    pub(super) fn read(&self, start: &Start) -> Result<Seat, PositionError> {
        match self {
            Self::Number(number) => read_seat(&number.to_string(), start),
            Self::Text(text) => read_seat(text, start),
        }
    }
}

pub(super) fn read_seat(name: &str, start: &Start) -> Result<Seat, PositionError> {
    let by_wind = Wind::from_name(name)
        .and_then(|wind| Seat::ALL.into_iter().find(|&seat| start.wind_of(seat) == wind));
    let seat = by_wind.or_else(|| Seat::new(name.trim().parse().ok()?));
    seat.filter(|&seat| start.seats().has(seat)).ok_or_else(|| {
        let expected = match start.seats().is_three() {
            true => "0 to 2, or east, south or west",
            false => "0 to 3, or east, south, west or north",
        };
        PositionError::new(format_args!("a seat is {name:.20?}; expected {expected}"))
    })
}
