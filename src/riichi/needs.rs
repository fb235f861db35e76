//! What a seat needs for a better place: the cheapest wins, and what a draw would do.

use super::game::{BySeat, Next, Rules, Scoreboard, Seat, Start, Ties};
use crate::scoring::{self, Circumstances, Limit, Worth};
use serde::Serialize;

const USUAL_FU: u32 = 40;

/// The answer of `riichi needs`, which serialises as its JSON.
///
/// ```
/// use suitwise::riichi::needs::Needs;
/// use suitwise::riichi::{Rules, Seat, Start};
/// use suitwise::scoring::Wind;
///
/// let start = Start::new(Wind::South, Seat::ALL[3]).with_scores([35_000, 31_500, 20_000, 13_500]);
/// let points: Vec<u32> = Needs::of(Rules::DEFAULT, start, Seat::ALL[1]).needs.iter().map(|need| need.win.points).collect();
/// assert_eq!(points, [3100, 3600, 3600, 2000]);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Needs {
    /// Who asks.
    pub seat: usize,
    /// Its place now. Where the rules share a tie, it is the worse of the shared places.
    pub place: u8,
    /// From first place on: the self-draw, and then a ron from each seat in turn. What no hand can do is left out.
    pub needs: Vec<Need>,
    /// Each way in which the wall can run out.
    pub draws: Vec<Draw>,
}

/// The cheapest win of one kind that gives at least some place.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Need {
    /// The place.
    pub place: u8,
    /// The discarder, or the seat itself for a self-draw.
    pub from: usize,
    /// The win.
    #[serde(flatten)]
    pub win: Win,
    /// If that has more than 40 fu, which few hands do, the cheapest win that does not.
    pub usual: Option<Win>,
    /// Whether the game is over after the cheapest win.
    pub ends: bool,
    /// If it is not, the cheapest such win that also ends it.
    pub to_end: Option<Win>,
}

/// A hand's worth, before honba and sticks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(rename = "NeededWin"))]
#[non_exhaustive]
pub struct Win {
    /// 13 for each yakuman.
    pub han: u32,
    /// Where several han and fu pay alike, these are the commonest.
    pub fu: u32,
    /// What the others pay together.
    pub points: u32,
    /// The limit that it reaches.
    pub limit: Option<Limit>,
}

/// What follows if the wall runs out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(rename = "PlaceAfterDraw"))]
#[non_exhaustive]
pub struct Draw {
    /// Who is ready, by seat.
    pub ready: BySeat<bool>,
    /// The place of the seat that asks.
    pub place: u8,
    /// Whether the game is then over.
    pub ends: bool,
}

impl Needs {
    /// `start` has the scores and the sticks as they stand, after any riichi of this round.
    pub fn of(rules: Rules, start: Start, seat: Seat) -> Self {
        let (seats, start) = (rules.seats(), start.with_seats(rules.seats()));
        let board = Scoreboard { rules, start, scores: start.scores(), sticks: start.sticks() };
        let after = |next: Next| match next {
            Next::Round(start) => (place(&rules, start.scores(), seat), false),
            Next::End(standings) => (place(&rules, standings.scores(), seat), true),
        };
        let need = |wanted: u8, from: Seat| {
            let wins = wins(&rules, &start, seat, from == seat).into_iter();
            let wins = wins.map(|(win, base)| (win, after(board.after_win(seat, from, base, None))));
            let mut enough = wins.filter(|&(_, (place, _))| place <= wanted);
            let (win, (_, ends)) = enough.next()?;
            let usual =
                enough.clone().map(|(win, _)| win).find(|other| win.fu > USUAL_FU && other.fu <= USUAL_FU);
            let to_end = enough.find(|&(_, (_, over))| over && !ends).map(|(win, _)| win);
            Some(Need { place: wanted, from: from.index(), win, usual, ends, to_end })
        };
        let draw = |bits: usize| {
            let ready = [0, 1, 2, 3].map(|seat| bits >> seat & 1 == 1);
            let (place, ends) = after(board.after_draw(ready));
            Draw { ready: seats.of(ready), place, ends }
        };
        let now = place(&rules, start.scores(), seat);
        let questions = (1..now)
            .flat_map(|wanted| (0..seats.count()).map(move |turns| (wanted, seats.after(seat, turns))));
        let needs = questions.filter_map(|(wanted, from)| need(wanted, from)).collect();
        Self { seat: seat.index(), place: now, needs, draws: (0..1 << seats.count()).map(draw).collect() }
    }
}

fn place(rules: &Rules, scores: [i32; 4], seat: Seat) -> u8 {
    let (own, shared) = (scores[seat.index()], rules.ties == Ties::Shared);
    let is_ahead = |other: &Seat| {
        scores[other.index()] > own || scores[other.index()] == own && (shared || *other < seat)
    };
    1 + rules.seats().others(seat).into_iter().filter(is_ahead).count() as u8
}

/// Every win with its base points, the cheapest first.
fn wins(rules: &Rules, start: &Start, seat: Seat, self_draw: bool) -> Vec<(Win, u32)> {
    let circumstances = Circumstances::new()
        .with_seat(start.wind_of(seat))
        .with_self_draw(self_draw)
        .with_three_player(rules.seats().is_three());
    let win = |worth @ Worth { han, fu, base }| {
        let payments = worth.payments(&circumstances);
        (Win { han, fu, points: payments.gain(), limit: payments.limit() }, base)
    };
    let mut wins: Vec<(Win, u32)> = scoring::worths(self_draw, rules.scoring()).map(win).collect();
    wins.sort_by_key(|(win, _)| (win.points, win.fu.max(USUAL_FU), win.han));
    wins
}
