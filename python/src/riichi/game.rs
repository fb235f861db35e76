//! One game that Python steps by hand, in all four seats.

use super::log::Log;
use super::sight;
use crate::convert::{at, invalid, json, strings};
use numpy::PyArray1;
use pyo3::prelude::*;
use suitwise::encoding::riichi as encoding;
use suitwise::riichi::position::Origin;
use suitwise::riichi::{self, BySeat, Choices, Decision, Event, Rules, Seat, Start, View, Wall, bot, mjai};
use suitwise::scoring::Wind;
use suitwise::stepping::{BuiltIn, decode};
use suitwise::{ParseError, Piece, parse_pieces};

/// What `suitwise.riichi.Game` is built on.
#[pyclass(module = "suitwise._native", name = "BaseGame")]
#[derive(Clone)]
pub struct Game {
    game: riichi::Game,
    number: u64,
    events: Vec<Event>,
    /// Whether the events begin with a deal.
    has_history: bool,
}

/// The round's number, honba, sticks and the scores. Python has checked their ranges.
type Standing = (usize, u16, u16, Option<Vec<i32>>);

fn read_pieces(names: &Bound<'_, PyAny>) -> PyResult<Vec<Piece>> {
    let mut pieces = Vec::new();
    let keep = |piece, _| {
        pieces.push(piece);
        Ok::<_, ParseError>(())
    };
    let text = strings(names)?.join(" ");
    if !text.is_empty() {
        parse_pieces(&text, None, keep).map_err(invalid)?;
    }
    Ok(pieces)
}

fn by_seat<T: Default>(values: Vec<T>, rules: Rules) -> PyResult<[T; 4]> {
    let values = BySeat::collect(values).filter(|values| values.seats() == rules.seats());
    values.map(BySeat::into_array).ok_or_else(|| invalid(format!("expected {}, by seat", rules.seats())))
}

/// A first round with these hands, by seat.
pub fn with_hands(rules: Rules, start: Start, hands: &Bound<'_, PyAny>) -> PyResult<Origin> {
    let read = |hand: PyResult<Bound<'_, PyAny>>| read_pieces(&hand?);
    let origin = || {
        let hands = hands.try_iter()?.map(read).collect::<PyResult<Vec<_>>>()?;
        Origin::with_hands(rules, start, by_seat(hands, rules)?).map_err(invalid)
    };
    origin().map_err(|error| at(hands.py(), "hands", error))
}

/// Each legal action's number, its words and its MJAI answer, as JSON.
pub fn legal(view: &View<'_>, choices: Option<Choices>) -> PyResult<String> {
    let Some(choices) = choices else { return Ok("[]".into()) };
    let describe = |action| (encoding::encode(action, view, &choices), action, mjai::answer(view, action));
    let mut all: Vec<_> = choices.iter().map(describe).map(|(a, b, c)| (a, b.to_string(), c)).collect();
    all.sort_by_key(|action| action.0);
    json(&all)
}

/// The number of the legal action that an MJAI answer names.
pub fn number_of(answer: &str, view: &View<'_>, choices: &Choices) -> PyResult<usize> {
    let refusal = |reason| invalid(format!("action is not legal for seat {}: {reason}", view.seat()));
    Ok(encoding::encode(bot::action_of(answer, view, choices).map_err(refusal)?, view, choices))
}

pub fn no_history() -> PyErr {
    invalid("a game from a position without a log has no log of its own")
}

#[pymethods]
impl Game {
    #[new]
    #[pyo3(signature = (rules, seed, number, wall, standing, hands=None))]
    fn new(
        #[pyo3(from_py_with = super::rules)] rules: Rules,
        seed: u64,
        number: u64,
        wall: Option<&Bound<'_, PyAny>>,
        standing: Standing,
        hands: Option<&Bound<'_, PyAny>>,
    ) -> PyResult<Self> {
        let (round, honba, sticks, scores) = standing;
        if !rules.seats().has(Seat::ALL[round % 4]) {
            return Err(invalid(format!("round is {round}; three players skip 3, 7, 11 and 15")));
        }
        let scores = scores.map(|scores| by_seat(scores, rules)).transpose()?;
        let start = Start::new(Wind::ALL[round / 4], Seat::ALL[round % 4]);
        let start = start
            .with_honba(honba)
            .with_sticks(sticks)
            .with_scores(scores.unwrap_or(rules.first_round().scores()));
        if let Some(hands) = hands {
            return Ok(Self::of(&with_hands(rules, start, hands)?, seed, number));
        }
        let read_wall = |wall| match Wall::new(&read_pieces(wall)?).map_err(invalid)? {
            wall if wall.seats() == rules.seats() => Ok(wall),
            wall => Err(invalid(format!(
                "it is for {} players, and the game for {}",
                wall.seats(),
                rules.seats()
            ))),
        };
        let wall = match wall {
            Some(wall) => read_wall(wall).map_err(|error| at(wall.py(), "wall", error))?,
            None => *riichi::Game::new(rules, seed, number).round().wall(),
        };
        let game = riichi::Game::from_wall(rules, start, &wall, seed, number);
        Ok(Self { events: game.events().into(), game, number, has_history: true })
    }

