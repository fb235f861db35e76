//! Another program's bot in one of our seats.

use super::failure::{Failure, Fault, LastWords, Quoted};
use super::process::{Heard, Process};
use super::program::{Dialect, Program};
use super::{IllegalAnswer, answer};
use crate::riichi::policy::{Policy, PolicyError};
use crate::riichi::simulation::Player;
use crate::riichi::{Action, Choices, Event, Seat, View, mjai};
use serde::Serialize;
use std::sync::Arc;
use std::time::{Duration, Instant};

/// How often a wait for an answer looks whether it is in vain.
const BETWEEN_LOOKS: Duration = Duration::from_millis(50);

/// It stays in one seat, since the seat is an argument of its process.
pub(super) struct SeatedBot {
    program: Arc<Program>,
    process: Option<Process>,
    /// The events since the last line.
    unsent: Vec<Event>,
    /// Whether the process has finished a game, and has given no answer since.
    is_between_games: bool,
}

/// An event with the fields that only a bot is sent.
#[derive(Serialize)]
struct Sent<E> {
    #[serde(flatten)]
    event: E,
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    can_act: Option<bool>,
}

impl Program {
    /// Each thread starts a process for each seat that the player takes, and keeps it until the run ends.
    pub fn player(self, name: &str) -> Player {
        let program = Arc::new(self);
        Player::lasting(name, move || Box::new(SeatedBot::new(Arc::clone(&program))))
    }
}

impl SeatedBot {
    pub(super) const fn new(program: Arc<Program>) -> Self {
        Self { program, process: None, unsent: Vec::new(), is_between_games: false }
    }

    /// The unsent events as the dialect lays them out. `asks` is whether the seat must act after the last.
    fn lines(&self, seat: Seat, asks: bool) -> serde_json::Result<Vec<u8>> {
        let mut texts = Vec::new();
        for (place, event) in self.unsent.iter().enumerate() {
            // This keeps Mortal silent where its own rules would let it act, and ours do not.
            let is_asked = asks && place + 1 == self.unsent.len();
            let can_act = (self.program.dialect == Dialect::Mortal && !is_asked).then_some(false);
            texts.push(match event {
                Event::StartGame => {
                    let event = mjai::start_game(["0", "1", "2", "3"], self.program.rules);
                    serde_json::to_string(&Sent { event, id: Some(seat.index()), can_act })?
                }
                event => serde_json::to_string(&Sent { event, id: None, can_act })?,
            });
        }
        Ok(match self.program.dialect {
            Dialect::Arrays => format!("[{}]\n", texts.join(",")),
            Dialect::Mortal => texts.join("\n") + "\n",
        }
        .into_bytes())
    }

    /// Sends the unsent events, and gives the answer if the dialect has one.
    fn exchange(&mut self, seat: Seat, asks: bool) -> Result<Option<String>, Failure> {
        let mut answer = self.try_exchange(seat, asks);
        // Mortal's dialect has no answer to `end_game`, and a bot may take it for the end of its work.
        if self.is_between_games && matches!(answer, Err(Fault::Exited(status)) if status.success()) {
            self.process = None;
            answer = self.try_exchange(seat, asks);
        }
        self.is_between_games = self.program.dialect == Dialect::Mortal && !asks;
        self.unsent.clear();
        answer.map_err(|fault| {
            let last_words = self.process.take().map(Process::into_last_words).unwrap_or_default();
            Failure { fault, last_words }
        })
    }

    fn try_exchange(&mut self, seat: Seat, asks: bool) -> Result<Option<String>, Fault> {
        let (program, lines) = (&self.program, self.lines(seat, asks).expect("events serialise"));
        let process = match &mut self.process {
            Some(process) => {
                if let Some(heard) = process.hear(Duration::ZERO) {
                    return Err(line_of(heard, process).map_or_else(|fault| fault, Fault::Unasked));
                }
                process
            }
            none => none.insert(Process::start(&program.words, seat.to_string()).map_err(|cause| {
                Fault::NotStarted { program: program.words[0].to_string_lossy().into(), cause }
            })?),
        };
        process.say(lines);
        if !asks && program.dialect == Dialect::Mortal {
            return Ok(None);
        }
        let line = line_of(wait(process, program)?, process)?;
        if answer::is_mjai(&line) { Ok(Some(line)) } else { Err(Fault::Babbled(line)) }
    }
}

