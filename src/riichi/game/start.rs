//! Where a game stands as a round begins.

use super::seat::Seat;
use super::seats::Seats;
use crate::scoring::Wind;

/// What a riichi stick is worth.
pub(crate) const STICK: i32 = 1000;

const WINDS: [Wind; 4] = [Wind::East, Wind::South, Wind::West, Wind::North];

/// The round, its counters and the scores before the deal.
///
/// ```
/// use suitwise::riichi::{Seat, Start};
/// use suitwise::scoring::Wind;
///
/// let all_last = Start::new(Wind::South, Seat::ALL[3]).with_honba(1).with_scores([31_000, 30_000, 20_000, 19_000]);
/// assert_eq!(all_last.to_string(), "South 4, 1 honba");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Start {
    wind: Wind,
    dealer: Seat,
    honba: u16,
    sticks: u16,
    scores: [i32; 4],
    seats: Seats,
}

impl Start {
    /// East 1, with 25,000 each. [`Rules::first_round`](super::Rules::first_round) has any table's points.
    pub const FIRST: Self = Self::new(Wind::East, Seat::ALL[0]);

    /// No score is further from zero than this, so that no payment can overflow one.
    pub(crate) const MOST_POINTS: i32 = 100_000_000;

    /// The round of this wind that this seat deals, with 25,000 each and no honba or stick.
    pub const fn new(wind: Wind, dealer: Seat) -> Self {
        Self { wind, dealer, honba: 0, sticks: 0, scores: [25_000; 4], seats: Seats::Four }
    }

    /// The same among so many players. Seat 3's score is dropped if it is empty.
    ///
    /// # Panics
    /// If the dealer's seat is then empty.
    #[must_use]
    pub const fn with_seats(mut self, seats: Seats) -> Self {
        assert!(seats.has(self.dealer), "among three players, seat 3 never deals");
        self.scores[3] *= !seats.is_three() as i32;
        Self { seats, ..self }
    }

    /// The same with these repeat counters.
    #[must_use]
    pub const fn with_honba(self, honba: u16) -> Self {
        Self { honba, ..self }
    }

    /// The same with these riichi sticks left on the table.
    #[must_use]
    pub const fn with_sticks(self, sticks: u16) -> Self {
        Self { sticks, ..self }
    }

    /// The same with these scores.
    ///
    /// # Panics
    /// If one is beyond a hundred million either way.
    #[must_use]
    pub fn with_scores(self, scores: [i32; 4]) -> Self {
        assert!(Self::takes(scores), "a score is beyond {}", Self::MOST_POINTS);
        Self { scores, ..self }.with_seats(self.seats)
    }

    pub(crate) fn takes(scores: [i32; 4]) -> bool {
        scores.iter().all(|score| (-Self::MOST_POINTS..=Self::MOST_POINTS).contains(score))
    }

    /// The round's wind.
    #[inline]
    pub const fn wind(&self) -> Wind {
        self.wind
    }

    /// How many play.
    #[inline]
    pub const fn seats(&self) -> Seats {
        self.seats
    }

    /// The dealer.
    #[inline]
    pub const fn dealer(&self) -> Seat {
        self.dealer
    }

    /// A seat's wind in this round.
    #[inline]
    pub const fn wind_of(&self, seat: Seat) -> Wind {
        WINDS[self.seats.turns(self.dealer, seat)]
    }

    /// By seat, what is given by wind.
    pub(crate) fn by_seat(&self, by_wind: [i32; 4]) -> [i32; 4] {
        Seat::ALL.map(|seat| by_wind[self.wind_of(seat) as usize])
    }

    /// The repeat counters.
    #[inline]
    pub const fn honba(&self) -> u16 {
        self.honba
    }

    /// The riichi sticks left from earlier rounds.
    #[inline]
    pub const fn sticks(&self) -> u16 {
        self.sticks
    }

    /// The scores, by seat.
    #[inline]
    pub const fn scores(&self) -> [i32; 4] {
        self.scores
    }

    /// All the points at the table, the sticks included.
    pub(crate) fn points(&self) -> i32 {
        self.scores.iter().sum::<i32>() + STICK * i32::from(self.sticks)
    }

    /// 0 for East 1, 4 for South 1, and so on. Three players skip every fourth number.
    #[inline]
    pub(crate) const fn number(&self) -> usize {
        4 * self.wind as usize + self.dealer.index()
    }

    /// The round with this [`number`](Self::number), as [`new`](Self::new) gives it.
    #[cfg(feature = "logs")]
    pub(crate) const fn numbered(number: usize) -> Self {
        Self::new(WINDS[number / 4 % 4], Seat::ALL[number % 4])
    }

    /// How many deals come before this one, if no dealer repeats.
    pub(super) const fn ordinal(&self) -> usize {
        self.seats.count() * self.wind as usize + self.dealer.index()
    }

    /// The same once the deal has passed on.
    pub(super) const fn passed_on(self) -> Self {
        let dealer = self.seats.next(self.dealer);
        Self { wind: WINDS[(self.wind as usize + (dealer.index() == 0) as usize) % 4], dealer, ..self }
    }

    /// The same with the scores and sticks that a round left.
    pub(super) const fn carrying(self, scores: [i32; 4], sticks: u16) -> Self {
        Self { scores, sticks, ..self }
    }
}

impl Default for Start {
    fn default() -> Self {
        Self::FIRST
    }
}

/// As `East 2`, or `South 4, 1 honba`.
impl std::fmt::Display for Start {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{:?} {}", self.wind, self.dealer.index() + 1)?;
        if self.honba > 0 { write!(f, ", {} honba", self.honba) } else { Ok(()) }
    }
}
