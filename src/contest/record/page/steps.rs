//! The table after the deal and after each event, as the page's script reads it. Tiles and seats are indices.

use crate::contest::game::{DEALT, Direction, Event, Log, Outcome, Policy, Seat, Spectator, View};
use crate::contest::policy::Efficiency;
use crate::distance::Distance;
use crate::meld::Claim;
use crate::page::stepper::changes;
use crate::tile::Tile;
use serde::Serialize;

#[derive(Serialize)]
pub(super) struct Step {
    #[serde(flatten)]
    action: Move,
    /// The event's lines of the log.
    line: String,
    /// Why a special did nothing.
    #[serde(skip_serializing_if = "Option::is_none")]
    idle: Option<Idle>,
    /// The seats that lost a turn on the way to this event.
    skipped: Vec<usize>,
    left: usize,
    forward: bool,
    /// The seats that are to lose their next turn.
    passed: [bool; 4],
    places: [Option<Place>; 4],
    /// For each seat's useful tiles, the copies that it cannot see.
    unseen: [Vec<u8>; 4],
}

#[derive(Serialize)]
struct Move {
    kind: &'static str,
    seat: Option<usize>,
    tile: Option<usize>,
    /// The other seat that it concerns.
    other: Option<usize>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
enum Idle {
    /// Nobody has another turn to take or to lose.
    WallEmpty,
    /// A `PASS` on a seat that is to lose its turn already.
    PassedAlready,
    /// A `DOUBLE` by a seat that is to lose its next turn, which is the extra one.
    ExtraTurnLost,
}

/// One seat's tiles.
#[derive(Clone, PartialEq, Serialize)]
struct Place {
    /// The concealed tiles, without the newest.
    tiles: Vec<usize>,
    newest: Option<usize>,
    melds: Vec<Vec<usize>>,
    discards: Vec<usize>,
    /// The places in `discards` of those that another player took.
    taken: Vec<usize>,
    distance: u8,
    /// For a hand that must discard, the discard that `useful` supposes.
    best: Option<usize>,
    useful: Vec<usize>,
}

pub(super) fn of(log: &Log) -> Vec<Step> {
    let mut spectator = Spectator::new(log.wall());
    let mut narrator = Narrator::default();
    let mut steps = vec![narrator.step(&spectator, None)];
    for &event in &log.events()[DEALT..] {
        spectator.see(event);
        steps.push(narrator.step(&spectator, Some(event)));
    }
    steps
}

/// What a step needs to know of those before it.
#[derive(Default)]
struct Narrator {
    /// The tile that was last drawn or discarded.
    tile: Option<Tile>,
    taken: [Vec<usize>; 4],
    passed: [bool; 4],
    places: [Option<Place>; 4],
}

impl Narrator {
    fn step(&mut self, spectator: &Spectator, event: Option<Event>) -> Step {
        let views = Seat::ALL.map(|seat| spectator.view(seat));
        let table = &views[0];
        let action = self.follow(event, table);
        let passed = Seat::ALL.map(|seat| table.is_passed(seat));
        let before = std::mem::replace(&mut self.passed, passed);
        let places = views.each_ref().map(|view| self.place(view, event));
        let unseen = std::array::from_fn(|seat| {
            let unseen = views[seat].unseen();
            places[seat].useful.iter().map(|&tile| unseen.0[tile]).collect()
        });
        Step {
            action,
            line: event.map_or(String::new(), |event| event.to_string().replace('\n', ", ")),
            idle: event.and_then(|event| idle(event, before, table.tiles_left())),
            skipped: (0..4).filter(|&seat| before[seat] && !passed[seat]).collect(),
            left: table.tiles_left(),
            forward: table.direction() == Direction::Forward,
            passed,
            places: changes(&mut self.places, places),
            unseen,
        }
    }

    /// Notes the tile that moved, and says who moved it.
    fn follow(&mut self, event: Option<Event>, table: &View<'_>) -> Move {
        let (kind, seat, tile, other) = match event {
            None => ("deal", None, None, None),
            Some(Event::Draw { seat, tile }) => ("draw", Some(seat), Some(tile), None),
            Some(Event::Discard { seat, tile }) => ("discard", Some(seat), Some(tile), None),
            Some(Event::Pass { seat, target }) => ("discard", Some(seat), Some(Tile::PASS), Some(target)),
            Some(Event::Claim { seat, discarder, tile, claim }) => {
                (if claim == Claim::Pong { "pong" } else { "chow" }, Some(seat), Some(tile), Some(discarder))
            }
            Some(Event::End(outcome)) => {
                (outcome.name(), outcome.winner(), outcome.winner().and(self.tile), outcome.discarder())
            }
        };
        if let Some(Event::Claim { discarder, .. } | Event::End(Outcome::Ron { discarder, .. })) = event {
            self.taken[discarder.index()].push(table.discards(discarder).len() - 1);
        }
        self.tile = tile;
        let kind = if event == Some(Event::End(Outcome::Draw)) { "exhausted" } else { kind };
        Move { kind, seat: seat.map(Seat::index), tile: tile.map(Tile::index), other: other.map(Seat::index) }
    }

    fn place(&self, view: &View<'_>, event: Option<Event>) -> Place {
        let own = view.seat();
        let (mut older, mut whole) = (*view.hand(), *view.hand());
        let newest = self.tile.filter(|_| match event {
            Some(Event::Draw { seat, .. }) => seat == own,
            Some(Event::End(outcome)) => outcome.winner() == Some(own),
            _ => false,
        });
        match newest {
            Some(tile) if whole.must_discard() => {
                older.discard(tile).map(drop).expect("a drawn tile is held")
            }
            // A view leaves a discard that is won on with its discarder.
            Some(tile) => whole.draw(tile).expect("a winning tile fits its hand"),
            None => {}
        }
        let distance = whole.distance();
        let best = (whole.must_discard() && distance != Distance::WIN).then(|| Efficiency.discard(view));
        if let Some(tile) = best {
            whole.discard(tile).expect("a policy discards a held tile");
        }
        let melds = view.melds(own).iter().map(|meld| indices(meld.pieces().map(|piece| piece.tile())));
        Place {
            tiles: indices(older.concealed().iter()),
            newest: newest.map(Tile::index),
            melds: melds.collect(),
            discards: indices(view.discards(own).iter().copied()),
            taken: self.taken[own.index()].clone(),
            distance: distance.get(),
            best: best.map(Tile::index),
            useful: indices(whole.useful().iter()),
        }
    }
}

fn idle(event: Event, passed: [bool; 4], tiles_left: usize) -> Option<Idle> {
    match event {
        Event::Pass { .. } if tiles_left == 0 => Some(Idle::WallEmpty),
        Event::Pass { target, .. } => passed[target.index()].then_some(Idle::PassedAlready),
        Event::Discard { tile, .. } if tile.is_special() && tiles_left == 0 => Some(Idle::WallEmpty),
        Event::Discard { seat, tile: Tile::DOUBLE } => passed[seat.index()].then_some(Idle::ExtraTurnLost),
        _ => None,
    }
}

fn indices(tiles: impl Iterator<Item = Tile>) -> Vec<usize> {
    tiles.map(Tile::index).collect()
}
