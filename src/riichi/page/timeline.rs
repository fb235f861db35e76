//! The table after each event that a player would notice, as the page's script reads it. Seats are indices.

use super::place::{Marks, Place};
use super::result::RoundEnd;
use crate::page::changes;
use crate::riichi::logs::{Fault, Log, Remark};
use crate::riichi::{BySeat, DrawReason, Event, Follower, Seat, Standings, Start, Table, View};
use crate::scoring::serialize::Names;
use crate::scoring::{Language, Wind};
use crate::{Piece, Tile};
use serde::Serialize;
use std::collections::BTreeMap;

#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(super) struct Timeline {
    rounds: Vec<Round>,
    steps: Vec<Step>,
    /// The seats from first place to last, if the game is over.
    standings: Option<BySeat<usize>>,
    /// Each seat's result with uma, likewise.
    results: Option<BySeat<i32>>,
    /// What was mended in the log, or passed over.
    pub(super) remarks: Vec<Remark>,
    /// In each language, the names of the yaku and limits.
    names: BTreeMap<&'static str, Names>,
    /// The step that each decision is taken at, by its seat and the place of the log's next event.
    #[serde(skip)]
    decisions: BTreeMap<(usize, usize), usize>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(rename = "RiichiRound"))]
struct Round {
    wind: Wind,
    honba: u16,
    dealer: usize,
    winds: BySeat<Wind>,
    /// The step of the deal.
    first: usize,
    results: Vec<RoundEnd>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(rename = "RiichiStep"))]
struct Step {
    #[serde(flatten)]
    action: Move,
    left: usize,
    sticks: u16,
    indicators: Vec<Piece>,
    /// The tiles that those indicate.
    dora: Vec<Tile>,
    places: BySeat<Option<Place>>,
    /// For each seat's useful tiles, the copies that it cannot see.
    unseen: BySeat<Vec<u8>>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(rename = "RiichiMove"))]
struct Move {
    kind: Kind,
    seat: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    tile: Option<Piece>,
    /// The seat whose piece it takes.
    #[serde(skip_serializing_if = "Option::is_none")]
    other: Option<usize>,
    /// Which of the seat's melds it makes.
    #[serde(skip_serializing_if = "Option::is_none")]
    meld: Option<usize>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(rename = "RiichiMoveKind"))]
#[serde(rename_all = "snake_case")]
enum Kind {
    Deal,
    Draw,
    Discard,
    Riichi,
    Chi,
    Pon,
    OpenKan,
    AddedKan,
    ClosedKan,
    Kita,
    Dora,
    Result,
    End,
}

impl Timeline {
    pub(super) fn of(log: &Log) -> Result<Self, Fault> {
        // A replay stops only at decisions, so four followers give the views in between. That of an empty seat
        // is seat 0's, and is never shown.
        let taken = Seat::ALL.map(|seat| if log.seats().has(seat) { seat } else { Seat::ALL[0] });
        let mut followers = taken.map(|seat| Follower::spectating(log.rules(), seat));
        let (mut narrator, mut replay) = (Narrator::default(), log.replay_leniently());
        while let Some(step) = replay.step()? {
            for event in step.events {
                followers.iter_mut().for_each(|seat| seat.follow(event).expect("the engine's events fit"));
                narrator.tell(event, &views(&followers));
            }
            if let Some((decision, _)) = step.choice {
                let Self { decisions, steps, .. } = &mut narrator.timeline;
                decisions.insert((decision.seat.index(), step.at), steps.len() - 1);
            }
        }
        if let Some(standings) = replay.checked().standings.filter(|_| !narrator.timeline.is_empty()) {
            narrator.finish(standings, &views(&followers));
        }
        Ok(Self { remarks: replay.remarks(), ..narrator.timeline })
    }

    pub(super) fn step_of_decision(&self, seat: usize, next_event: usize) -> Option<usize> {
        self.decisions.get(&(seat, next_event)).copied()
    }

    /// One step as a timeline of its own, which does not tell how the round ends.
    pub(super) fn moment(&self, at: usize) -> Self {
        let round = self.rounds.iter().rfind(|round| round.first <= at).expect("a step is in a round");
        let place = |seat: usize| self.steps[..=at].iter().rev().find_map(|step| step.places[seat].clone());
        Self {
            rounds: vec![Round { first: 0, results: Vec::new(), ..*round }],
            steps: vec![Step {
                places: round.winds.seats().of(std::array::from_fn(place)),
                ..self.steps[at].clone()
            }],
            ..Self::default()
        }
    }

    pub(super) const fn is_empty(&self) -> bool {
        self.steps.is_empty()
    }
}

fn views(followers: &[Follower; 4]) -> [View<'_>; 4] {
    followers.each_ref().map(|seat| seat.view().expect("a round has been dealt"))
}

/// Makes the timeline, and keeps what a step needs to know of those before it.
#[derive(Default)]
struct Narrator {
    timeline: Timeline,
    marks: [Marks; 4],
    places: [Option<Place>; 4],
}

