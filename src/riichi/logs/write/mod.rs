//! Logs as MJAI and as tenhou.net/6 JSON.

mod table_keys;
mod tenhou;

pub(super) use table_keys::TableKeys;
pub use tenhou::WriteError;

use super::log::{Log, restarted};
use crate::riichi::Event;
use serde::Serialize;

impl Log {
    /// MJAI, one event a line, with the fields and the order that `riichi play` writes. From the round of a fault
    /// on, the events are as the log has them.
    pub fn to_mjai(&self) -> String {
        #[derive(Serialize)]
        #[serde(tag = "type", rename = "start_game")]
        struct Heading<'a> {
            names: [&'a str; 4],
            #[serde(flatten)]
            table: TableKeys,
        }
        let mut text = serde_json::to_vec(&Heading { names: self.names(), table: TableKeys::of(self) })
            .expect("a heading is JSON");
        for event in self.completed().0 {
            text.push(b'\n');
            serde_json::to_writer(&mut text, &event).expect("an event is JSON");
        }
        text.push(b'\n');
        String::from_utf8(text).expect("JSON is UTF-8")
    }

    /// The events after the game's start: the engine's for each round that it played to the end, and then the
    /// log's own. Also whether there is no fault.
    fn completed(&self) -> (Vec<Event>, bool) {
        let (mut replay, mut events) = (self.replay(), Vec::with_capacity(self.events.len()));
        let (mut whole, mut rest) = (0, usize::from(self.events.first() == Some(&Event::StartGame)));
        let is_sound = loop {
            match replay.step() {
                Ok(Some(step)) => {
                    events.extend_from_slice(step.events);
                    if step.round.next().is_some() {
                        (whole, rest) = (events.len(), step.at);
                    }
                }
                end => break end.is_ok(),
            }
        };
        events.truncate(whole);
        match replay.checked().standings.filter(|_| is_sound) {
            Some(standings) => events.push(Event::EndGame { scores: Some(standings.scores()) }),
            None => events.extend_from_slice(&self.events[rest..]),
        }
        if let (true, Some(Event::StartRound(deal)), Some(start)) =
            (is_sound, events.get_mut(whole), replay.start())
        {
            *deal = restarted(deal, start);
        }
        (events, is_sound)
    }
}
