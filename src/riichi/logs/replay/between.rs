//! Between rounds: the next deal, or the end of the game.

use super::Replay;
use super::results::{same, same_by_seat};
use crate::riichi::logs::{Fault, Note, RemarkKind};
use crate::riichi::{DrawReason, Event, Length, Next, NoWin, Round, Standings, Start};

impl Replay<'_> {
    /// How the next round begins, or none if the log is at its end.
    pub(super) fn next_start(&mut self) -> Result<Option<Start>, Fault> {
        let (log, at) = (self.cursor.log, self.cursor.at);
        let (start, held) = match log.events.get(at) {
            Some(Event::StartRound(deal)) => {
                let start = self.with_what_is_lacking(*deal.start());
                (Some(start), self.follows(&start))
            }
            Some(Event::EndGame { scores }) if at + 1 == log.events.len() || !self.cursor.lenient => {
                (None, self.end(scores.map(|scores| *scores)))
            }
            Some(Event::EndGame { .. }) => {
                return Err(self.cursor.fault(at, "play goes on after the game's end"));
            }
            Some(_) if self.round.is_some() => return Err(self.cursor.fault(at, "the round is over")),
            Some(_) => return Err(self.cursor.fault(at, "no round has been dealt")),
            None => {
                self.require_whole_file()?;
                (None, self.end(None))
            }
        };
        // Once a result is mended, the log's next scores are bound to differ.
        if !self.cursor.has_noted(RemarkKind::Result) {
            self.cursor.tolerate(RemarkKind::Sequence, held)?;
        }
        if start.is_none() && at < log.events.len() {
            self.cursor.at += 1;
            if at + 1 < log.events.len() {
                return Err(self.cursor.fault(at + 1, "the game is over"));
            }
            self.require_whole_file()?;
        }
        Ok(start)
    }

    /// Where the events run out: a fault if that is only because the file cannot be read on.
    fn require_whole_file(&mut self) -> Result<(), Fault> {
        self.cursor.tolerate(RemarkKind::CutOff, self.cursor.log.damage.clone().map_or(Ok(()), Err))
    }

    fn with_what_is_lacking(&self, mut start: Start) -> Start {
        if let Some((round, details)) = self.round.as_ref().zip(self.cursor.log.details_at(self.cursor.at)) {
            if details.lacks_scores && Start::takes(round.table().scores()) {
                start = start.with_scores(round.table().scores());
            }
            if details.lacks_sticks {
                start = start.with_sticks(round.table().sticks());
            }
        }
        start
    }

    fn follows(&mut self, start: &Start) -> Result<(), String> {
        let log = self.cursor.log;
        let Some(round) = &self.round else {
            if self.deals == 0 && (start.number(), start.honba()) != (0, 0) {
                self.checked.note(Note::Excerpt);
            }
            return Ok(());
        };
        let table = round.table();
        match round.next().expect("the round is over") {
            _ if log.unsupported.is_some() => {}
            Next::Round(due) if (due.number(), due.honba()) != (start.number(), start.honba()) => {
                return Err(format!("wrong round: {due} follows {}", table.start()));
            }
            Next::Round(_) => {}
            Next::End(_) if log.own_ending => self.checked.note(Note::OwnEnding),
            Next::End(_) if self.rules.dealer_stop && is_old_repeat(round, start) => {
                self.checked.note(Note::OldEnding)
            }
            Next::End(_) if table.is_bankrupt() => {
                return Err("the game is over: a score is below zero".into());
            }
            Next::End(_) => return Err(format!("the game is over after {}", table.start())),
        }
        same_by_seat("scores", Some(start.scores()), table.seats().of(table.scores()))?;
        same("riichi sticks", Some(start.sticks()), table.sticks())
    }

    /// Converters close an excerpt, or a single round, with an `end_game` that has no scores. Any other ends the game.
    fn end(&mut self, logged: Option<[i32; 4]>) -> Result<(), String> {
        let log = self.cursor.log;
        // These stand where the last round was left, or where a lenient replay finds a fault below.
        self.checked.standings =
            logged.filter(|_| self.deals > 0).map(|scores| Standings::new(&self.rules, scores, 0));
        let Some((table, next)) = self.round.as_ref().and_then(|round| Some((round.table(), round.next()?)))
        else {
            if self.checked.standings.is_some() {
                return Ok(());
            }
            self.checked.note(Note::Unfinished);
            return logged.map_or(Ok(()), |_| Err("the game ends before any round".into()));
        };
        let has_own_rules = log.own_ending || log.unsupported.is_some();
        let standings = Standings::new(&self.rules, table.scores(), table.sticks());
        if !Start::takes(standings.scores()) {
            return Err("a score is beyond a hundred million".into());
        }
        let is_part = self.checked.rounds == 1 || self.checked.notes.contains(&Note::Excerpt);
        let is_cut = self.cursor.at == log.events.len();
        match (next, logged) {
            (Next::Round(_), None) if is_cut || is_part || has_own_rules => {
                self.checked.note(Note::Unfinished);
                return Ok(());
            }
            (Next::Round(due), _) if !has_own_rules => {
                return Err(format!("the game is not over: {due} follows"));
            }
            (Next::Round(_), Some(_)) if log.unsupported.is_none() => self.checked.note(Note::OwnEnding),
            _ => {}
        }
        // Other tables leave the last sticks lying, or share them out.
        let most_gained = if has_own_rules { 1000 * i32::from(table.sticks()) } else { -1 };
        let gains = logged.map(|logged| [0, 1, 2, 3].map(|seat| logged[seat] - table.scores()[seat]));
        if !gains.is_some_and(|gains| {
            gains.iter().all(|&gain| gain >= 0) && gains.iter().sum::<i32>() <= most_gained
        }) {
            same_by_seat("final scores", logged, table.seats().of(standings.scores()))?;
        }
        let other = logged.filter(|&scores| scores != standings.scores());
        self.checked.standings =
            Some(other.map_or(standings, |scores| Standings::new(&self.rules, scores, 0)));
        Ok(())
    }
}

/// In its first years Tenhou stopped for a last dealer in first place only after a win.
fn is_old_repeat(round: &Round, next: &Start) -> bool {
    let (table, start) = (round.table(), round.table().start());
    let dealer_was_ready = round.events().iter().any(|event| {
        matches!(event, Event::NoWin(NoWin { reason: Some(DrawReason::Exhaustive), ready: Some(ready), .. })
            if ready[start.dealer().index()])
    });
    dealer_was_ready
        && !table.is_bankrupt()
        && table.rules().length() != Length::Round
        && (next.number(), next.honba()) == (start.number(), start.honba().saturating_add(1))
}
