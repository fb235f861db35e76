//! Rounds that are left before their end: where the log stops, and where a lenient replay cannot follow it.

use super::{Progress, Replay};
use crate::riichi::Event;
use crate::riichi::logs::{Fault, Note, RemarkKind};

impl Replay<'_> {
    /// The round's events have run out.
    pub(super) fn break_off(&mut self) -> Result<Progress, Fault> {
        let (log, cursor) = (self.cursor.log, &mut self.cursor);
        // Whether a seat called a riichi's discard shows only after the stick is paid, so that may be the last event.
        let table = self.round.as_ref().expect("a round is dealt").table();
        let declared = table.discards().last().filter(|discard| discard.riichi && table.offered().is_some());
        let stick = declared.map(|discard| Event::RiichiAccepted { seat: discard.seat });
        cursor.at += usize::from(stick.is_some() && cursor.events.get(cursor.at) == stick.as_ref());
        if cursor.next_but_dora()?.is_some() {
            return Err(cursor.fault(cursor.at, "no riichi waits to be accepted"));
        }
        match log.stop_from(cursor.at).filter(|(place, _)| *place == cursor.at) {
            Some((_, Some(message))) => {
                cursor.note(RemarkKind::Stopped, message.clone());
                self.checked.note(Note::Stopped);
                self.checked.message = Some(message.clone());
            }
            _ if cursor.at < log.events.len() => self.checked.note(Note::NoResult),
            _ => cursor.note(RemarkKind::CutOff, log.damage.clone().unwrap_or_default()),
        }
        self.leave_round();
        Ok(Progress::Gap)
    }

    pub(super) fn pass_over(&mut self, fault: &Fault) {
        self.cursor.note(RemarkKind::PassedOver, format!("event {}: {}", fault.place() + 1, fault.rule()));
        self.cursor.at = self.cursor.at.max(self.cursor.dealt_at.map_or(0, |dealt_at| dealt_at + 1));
        self.leave_round();
    }

    /// Moves on to the next deal, or else to the game's end.
    fn leave_round(&mut self) {
        let (events, cursor) = (&self.cursor.log.events, &mut self.cursor);
        let last = events.len() - usize::from(matches!(events.last(), Some(Event::EndGame { .. })));
        let next_deal = (cursor.at..events.len()).find(|&place| cursor.start_at(place).is_some());
        (cursor.at, cursor.events) = (next_deal.unwrap_or(last.max(cursor.at)), events);
        (self.round, cursor.surplus) = (None, None);
    }
}
