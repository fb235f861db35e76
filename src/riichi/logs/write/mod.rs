//! Logs as MJAI and as tenhou.net/6 JSON.

mod tenhou;

pub use tenhou::WriteError;

use super::log::{Log, restarted};
use super::table_keys::TableKeys;
use super::verdict::Fault;
use crate::riichi::{Event, Standings};
use serde::Serialize;

impl Log {
    /// MJAI, one event a line, with the fields and the order that `riichi play` writes. From the round of a fault
    /// on, the events are as the log has them.
    pub fn to_mjai(&self) -> String {
        #[derive(Serialize)]
        #[serde(tag = "type", rename = "start_game")]
        struct StartGameKeys<'a> {
            names: [&'a str; 4],
            #[serde(flatten)]
            table: TableKeys,
        }
        let mut text = serde_json::to_vec(&StartGameKeys { names: self.names(), table: TableKeys::of(self) })
            .expect("a heading is JSON");
        for event in self.completed().0 {
            text.push(b'\n');
            serde_json::to_writer(&mut text, &event).expect("an event is JSON");
        }
        text.push(b'\n');
        String::from_utf8(text).expect("JSON is UTF-8")
    }

    /// What whoever converts this log must be told, given the text that came of it. A sound log needs no word.
    pub fn conversion_warning(&self, converted: &str) -> Option<String> {
        let fault = self.check().err()?;
        let kept = Self::read(converted.as_bytes()).ok().and_then(|log| log.check().err());
        Some(match (fault.event(), kept.as_ref().map(Fault::rule) == Some(fault.rule())) {
            (None, _) => format!("only a part is converted: {fault}"),
            (_, true) => format!("converted as it stands, with its fault: {fault}"),
            (_, false) => {
                format!("the conversion drops what is wrong here, so it no longer shows this fault: {fault}")
            }
        })
    }

    /// The events after the game's start: the engine's for each round that it played to the end, and then the
    /// log's own. Also whether there is no fault, and the standings if it is over.
    fn completed(&self) -> (Vec<Event>, bool, Option<Standings>) {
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
        let standings = replay.checked().standings.filter(|_| is_sound);
        match standings {
            Some(standings) => events.push(Event::EndGame { scores: Some(standings.scores()) }),
            None => events.extend_from_slice(&self.events[rest..]),
        }
        if let (true, Some(Event::StartRound(deal)), Some(start)) =
            (is_sound, events.get_mut(whole), replay.start())
        {
            *deal = restarted(deal, start);
        }
        (events, is_sound, standings)
    }
}
