//! The position at any moment of a log.

use super::log::Log;
use crate::riichi::position::{Position, PositionError};
use crate::riichi::{Deal, Event, Seat};

impl Log {
    /// What a seat could see after so many of the log's events, or after all. A review's `at` is such a number.
    pub fn position(&self, seat: Seat, at: Option<usize>) -> Result<Position, PositionError> {
        let (all, at) = (self.events.len(), at.unwrap_or(self.events.len()));
        if at > all {
            return Err(PositionError::new(format_args!("there is no event {at}; the log has {all}")));
        }
        self.require_hand_of(seat).map_err(|fault| PositionError::new(fault.rule()))?;
        let mut events = self.events[..at].to_vec();
        let deals = events
            .iter_mut()
            .filter_map(|event| if let Event::StartRound(deal) = event { Some(deal) } else { None });
        // The replay knows the scores that a deal leaves out.
        if let Some((number, deal)) = deals.enumerate().last() {
            let mut replay = self.replay_leniently();
            while let Ok(Some(step)) = replay.step()
                && step.deal <= number
            {
                if step.deal == number {
                    let start = *step.round.table().start();
                    *deal = Deal::new(start, deal.indicator(), Seat::ALL.map(|seat| deal.pieces(seat)));
                    break;
                }
            }
        }
        Position::after(self.rules(), seat, &events)
    }
}
