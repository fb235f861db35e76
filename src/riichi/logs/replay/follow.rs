//! Holds the log's events to the engine's.

use super::Cursor;
use crate::riichi::logs::{Fault, RemarkKind};
use crate::riichi::{Event, Round, Seat};

impl<'a> Cursor<'a> {
    /// Moves past the events that the round has just made. Says whether the log has them all, or stops before.
    pub(super) fn follow(&mut self, round: &Round) -> Result<bool, Fault> {
        for (number, due) in round.events().iter().enumerate() {
            let logged = match due {
                Event::Dora { .. } => {
                    self.turned_up += 1;
                    continue;
                }
                // The wall and the start were made from the log's deal.
                Event::StartRound(_) => {
                    self.pass()?;
                    continue;
                }
                Event::Win(_) if number > 0 && matches!(round.events()[number - 1], Event::Win(_)) => {
                    continue;
                }
                Event::EndRound => {
                    self.at += usize::from(self.events.get(self.at) == Some(due));
                    continue;
                }
                _ => match self.next_but_dora()? {
                    Some(logged) => logged,
                    None => return Ok(false),
                },
            };
            self.require_indicators(due)?;
            match (due, logged) {
                (Event::Draw { .. }, _) if due == logged => {}
                (Event::Draw { seat, piece: None }, Event::Draw { seat: logged, .. }) if seat == logged => {}
                // Its `drawn` was held to the rules as it was chosen.
                (Event::Discard { .. }, Event::Discard { .. }) => {}
                (Event::Win(_), Event::Win(_)) => {
                    self.follow_wins(round)?;
                    continue;
                }
                (Event::NoWin(due), Event::NoWin(logged)) => self.follow_no_win(round, due, logged)?,
                // Converters of tenhou.net/6 accept a riichi only as the next turn begins.
                (Event::RiichiAccepted { seat }, Event::NoWin(_)) => {
                    self.scores[seat.index()] -= 1000;
                    continue;
                }
                (Event::RiichiAccepted { seat }, _) if due == logged => {
                    let mut deltas = [0; 4];
                    deltas[seat.index()] = -1000;
                    self.pay(deltas)?;
                }
                _ if due == logged => {}
                _ if due.kong_without_reds().is_some_and(|kong| Some(kong) == logged.kong_without_reds()) => {
                }
                _ if self.lenient && Seat::ALL.iter().any(|&from| logged.called_from(from) == *due) => {
                    self.note(RemarkKind::CallSource, String::new());
                }
                _ => return Err(self.mismatch(round, self.at, due)),
            }
            let is_kong =
                matches!(due, Event::OpenKong { .. } | Event::AddedKong { .. } | Event::ClosedKong { .. });
            self.replaces = is_kong || matches!(due, Event::Kita { .. });
            self.kongs += usize::from(is_kong);
            self.pass()?;
        }
        Ok(true)
    }

    #[inline]
    pub(super) fn pass(&mut self) -> Result<(), Fault> {
        match &self.surplus {
            Some((place, rule)) if *place <= self.at => return Err(self.fault(*place, rule)),
            _ => self.at += 1,
        }
        Ok(())
    }

    /// Dialects show an indicator at different moments, but none before its kong.
    #[inline]
    pub(super) fn next_but_dora(&mut self) -> Result<Option<&'a Event>, Fault> {
        while let Some(Event::Dora { .. }) = self.events.get(self.at) {
            if !self.kong_dora {
                return Err(self.fault(self.at, "under these rules a kong turns up no dora indicator"));
            }
            if self.shown == self.kongs {
                return Err(self.fault(self.at, "a dora indicator is turned up without a kong"));
            }
            self.shown += 1;
            self.pass()?;
        }
        Ok(self.events.get(self.at))
    }

    /// Nor after the turn of that kong is over.
    #[inline]
    fn require_indicators(&self, due: &Event) -> Result<(), Fault> {
        let ends_turn = || match due {
            Event::Draw { .. } => !self.replaces,
            _ => matches!(due, Event::Win(_) | Event::NoWin(_)),
        };
        if self.shown < self.turned_up && ends_turn() {
            return Err(self.fault(self.at, "a kong's dora indicator has not been turned up"));
        }
        Ok(())
    }
}
