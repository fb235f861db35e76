//! Each player's figures over many logs, by the same definitions as a simulation's.

use super::{Fault, Log, Remark};
use crate::riichi::simulation::{Performance, Played, Rate};
use crate::riichi::{Event, Seat, Seats, Standings};
use serde::ser::{Serialize, SerializeStruct, Serializer};
use serde_json::{Value, json};
use std::collections::BTreeMap;

/// The players of many logs, by name. A seat without a name is `Seat N`. A name's three-player games count apart.
///
/// It serialises as `logs`, `games`, `players`, a list with the most games first, and `strong_players`.
#[derive(Clone, Debug, Default)]
pub struct Stats {
    logs: u64,
    games: u64,
    players: BTreeMap<(String, Seats), PlayerStats>,
}

/// The shares of rounds that were published for some players.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
#[non_exhaustive]
pub struct PublishedRates {
    /// Who they are.
    pub name: &'static str,
    /// Who published them.
    pub source: &'static str,
    /// With a win.
    pub win_rate: f64,
    /// With a deal-in.
    pub deal_in_rate: f64,
    /// With a riichi.
    pub riichi_rate: f64,
    /// With a call.
    pub call_rate: f64,
}

/// One player's figures.
#[derive(Clone, Debug, Default)]
pub struct PlayerStats {
    name: String,
    seats: Seats,
    finished: Performance,
    /// Unfinished games too, so its places and scores mean nothing.
    rounds: Performance,
}

/// What one log adds. Counting it is the slow part, and can be done on any thread.
pub(crate) struct Tally {
    names: Vec<String>,
    played: Played,
    finished: bool,
    pub(crate) remarks: Vec<Remark>,
}

impl Tally {
    pub(crate) fn of(log: &Log) -> Result<Self, Fault> {
        let (mut replay, mut events, mut whole) = (log.replay_leniently(), Vec::new(), 0);
        while let Some(step) = replay.step()? {
            // A round that was left before its end does not count.
            if matches!(step.events.first(), Some(Event::StartRound(_))) {
                events.truncate(whole);
            }
            let counts = |event: &&Event| !matches!(event, Event::Draw { .. } | Event::Discard { .. });
            events.extend(step.events.iter().filter(counts));
            if step.round.next().is_some() {
                whole = events.len();
            }
        }
        events.truncate(whole);
        let standings = replay.checked().standings;
        let name = |seat: Seat| match log.names()[seat.index()] {
            "" => format!("Seat {seat}"),
            name => name.into(),
        };
        Ok(Self {
            names: log.seats().iter().map(name).collect(),
            played: Played::of_events(
                0,
                &events,
                standings.unwrap_or_else(|| Standings::new(&log.rules, [0; 4], 0)),
            ),
            finished: standings.is_some(),
            remarks: replay.remarks(),
        })
    }
}

impl Stats {
    /// The rates of four-player games in Tenhou's strongest room, to set a player's beside.
    pub const STRONG_PLAYERS: PublishedRates = PublishedRates {
        name: "Tenhou's Phoenix room, 2016",
        source: "Satoshi Kobayashi, blog.kobalab.net",
        win_rate: 0.211,
        deal_in_rate: 0.125,
        riichi_rate: 0.17,
        call_rate: 0.344,
    };

    /// Counts all of a log that can be followed, and says what was mended or passed over. Every round that was played
    /// out counts towards the rates, and a game that reaches its end towards places and scores.
    pub fn add(&mut self, log: &Log) -> Result<Vec<Remark>, Fault> {
        let tally = Tally::of(log)?;
        self.count(&tally);
        Ok(tally.remarks)
    }

    pub(crate) fn count(&mut self, Tally { names, played, finished, .. }: &Tally) {
        self.logs += 1;
        self.games += u64::from(*finished);
        let is_first = |&(seat, name): &(usize, &String)| !names[..seat].contains(name);
        for (_, name) in names.iter().enumerate().filter(is_first).filter(|_| played.rounds() > 0) {
            // One name's seats at one table are not independent, so they are one sample.
            let seats =
                played.among().iter().filter(|seat| names[seat.index()] == *name).map(|seat| (played, seat));
            let new = || PlayerStats { name: name.clone(), seats: played.among(), ..PlayerStats::default() };
            let player = self.players.entry((name.clone(), played.among())).or_insert_with(new);
            player.rounds.count(seats.clone());
            if *finished {
                player.finished.count(seats);
            }
        }
    }

