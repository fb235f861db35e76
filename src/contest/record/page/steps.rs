//! The table after the deal and after each event, as the page's script reads it. Seats are indices.

use crate::contest::game::{DEALT, Direction, Event, Log, Outcome, Policy, Seat, Spectator, View};
use crate::contest::policy::Efficiency;
use crate::distance::Distance;
use crate::meld::Claim;
use crate::page::changes;
use crate::{Tile, TileSet};
use serde::Serialize;

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(rename = "ContestStep"))]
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

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(rename = "ContestMove"))]
struct Move {
    kind: Kind,
    seat: Option<usize>,
    tile: Option<Tile>,
    /// The other seat that it concerns.
    other: Option<usize>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(rename = "ContestMoveKind"))]
#[serde(rename_all = "snake_case")]
enum Kind {
    Deal,
    Draw,
    Discard,
    Pong,
    Chow,
    Ron,
    SelfDrawn,
    Exhausted,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
enum Idle {
    /// Nobody has another turn to take or to lose.
    WallEmpty,
    /// A `PASS` on a seat that is to lose its turn already.
    PassedAlready,
    /// A `DOUBLE` by a seat that is to lose its next turn, which is the extra one.
    ExtraTurnLost,
}

/// One seat's tiles.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(rename = "ContestPlace"))]
struct Place {
    /// The concealed tiles, without the newest.
    tiles: Vec<Tile>,
    newest: Option<Tile>,
    melds: Vec<Vec<Tile>>,
    discards: Vec<Tile>,
    /// The places in `discards` of those that another player took.
    taken: Vec<usize>,
    distance: u8,
    /// For a hand that must discard, the discard that `useful` supposes.
    best: Option<Tile>,
    useful: TileSet,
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
            places[seat].useful.iter().map(|tile| unseen[tile]).collect()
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
            None => (Kind::Deal, None, None, None),
            Some(Event::Draw { seat, tile }) => (Kind::Draw, Some(seat), Some(tile), None),
            Some(Event::Discard { seat, tile }) => (Kind::Discard, Some(seat), Some(tile), None),
            Some(Event::Pass { seat, target }) => (Kind::Discard, Some(seat), Some(Tile::PASS), Some(target)),
            Some(Event::Claim { seat, discarder, tile, claim }) => (
                if claim == Claim::Pong { Kind::Pong } else { Kind::Chow },
                Some(seat),
                Some(tile),
                Some(discarder),
            ),
            Some(Event::End(Outcome::Ron { winner, discarder })) => {
                (Kind::Ron, Some(winner), self.tile, Some(discarder))
            }
            Some(Event::End(Outcome::SelfDrawn { winner })) => {
                (Kind::SelfDrawn, Some(winner), self.tile, None)
            }
            Some(Event::End(Outcome::Draw)) => (Kind::Exhausted, None, None, None),
        };
        if let Some(Event::Claim { discarder, .. } | Event::End(Outcome::Ron { discarder, .. })) = event {
            self.taken[discarder.index()].push(table.discards(discarder).len() - 1);
        }
        self.tile = tile;
        Move { kind, seat: seat.map(Seat::index), tile, other: other.map(Seat::index) }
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
        let melds = view.melds(own).iter().map(|meld| meld.pieces().map(|piece| piece.tile()).collect());
        Place {
            tiles: older.concealed().iter().collect(),
            newest,
            melds: melds.collect(),
            discards: view.discards(own).to_vec(),
            taken: self.taken[own.index()].clone(),
            distance: distance.get(),
            best,
            useful: whole.useful(),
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
