//! One player's exact totals, and the rates and intervals that follow from them.

use super::played::Played;
use crate::riichi::{Seat, Seats};
use crate::run::{Moments, Rate};
use crate::scoring::Yaku;

/// The variance of a place that is left to chance.
const PLACE_VARIANCE: f64 = 1.25;
/// The greatest variance of something that a round has or has not.
const RATE_VARIANCE: f64 = 0.25;
/// Every score is a multiple of this. Squares are taken in this unit, and then fit 64 bits.
const SCORE_UNIT: i64 = 100;

/// Sums of whole numbers. They saturate, which only the totals of an invented summary can.
macro_rules! sums {
    ($(#[$doc:meta])* $name:ident { $($(#[$attribute:meta])* $field:ident: $type:ty,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
        #[derive(serde::Serialize, serde::Deserialize)]
        pub(super) struct $name { $($(#[$attribute])* pub(super) $field: $type,)* }

        impl $name {
            #[inline]
            fn add(&mut self, other: &Self) {
                $(self.$field = self.$field.saturating_add(other.$field);)*
            }
        }
    };
}

sums! {
    /// A player's totals.
    Totals {
        games: u64, rounds: u64, draws: u64, aborted: u64, total_score: i64,
        wins: u64, self_drawn: u64, deal_ins: u64, riichis: u64, calls: u64,
        win_points: u64, deal_in_points: u64, replaced: u64,
        #[serde(default)] total_result: i64,
    }
}

sums! {
    /// What the intervals need: over the samples, the sums of a sample's totals squared, and times its rounds.
    Squares {
        samples: u64, rounds: u64, place: u64, score: u64,
        wins: u64, deal_ins: u64, riichis: u64, calls: u64,
        wins_by_rounds: u64, deal_ins_by_rounds: u64, riichis_by_rounds: u64, calls_by_rounds: u64,
    }
}

/// How one player did: a seat of a simulation, or a side of an arena.
///
/// Intervals are taken over independent samples: a simulation's games, or an arena's sets of four games on
/// the same walls. [`SeatResult`](super::SeatResult) says what each count is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Performance {
    pub(super) seats: Seats,
    pub(super) places: [u64; 4],
    pub(super) totals: Totals,
    pub(super) squares: Squares,
    /// As `squares.score`, for results. A summary of version 1 has none.
    pub(super) result_squares: Option<u64>,
    /// In the order of [`Yaku::ALL`].
    pub(super) yaku: Vec<u64>,
}

impl Default for Performance {
    fn default() -> Self {
        Self {
            seats: Seats::Four,
            places: [0; 4],
            totals: Totals::default(),
            squares: Squares::default(),
            result_squares: Some(0),
            yaku: vec![0; Yaku::ALL.len()],
        }
    }
}

/// Declares a method for each of these totals.
macro_rules! totals {
    ($($(#[$doc:meta])* $name:ident,)*) => {$(
        $(#[$doc])*
        pub const fn $name(&self) -> u64 {
            self.totals.$name
        }
    )*};
}

impl Performance {
    /// Of no game yet.
    pub(super) fn of_none<const N: usize>(seats: Seats) -> [Self; N] {
        std::array::from_fn(|_| Self { seats, ..Self::default() })
    }

    /// Adds one sample: some finished games, each with the seat that this player had.
    pub(crate) fn count<'a>(&mut self, sample: impl IntoIterator<Item = (&'a Played, Seat)>) {
        let (mut sum, mut place) = (Totals::default(), 0);
        for (game, seat) in sample {
            let result = &game.seats[seat.index()];
            sum.add(&Totals {
                games: 1,
                rounds: game.rounds().into(),
                draws: game.draws().into(),
                aborted: game.aborted().into(),
                total_score: result.score.into(),
                total_result: result.result.into(),
                wins: result.wins.into(),
                self_drawn: result.self_drawn.into(),
                deal_ins: result.deal_ins.into(),
                riichis: result.riichis.into(),
                calls: result.calls.into(),
                win_points: result.win_points.into(),
                deal_in_points: result.deal_in_points.into(),
                replaced: result.replaced.into(),
            });
            place += u64::from(result.place);
            self.seats = game.among();
            self.places[usize::from(result.place) - 1] += 1;
            game.yaku.iter().filter(|won| won.0 == seat).for_each(|won| self.yaku[won.1 as usize] += 1);
        }
        self.totals.add(&sum);
        self.add_result_squares(Some((sum.total_result / SCORE_UNIT).unsigned_abs().pow(2)));
        self.squares.add(&Squares {
            samples: 1,
            rounds: sum.rounds.pow(2),
            place: place.pow(2),
            score: (sum.total_score / SCORE_UNIT).unsigned_abs().pow(2),
            wins: sum.wins.pow(2),
            deal_ins: sum.deal_ins.pow(2),
            riichis: sum.riichis.pow(2),
            calls: sum.calls.pow(2),
            wins_by_rounds: sum.wins * sum.rounds,
            deal_ins_by_rounds: sum.deal_ins * sum.rounds,
            riichis_by_rounds: sum.riichis * sum.rounds,
            calls_by_rounds: sum.calls * sum.rounds,
        });
    }

    fn add_result_squares(&mut self, more: Option<u64>) {
        self.result_squares = self.result_squares.zip(more).map(|(own, more)| own.saturating_add(more));
    }

    pub(super) fn add(&mut self, other: &Self) {
        self.add_result_squares(other.result_squares);
        self.totals.add(&other.totals);
        self.squares.add(&other.squares);
        let counts = self.places.iter_mut().chain(&mut self.yaku);
        counts
            .zip(other.places.iter().chain(&other.yaku))
            .for_each(|(own, other)| *own = own.saturating_add(*other));
    }

    totals! {
        /// Its games. Each of an arena's counts three times for the opponents.
        games,
        /// The rounds of those games.
        rounds,
        /// Its wins.
        wins,
        /// Those of its wins that were self-drawn.
        self_drawn,
        /// The rounds that were won on its tile.
        deal_ins,
        /// The rounds in which it declared riichi.
        riichis,
        /// The rounds in which it called a discard.
        calls,
        /// Its illegal answers that were replaced.
        replaced,
    }

    /// How often it came first, second, third and fourth.
    pub const fn places(&self) -> [u64; 4] {
        self.places
    }

    /// How many of its wins had this yaku, or any dora of this sort.
    pub fn wins_with(&self, yaku: Yaku) -> u64 {
        self.yaku[yaku as usize]
    }

    /// Its mean place, from 1 to 4. Equal players have 2.5, or 2 among three.
    pub fn mean_place(&self) -> Rate {
        let sum = (1..).zip(self.places).map(|(place, games)| f64::from(place) * games as f64).sum();
        self.per_game(sum, self.squares.place as f64).mean(PLACE_VARIANCE, [1.0, self.seats.count() as f64])
    }

    /// Its mean final score. With fewer than two samples the interval has no ends.
    pub fn mean_score(&self) -> Rate {
        self.mean_points(self.totals.total_score, Some(self.squares.score))
    }

    /// Its mean result with uma, in points. Nor has this interval ends for a summary of version 1.
    pub fn mean_result(&self) -> Rate {
        self.mean_points(self.totals.total_result, self.result_squares)
    }

    fn mean_points(&self, total: i64, squares: Option<u64>) -> Rate {
        let squares = squares.map_or(f64::INFINITY, |squares| squares as f64 * SCORE_UNIT.pow(2) as f64);
        self.per_game(total as f64, squares).mean(0.0, [f64::NEG_INFINITY, f64::INFINITY])
    }

    /// [`wins`](Self::wins) as a fraction of rounds.
    pub fn win_rate(&self) -> Rate {
        self.per_round(self.totals.wins, self.squares.wins, self.squares.wins_by_rounds)
    }

    /// [`deal_ins`](Self::deal_ins) as a fraction of rounds.
    pub fn deal_in_rate(&self) -> Rate {
        self.per_round(self.totals.deal_ins, self.squares.deal_ins, self.squares.deal_ins_by_rounds)
    }

    /// [`riichis`](Self::riichis) as a fraction of rounds.
    pub fn riichi_rate(&self) -> Rate {
        self.per_round(self.totals.riichis, self.squares.riichis, self.squares.riichis_by_rounds)
    }

    /// [`calls`](Self::calls) as a fraction of rounds.
    pub fn call_rate(&self) -> Rate {
        self.per_round(self.totals.calls, self.squares.calls, self.squares.calls_by_rounds)
    }

    /// What a win gained on average, with honba and sticks, if it had any.
    pub fn mean_win(&self) -> Option<f64> {
        (self.wins() > 0).then(|| self.totals.win_points as f64 / self.wins() as f64)
    }

    /// What a deal-in cost on average, if it had any.
    pub fn mean_deal_in(&self) -> Option<f64> {
        (self.deal_ins() > 0).then(|| self.totals.deal_in_points as f64 / self.deal_ins() as f64)
    }

    /// Every sample has the same number of games.
    fn per_game(&self, x: f64, xx: f64) -> Moments {
        let (samples, n) = (self.squares.samples as f64, self.games() as f64);
        let each = n / samples.max(1.0);
        Moments { samples, x, n, xx, xn: x * each, nn: n * each }
    }

    fn per_round(&self, x: u64, xx: u64, xn: u64) -> Rate {
        let [samples, x, n, xx, xn, nn] =
            [self.squares.samples, x, self.rounds(), xx, xn, self.squares.rounds].map(|sum| sum as f64);
        Moments { samples, x, n, xx, xn, nn }.mean(RATE_VARIANCE, [0.0, 1.0])
    }
}