impl Narrator {
    fn tell(&mut self, event: &Event, views: &[View<'_>; 4]) {
        self.note(event, views[0].table());
        if let Some(seat) =
            event.seat().filter(|_| !matches!(event, Event::Riichi { .. } | Event::RiichiAccepted { .. }))
        {
            let takes =
                matches!(event, Event::Draw { .. } | Event::Chow { .. } | Event::Pong { .. } | Event::Win(_));
            self.marks[seat.index()].has_taken = takes;
        }
        if let Some(action) = Move::of(event, &views[0]) {
            self.add_step(action, views, None);
        }
    }

    /// Keeps the marks, the rounds and their results.
    fn note(&mut self, event: &Event, table: &Table) {
        let (step, turn) = (self.timeline.steps.len(), table.turn());
        let outcome = match event {
            Event::StartRound(deal) => {
                self.marks = Seat::ALL.map(|seat| Marks { hidden: deal.hides(seat), ..Marks::default() });
                return self.timeline.rounds.push(Round::of(deal.start(), step));
            }
            Event::RiichiAccepted { seat } => return self.marks[seat.index()].stick = true,
            Event::Win(win) => {
                let marks = &mut self.marks[win.seat.index()];
                (marks.shown, marks.won_on) = (true, win.piece);
                for &language in Language::ALL {
                    let names = win.score.iter().flat_map(|score| score.names(language));
                    self.timeline.names.entry(language.name()).or_default().extend(names);
                }
                RoundEnd::of_win(step, win)
            }
            Event::NoWin(no_win) => {
                for seat in Seat::ALL {
                    self.marks[seat.index()].shown = match no_win.reason {
                        Some(DrawReason::NineTerminals) => seat == turn,
                        Some(DrawReason::TripleRon) => seat != turn,
                        Some(DrawReason::FourRiichi) => true,
                        _ => no_win.ready.is_some_and(|ready| ready[seat.index()]),
                    };
                }
                RoundEnd::of_no_win(step, no_win, table)
            }
            _ => return,
        };
        self.timeline.rounds.last_mut().expect("a round has been dealt").results.push(outcome);
    }

    fn finish(&mut self, standings: Standings, views: &[View<'_>; 4]) {
        let (mut order, places) = ([0, 1, 2, 3], standings.places());
        order.sort_by_key(|&seat| places[seat]);
        (self.timeline.standings, self.timeline.results) =
            (Some(standings.seats().of(order)), Some(standings.seats().of(standings.results())));
        let end = Move { kind: Kind::End, seat: Some(order[0]), tile: None, other: None, meld: None };
        self.add_step(end, views, Some(standings));
    }

    fn add_step(&mut self, action: Move, views: &[View<'_>; 4], standings: Option<Standings>) {
        let (table, mut unseen) = (views[0].table(), <[Vec<u8>; 4]>::default());
        let places = std::array::from_fn(|seat| {
            let mut place;
            (place, unseen[seat]) = Place::of(&views[seat], self.marks[seat]);
            place.score = standings.map_or(place.score, |standings| standings.scores()[seat]);
            place
        });
        self.timeline.steps.push(Step {
            action,
            left: table.draws_left(),
            // At the end, those that are left have gone to first place.
            sticks: if standings.is_some() { 0 } else { table.sticks() },
            indicators: table.indicators().to_vec(),
            dora: table.indicators().iter().map(|piece| table.seats().indicated(piece.tile())).collect(),
            places: table.seats().of(changes(&mut self.places, places)),
            unseen: table.seats().of(unseen),
        });
    }
}

impl Round {
    fn of(start: &Start, first: usize) -> Self {
        Self {
            wind: start.wind(),
            honba: start.honba(),
            dealer: start.dealer().index(),
            winds: start.seats().of(Seat::ALL.map(|seat| start.wind_of(seat))),
            first,
            results: Vec::new(),
        }
    }
}

impl Move {
    /// `None` for an event that gets no step of its own.
    fn of(event: &Event, view: &View<'_>) -> Option<Self> {
        let table = view.table();
        let (kind, piece, other) = match *event {
            Event::StartRound(_) => (Kind::Deal, None, None),
            Event::Draw { piece, .. } => (Kind::Draw, piece, None),
            Event::Discard { piece, .. } => (Kind::Discard, Some(piece), None),
            Event::Riichi { .. } => (Kind::Riichi, None, None),
            Event::Chow { piece, from, .. } => (Kind::Chi, Some(piece), Some(from)),
            Event::Pong { piece, from, .. } => (Kind::Pon, Some(piece), Some(from)),
            Event::OpenKong { piece, from, .. } => (Kind::OpenKan, Some(piece), Some(from)),
            Event::AddedKong { piece, .. } => (Kind::AddedKan, Some(piece), None),
            Event::ClosedKong { with, .. } => (Kind::ClosedKan, Some(with[0].tile().into()), None),
            Event::Kita { .. } => (Kind::Kita, Some(Tile::NORTH.into()), None),
            Event::Dora { indicator } => (Kind::Dora, Some(indicator), None),
            Event::Win(win) => (Kind::Result, win.piece, Some(win.from)),
            Event::NoWin(_) => (Kind::Result, None, None),
            _ => return None,
        };
        let seat =
            if let Event::StartRound(deal) = event { Some(deal.start().dealer()) } else { event.seat() };
        let meld = match *event {
            Event::AddedKong { seat, piece, .. } => {
                table.melds(seat).iter().position(|laid| laid.added == Some(piece))
            }
            Event::Chow { seat, .. }
            | Event::Pong { seat, .. }
            | Event::OpenKong { seat, .. }
            | Event::ClosedKong { seat, .. } => Some(table.melds(seat).len() - 1),
            _ => None,
        };
        Some(Self { kind, seat: seat.map(Seat::index), tile: piece, other: other.map(Seat::index), meld })
    }
}
