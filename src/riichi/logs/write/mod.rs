//! Logs as MJAI and as tenhou.net/6 JSON.

mod tenhou;

pub use tenhou::WriteError;

use super::log::{Log, restarted};
use super::table_keys::TableKeys;
use super::verdict::Fault;
use crate::riichi::{BySeat, Event, Standings, Start};
use serde::Serialize;

impl Log {
    /// MJAI, one event a line, with the fields and the order that `riichi play` writes. From the round of a fault
    /// on, the events are as the log has them.
    pub fn to_mjai(&self) -> String {
        #[derive(Serialize)]
        #[serde(tag = "type", rename = "start_game")]
        struct StartGameKeys<'a> {
            names: BySeat<&'a str>,
            #[serde(flatten)]
            table: TableKeys,
        }
        let mut text = serde_json::to_vec(&StartGameKeys {
            names: self.seats().of(self.names()),
            table: TableKeys::of(self),
        })
        .expect("a heading is JSON");
        let Completed { events, stops, .. } = self.completed();
        let mut stops = stops.into_iter().peekable();
        for place in 0..=events.len() {
            if let Some((_, message)) = stops.next_if(|&(stop, _)| stop == place) {
                text.push(b'\n');
                let stop = serde_json::json!({"type": "error", "message": message.unwrap_or("the round has no result")});
                serde_json::to_writer(&mut text, &stop).expect("it is JSON");
            }
            if let Some(event) = events.get(place) {
                text.push(b'\n');
                serde_json::to_writer(&mut text, event).expect("an event is JSON");
            }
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

    fn completed(&self) -> Completed<'_> {
        // The engine's events of each round that it played to the end, and how each round began.
        let (mut replay, mut played) = (self.replay(), Vec::<(Start, Vec<Event>, Option<usize>)>::new());
        let is_sound = loop {
            match replay.step() {
                Ok(Some(step)) => {
                    played.resize_with(step.deal + 1, || (*step.round.table().start(), Vec::new(), None));
                    let (_, events, end) = &mut played[step.deal];
                    events.extend_from_slice(step.events);
                    *end = step.round.next().map(|_| step.at);
                }
                end => break end.is_ok(),
            }
        };
        let standings = replay.checked().standings.filter(|_| is_sound);
        let mut done = Completed {
            events: Vec::with_capacity(self.events.len()),
            stops: Vec::new(),
            is_sound,
            standings,
        };
        let (mut at, mut played) =
            (usize::from(self.events.first() == Some(&Event::StartGame)), played.into_iter());
        let mut is_own = false;
        loop {
            let is_told = |(stop, message): &&(usize, Option<String>)| {
                *stop == at && (message.is_some() || is_own && at < self.events.len())
            };
            done.stops.extend(
                self.stop_from(at)
                    .filter(is_told)
                    .map(|(_, message)| (done.events.len(), message.as_deref())),
            );
            let Some(&event) = self.events.get(at) else { break };
            at += 1;
            let Event::StartRound(deal) = event else {
                done.events.push(event);
                continue;
            };
            is_own = true;
            match played.next().filter(|(_, events, _)| !events.is_empty()) {
                Some((_, events, Some(end))) => {
                    done.events.extend(events);
                    (at, is_own) = (end, false);
                }
                Some((start, ..)) if is_sound => done.events.push(Event::StartRound(restarted(&deal, start))),
                _ => done.events.push(event),
            }
        }
        if let Some(standings) = standings {
            done.events.pop_if(|event| matches!(event, Event::EndGame { .. }));
            done.events.push(Event::EndGame { scores: Some(self.seats().of(standings.scores())) });
        }
        done
    }
}

/// The events after a game's start: the engine's for each round that it played to the end, and else the log's own.
struct Completed<'a> {
    events: Vec<Event>,
    /// The places at which a round stops without a result, and what the server said.
    stops: Vec<(usize, Option<&'a str>)>,
    /// Whether there is no fault.
    is_sound: bool,
    standings: Option<Standings>,
}
