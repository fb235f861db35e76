//! One game from the logs of its rounds.

use super::log::Log;
use crate::riichi::{Event, Seats};

/// Whether a round can come straight after another, by the number and the honba of each.
pub(super) const fn follows([number, honba]: [i64; 2], [last, last_honba]: [i64; 2], seats: Seats) -> bool {
    let passes = number == last + if seats.is_three() && last % 4 == 2 { 2 } else { 1 };
    (passes || number == last) && honba == last_honba + 1 || passes && honba == 0
}

impl Log {
    /// Adds a log of the same players that goes on where this one stops. Any other is given back.
    pub fn join(&mut self, later: Self) -> Option<Self> {
        let counters =
            |(_, start): (usize, &crate::riichi::Start)| [start.number() as i64, start.honba().into()];
        let rounds = later.deals().next().map(counters).zip(self.deals().next_back().map(counters));
        let is_over =
            self.damage.is_some() || matches!(self.events.last(), Some(Event::EndGame { scores: Some(_) }));
        if is_over
            || (&self.names, self.seats()) != (&later.names, later.seats())
            || !rounds.is_some_and(|(next, last)| follows(next, last, self.seats()))
        {
            return Some(later);
        }
        self.events.pop_if(|event| matches!(event, Event::EndGame { .. }));
        let skipped = usize::from(later.events.first() == Some(&Event::StartGame));
        let offset = self.events.len() - skipped;
        self.details.extend(later.details.into_iter().map(|(place, details)| (place + offset, details)));
        self.stops.extend(later.stops.into_iter().map(|(place, reason)| (place + offset, reason)));
        self.events.extend_from_slice(&later.events[skipped..]);
        (self.damage, self.unsupported) = (later.damage, self.unsupported.or(later.unsupported));
        self.survey_tiles();
        self.infer_table(None);
        None
    }
}
