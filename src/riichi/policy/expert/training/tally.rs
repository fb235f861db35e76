//! The counts that a progress line gives.

use crate::riichi::game::{Event, Round, Seat};

/// How some rounds of self-play went.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Tally {
    /// The rounds.
    pub rounds: u64,
    /// The hands that were dealt in them.
    pub hands: u64,
    /// The wins.
    pub wins: u64,
    /// The deal-ins.
    pub deal_ins: u64,
    /// The riichi.
    pub riichis: u64,
    /// The hands with a call.
    pub calls: u64,
}

impl std::ops::Add for Tally {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            rounds: self.rounds + other.rounds,
            hands: self.hands + other.hands,
            wins: self.wins + other.wins,
            deal_ins: self.deal_ins + other.deal_ins,
            riichis: self.riichis + other.riichis,
            calls: self.calls + other.calls,
        }
    }
}

impl std::iter::Sum for Tally {
    fn sum<I: Iterator<Item = Self>>(tallies: I) -> Self {
        tallies.fold(Self::default(), |sum, tally| sum + tally)
    }
}

impl Tally {
    /// The shares of a seat's rounds with a win, a deal-in, a riichi and a call.
    pub fn shares(&self) -> [f64; 4] {
        [self.wins, self.deal_ins, self.riichis, self.calls]
            .map(|count| count as f64 / self.hands.max(1) as f64)
    }

    pub(super) fn of(round: &Round) -> Self {
        let count =
            |holds: &dyn Fn(Seat) -> bool| Seat::ALL.into_iter().filter(|&seat| holds(seat)).count() as u64;
        let wins =
            || round.events().iter().filter_map(|it| if let Event::Win(win) = it { Some(win) } else { None });
        Self {
            rounds: 1,
            hands: round.table().seats().count() as u64,
            wins: wins().count() as u64,
            deal_ins: wins().any(|win| win.from != win.seat).into(),
            riichis: count(&|seat| round.table().in_riichi(seat)),
            calls: count(&|seat| round.table().melds(seat).iter().any(|laid| laid.called.is_some())),
        }
    }
}