    /// The logs that were counted.
    pub const fn logs(&self) -> u64 {
        self.logs
    }

    /// Those of them that reach the end of their game.
    pub const fn games(&self) -> u64 {
        self.games
    }

    /// The players: those with the most games first, and then by name.
    pub fn players(&self) -> Vec<&PlayerStats> {
        let mut players: Vec<_> = self.players.values().collect();
        players.sort_by_key(|player| std::cmp::Reverse(player.games()));
        players
    }
}

impl PlayerStats {
    /// The name, which is a stranger's text.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// How many played in these games.
    pub const fn seats(&self) -> Seats {
        self.seats
    }

    /// The finished games. A name that has several seats in one counts for each.
    pub const fn games(&self) -> u64 {
        self.finished.games()
    }

    /// How often they came first, second, third and fourth.
    pub const fn places(&self) -> [u64; 4] {
        self.finished.places()
    }

    /// The mean place, if any game was finished.
    pub fn mean_place(&self) -> Option<Rate> {
        (self.games() > 0).then(|| self.finished.mean_place())
    }

    /// The mean final score, likewise.
    pub fn mean_score(&self) -> Option<Rate> {
        (self.games() > 0).then(|| self.finished.mean_score())
    }

    /// The mean result with uma, in points, likewise.
    pub fn mean_result(&self) -> Option<Rate> {
        (self.games() > 0).then(|| self.finished.mean_result())
    }

    /// The rounds, those of unfinished games included.
    pub const fn rounds(&self) -> u64 {
        self.rounds.rounds()
    }

    /// The shares of rounds with a win, a deal-in, a riichi and a call, in that order.
    pub fn rates(&self) -> [Rate; 4] {
        let all = &self.rounds;
        [all.win_rate(), all.deal_in_rate(), all.riichi_rate(), all.call_rate()]
    }

    /// Every figure under its key in JSON and CSV. A figure that does not exist is null.
    pub(crate) fn figures(&self) -> Vec<(&'static str, Value)> {
        let (all, [wins, deal_ins, riichis, calls]) = (&self.rounds, self.rates().map(Some));
        let mut figures = vec![
            ("name", json!(self.name)),
            ("games", json!(self.games())),
            ("places", json!(self.seats.of(self.places()))),
            ("rounds", json!(all.rounds())),
            ("wins", json!(all.wins())),
            ("self_drawn", json!(all.self_drawn())),
            ("deal_ins", json!(all.deal_ins())),
            ("riichis", json!(all.riichis())),
            ("calls", json!(all.calls())),
            ("mean_win", json!(all.mean_win())),
            ("mean_deal_in", json!(all.mean_deal_in())),
        ];
        for (key, interval, rate) in [
            ("mean_place", "mean_place_ci95", self.mean_place()),
            ("mean_score", "mean_score_ci95", self.mean_score()),
            ("win_rate", "win_rate_ci95", wins),
            ("deal_in_rate", "deal_in_rate_ci95", deal_ins),
            ("riichi_rate", "riichi_rate_ci95", riichis),
            ("call_rate", "call_rate_ci95", calls),
            ("mean_result", "mean_result_ci95", self.mean_result()),
        ] {
            figures.push((key, json!(rate.map(|rate| rate.value))));
            figures.push((interval, json!([rate.map(|rate| rate.low), rate.map(|rate| rate.high)])));
        }
        figures
    }
}

impl Serialize for PlayerStats {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.figures())
    }
}

impl Serialize for Stats {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_struct("Stats", 4)?;
        fields.serialize_field("logs", &self.logs)?;
        fields.serialize_field("games", &self.games)?;
        fields.serialize_field("players", &self.players())?;
        fields.serialize_field("strong_players", &Self::STRONG_PLAYERS)?;
        fields.end()
    }
}