    fn copy(&self) -> Self {
        self.clone()
    }

    fn seat(&self) -> Option<usize> {
        self.game.decision().map(|decision| decision.seat.index())
    }

    fn scores(&self) -> Vec<i32> {
        self.seated(self.game.scores())
    }

    fn places(&self) -> Option<Vec<u32>> {
        self.game.standings().map(|standings| self.seated(standings.places().map(u32::from)))
    }

    fn results(&self) -> Option<Vec<i32>> {
        self.game.standings().map(|standings| self.seated(standings.results()))
    }

    fn hand(&self, seat: usize) -> String {
        self.game.view(Seat::ALL[seat]).hand().to_string()
    }

    fn legal(&self) -> PyResult<String> {
        let decision = self.game.decision();
        legal(&self.game.view(decision.map_or(Seat::ALL[0], |it| it.seat)), decision.map(|it| it.choices))
    }

    fn number_of(&self, answer: &str) -> PyResult<usize> {
        let Decision { seat, choices, .. } = self.decision()?;
        number_of(answer, &self.game.view(seat), &choices)
    }

    fn ask(&self, policy: &str) -> PyResult<usize> {
        Ok(policy.parse::<BuiltIn>().map_err(invalid)?.choose(&self.game, &self.decision()?).1)
    }

    /// Returns the place of the first new event.
    fn step(&mut self, number: usize) -> PyResult<usize> {
        let (seat, known) = (self.decision()?.seat, self.events.len());
        let refusal = || invalid(format!("action {number} is not legal for seat {seat} now"));
        let action = decode(&self.game, number).ok_or_else(refusal)?;
        self.events.extend_from_slice(self.game.apply(action).map_err(invalid)?);
        Ok(known)
    }

    /// The events from a place on, as one seat sees them or with nothing hidden. They are lines of MJAI.
    fn events(&self, start: usize, seat: Option<usize>) -> PyResult<String> {
        let line = |event: &Event| {
            let seen = seat.map_or(*event, |seat| event.seen_by(Seat::ALL[seat]));
            super::log::line(&seen, self.game.round().table().rules())
        };
        self.events[start..].iter().map(line).collect()
    }

    fn observe<'py>(&self, py: Python<'py>, seat: usize) -> Bound<'py, PyArray1<i8>> {
        let (seat, mut row) = (Seat::ALL[seat], [0; encoding::WIDTH]);
        let choices = self.game.decision().filter(|decision| decision.seat == seat).map(|it| it.choices);
        encoding::write(&self.game.view(seat), choices.as_ref(), &mut row);
        PyArray1::from_slice(py, &row)
    }

    fn has_history(&self) -> bool {
        self.has_history
    }

    fn log(&self) -> PyResult<Log> {
        let log = || Log::played([""; 4], self.game.round().table().rules(), self.events.clone());
        self.has_history.then(log).ok_or_else(no_history)
    }

    fn describe(&self) -> String {
        let seat = self.game.decision().map_or(Seat::ALL[0], |decision| decision.seat);
        sight::describe(&self.game, self.number, seat, None)
    }
}

impl Game {
    pub fn of(origin: &Origin, seed: u64, number: u64) -> Self {
        let (game, events) = (origin.game(seed, number), origin.events(seed, number));
        Self {
            has_history: events.is_some(),
            events: events.unwrap_or_else(|| game.events().into()),
            game,
            number,
        }
    }

    fn seated<T>(&self, values: [T; 4]) -> Vec<T> {
        values.into_iter().take(self.game.seats().count()).collect()
    }

    fn decision(&self) -> PyResult<Decision> {
        self.game.decision().ok_or_else(|| invalid("the game is over"))
    }
}
