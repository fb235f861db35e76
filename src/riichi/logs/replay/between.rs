//! Between rounds: the next deal, or the end of the game.

use super::Replay;
use super::results::same;
use crate::riichi::logs::{Fault, Note};
use crate::riichi::{DrawReason, Event, Length, Next, NoWin, Round, Standings, Start};

impl Replay<'_> {
    /// How the next round begins, or none if the log is at its end.
    pub(super) fn next_start(&mut self) -> Result<Option<Start>, Fault> {
        let (log, at) = (self.cursor.log, self.cursor.at);
        let start = match log.events.get(at) {
            Some(Event::StartRound(deal)) => self.start_after_round(*deal.start()).map(Some),
            Some(Event::EndGame { scores }) => self.end(*scores).map(|()| None),
            Some(_) if self.round.is_some() => Err("the round is over".into()),
            Some(_) => Err("no round has been dealt".into()),
            None => {
                self.cursor.require_whole_file()?;
                self.end(None).map(|()| None)
            }
        };
        let start = start.map_err(|rule| self.cursor.fault(at, rule))?;
        if start.is_none() && at < log.events.len() {
            self.cursor.at += 1;
            if at + 1 < log.events.len() {
                return Err(self.cursor.fault(at + 1, "the game is over"));
            }
            self.cursor.require_whole_file()?;
        }
        Ok(start)
    }

    fn start_after_round(&mut self, mut start: Start) -> Result<Start, String> {
        let log = self.cursor.log;
        let Some(round) = &self.round else {
            if (start.number(), start.honba()) != (0, 0) {
                self.checked.note(Note::Excerpt);
            }
            return Ok(start);
        };
        let table = round.table();
        if let Some(details) = log.details_at(self.cursor.at) {
            if details.lacks_scores && Start::takes(table.scores()) {
                start = start.with_scores(table.scores());
            }
            if details.lacks_sticks {
                start = start.with_sticks(table.sticks());
            }
        }
        match round.next().expect("the round is over") {
            _ if log.unsupported.is_some() => {}
            Next::Round(due) if (due.number(), due.honba()) != (start.number(), start.honba()) => {
                return Err(format!("wrong round: {due} follows {}", table.start()));
            }
            Next::Round(_) => {}
            Next::End(_) if log.own_ending => self.checked.note(Note::OwnEnding),
            Next::End(_) if self.rules.dealer_stop && is_old_repeat(round, &start) => {
                self.checked.note(Note::OldEnding)
            }
            Next::End(_) if table.is_bankrupt() => {
                return Err("the game is over: a score is below zero".into());
            }
            Next::End(_) => return Err(format!("the game is over after {}", table.start())),
        }
        same("scores", Some(start.scores()), table.scores())?;
        same("riichi sticks", Some(start.sticks()), table.sticks())?;
        Ok(start)
    }

    /// Converters close an excerpt, or a single round, with an `end_game` that has no scores. Any other ends the game.
    fn end(&mut self, logged: Option<[i32; 4]>) -> Result<(), String> {
        let log = self.cursor.log;
        let Some((table, next)) = self.round.as_ref().and_then(|round| Some((round.table(), round.next()?)))
        else {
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
            same("final scores", logged, standings.scores())?;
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