fn wait(process: &mut Process, program: &Program) -> Result<Heard, Fault> {
    let started = Instant::now();
    while !(program.is_dismissed)() {
        let left = program.timeout.checked_sub(started.elapsed()).ok_or(Fault::TimedOut(program.timeout))?;
        if let Some(heard) = process.hear(left.min(BETWEEN_LOOKS)) {
            return Ok(heard);
        }
        if process.has_exited() {
            return Ok(process.hear(BETWEEN_LOOKS).unwrap_or(Heard::End));
        }
    }
    Err(Fault::Dismissed)
}

fn line_of(heard: Heard, process: &mut Process) -> Result<String, Fault> {
    match heard {
        Heard::Line(line) => Ok(line),
        Heard::Flood => Err(Fault::Flooded),
        Heard::End => Err(process.let_leave().map_or(Fault::ClosedOutput, Fault::Exited)),
    }
}

impl Policy for SeatedBot {
    fn choose(&mut self, view: &View<'_>, choices: &Choices) -> Result<Action, PolicyError> {
        // Mortal knows only Tenhou's wins, and is silent where it sees no move. To pass would leave it in a furiten
        // that it does not know of.
        if self.program.dialect == Dialect::Mortal
            && choices.contains(Action::Ron)
            && view.has_ron_unknown_on_tenhou()
        {
            return Ok(Action::Ron);
        }
        let line = self.exchange(view.seat(), true)?.expect("a question has an answer");
        answer::action_of(&line, view, choices).map_err(|reason| {
            let (round, words) =
                (view.table().start(), self.process.as_mut().map(Process::words).unwrap_or_default());
            let text =
                format!("in {round}, its answer {} is illegal: {reason}{}", Quoted(&line), LastWords(&words));
            IllegalAnswer(text).into()
        })
    }

    fn observe(&mut self, seat: Seat, event: &Event) -> Result<(), PolicyError> {
        self.unsent.push(*event);
        let ends_a_line = match self.program.dialect {
            Dialect::Arrays => matches!(event, Event::StartGame | Event::EndRound | Event::EndGame { .. }),
            Dialect::Mortal => matches!(event, Event::EndGame { .. }),
        };
        if ends_a_line {
            self.exchange(seat, false)?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::riichi::{Follower, Rules};
    use crate::scoring::Preset;
    use serde_json::json;

    /// The program does not exist, so to ask it is an error.
    #[test]
    fn mortal_is_not_asked_for_a_win_that_it_does_not_know() {
        let orphans = ["1m", "9m", "1p", "9p", "9s", "E", "E", "S", "W", "N", "P", "F", "C"];
        let no_yaku = ["1m", "2m", "3m", "7m", "8m", "9m", "8p", "8p", "8p", "2s", "3s", "N", "N"];
        let kong = json!({"type": "ankan", "actor": 0, "consumed": ["1s", "1s", "1s", "1s"]});
        let discard = json!({"type": "dahai", "actor": 0, "pai": "1s"});
        for (hand, offer, is_asked) in
            [(orphans, &kong, false), (no_yaku, &discard, false), (orphans, &discard, true)]
        {
            let (rules, hidden) = (Rules::new(Preset::Ema), ["?"; 13]);
            let deal = json!({"type": "start_kyoku", "bakaze": "E", "oya": 0, "dora_marker": "5p",
                "scores": [0, 0, 0, 0], "tehais": [hidden, hand, hidden, hidden]});
            let mut follower = Follower::new(rules, Seat::ALL[1]);
            for event in [deal, json!({"type": "tsumo", "actor": 0}), offer.clone()] {
                follower.follow(&serde_json::from_value(event).unwrap()).unwrap();
            }
            let mut guest =
                SeatedBot::new(Arc::new(Program::new("./absent", [""; 0], Dialect::Mortal, rules)));
            let answer = guest.choose(&follower.view().unwrap(), &follower.choices().unwrap());
            assert_eq!(answer.ok(), (!is_asked).then_some(Action::Ron));
        }
    }
}
