//! One game of a batch, and how its events are counted.

use crate::riichi::{DrawReason, Event, Seat, Seats, Standings, Win};
use crate::scoring::Yaku;

/// How one game went for one seat. The counts are of rounds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct SeatResult {
    /// From 1 to 4.
    pub place: u8,
    /// The final score.
    pub score: i32,
    /// That score less the return points, with uma and oka.
    pub result: i32,
    /// Its wins.
    pub wins: u32,
    /// Those of its wins that were self-drawn.
    pub self_drawn: u32,
    /// The rounds that were won on its tile. A double ron is one.
    pub deal_ins: u32,
    /// The rounds in which it declared riichi, even if that discard was won on.
    pub riichis: u32,
    /// The rounds in which it called a discard.
    pub calls: u32,
    /// What its wins gained, with honba and sticks.
    pub win_points: u32,
    /// What its deal-ins cost.
    pub deal_in_points: u32,
    /// Its illegal answers that were [replaced](super::OnIllegal::Replace); this one counts answers.
    pub replaced: u32,
}

/// What a simulation or an arena tells of each game.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Played {
    pub(super) number: u64,
    rounds: u32,
    draws: u32,
    aborted: u32,
    pub(super) seats: [SeatResult; 4],
    among: Seats,
    /// Each yaku of each win.
    pub(super) yaku: Vec<(Seat, Yaku)>,
    /// The seats that have called, and that have dealt in, in the round that is being counted.
    called: [bool; 4],
    dealt_in: [bool; 4],
    pub(super) log: Kept,
}

/// What is kept of a game's events.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) enum Kept {
    #[default]
    Nothing,
    Events(Vec<Event>),
    /// The content of its file, made on the thread that played it.
    #[cfg(feature = "files")]
    File(Vec<u8>),
}

impl Played {
    /// The figures of a game that was played elsewhere.
    pub fn of_events<'a>(
        number: u64,
        events: impl IntoIterator<Item = &'a Event>,
        standings: Standings,
    ) -> Self {
        let mut played = Self::new(number);
        events.into_iter().for_each(|event| played.count(event));
        played.ending_in(standings)
    }

    pub(super) fn ending_in(mut self, standings: Standings) -> Self {
        let (places, scores, results) = (standings.places(), standings.scores(), standings.results());
        self.among = standings.seats();
        for (seat, own) in self.seats.iter_mut().enumerate() {
            (own.place, own.score, own.result) = (places[seat], scores[seat], results[seat]);
        }
        self
    }

    pub(super) fn new(number: u64) -> Self {
        Self { number, ..Self::default() }
    }

    #[inline]
    pub(super) fn count(&mut self, event: &Event) {
        if !matches!(event, Event::Draw { .. } | Event::Discard { .. }) {
            self.count_rare(event);
        }
    }

    fn count_rare(&mut self, event: &Event) {
        match *event {
            Event::StartRound(_) => {
                self.rounds += 1;
                (self.called, self.dealt_in) = Default::default();
            }
            Event::Chow { seat, .. } | Event::Pong { seat, .. } | Event::OpenKong { seat, .. } => {
                self.seats[seat.index()].calls += first_time(&mut self.called[seat.index()]);
            }
            Event::Riichi { seat } => self.seats[seat.index()].riichis += 1,
            Event::Win(ref win) => self.count_win(win),
            Event::NoWin(draw) => {
                self.draws += 1;
                self.aborted += u32::from(draw.reason.is_some_and(DrawReason::is_abortive));
            }
            _ => {}
        }
    }

    fn count_win(&mut self, win: &Win) {
        let points = |seat: Seat| win.deltas.map_or(0, |deltas| deltas[seat.index()].unsigned_abs());
        let winner = &mut self.seats[win.seat.index()];
        winner.wins += 1;
        winner.win_points = winner.win_points.saturating_add(points(win.seat));
        if win.from == win.seat {
            winner.self_drawn += 1;
        } else {
            let discarder = &mut self.seats[win.from.index()];
            discarder.deal_ins += first_time(&mut self.dealt_in[win.from.index()]);
            discarder.deal_in_points = discarder.deal_in_points.saturating_add(points(win.from));
        }
        self.yaku.extend(win.score.iter().flat_map(|score| score.yaku()).map(|(yaku, _)| (win.seat, yaku)));
    }

    /// The game's number.
    pub const fn number(&self) -> u64 {
        self.number
    }

    /// How many rounds were dealt, repeats included.
    pub const fn rounds(&self) -> u32 {
        self.rounds
    }

    /// The rounds without a winner.
    pub const fn draws(&self) -> u32 {
        self.draws
    }

    /// Those of the [`draws`](Self::draws) that were abortive.
    pub const fn aborted(&self) -> u32 {
        self.aborted
    }

    /// How many played.
    pub const fn among(&self) -> Seats {
        self.among
    }

    /// How it went for each of them, from seat 0 on.
    pub fn seats(&self) -> &[SeatResult] {
        &self.seats[..self.among.count()]
    }

    /// Its events, with nothing hidden, if the run was set up `with_logs`.
    pub fn events(&self) -> Option<&[Event]> {
        if let Kept::Events(events) = &self.log { Some(events) } else { None }
    }
}

/// 1 if the flag was not yet set.
fn first_time(flag: &mut bool) -> u32 {
    u32::from(!std::mem::replace(flag, true))
}
