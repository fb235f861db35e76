//! Follows the model's play on really shuffled walls.
//!
//! There a tile that was thrown away is gone, ura indicators are turned, and every win is scored afresh.

use super::LAST_TURN;
use super::error::ChancesError;
use super::lanes::{READY, SCORE, WIN};
use super::play::{Outcome, Play};
use super::setting::Setting;
use super::solver::{Solution, Solver};
use super::sort::Sort;
use crate::rate::Rate;
use crate::tile::Tile;
use alloc::vec;
use alloc::vec::Vec;
use arrayvec::ArrayVec;
use core::cell::Cell;
use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{RngCore, SeedableRng};

/// The walls between two calls of `stop`.
const STRETCH: u32 = 256;

/// What one discard really gave. Each number is under its own best play, on the same walls.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct PlayOut {
    /// The share of walls on which the hand became ready.
    pub ready: Rate,
    /// The share on which it won.
    pub win: Rate,
    /// The mean points.
    pub score: Rate,
}

/// The sums of what the walls gave, and of its square.
#[derive(Clone, Copy, Default)]
struct Tally(f64, f64);

impl Tally {
    fn rate(self, walls: u32) -> Rate {
        Rate::of_games(self.0 as u64, walls.into())
    }

    /// The unit is the size of a win as the variance sees it, or a mangan if there was none.
    fn points(self, walls: u32) -> Rate {
        Rate::wilson([self.0, self.1], walls.into(), if self.0 > 0.0 { self.1 / self.0 } else { 8000.0 })
    }
}

impl Solution<'_> {
    /// Plays the [`outlooks`](Self::outlooks) at these places on the same `walls` shuffles of the unseen tiles.
    /// After an estimate it searches exactly, and so may find too many hands.
    ///
    /// # Panics
    /// If there is no outlook at one of the places.
    pub fn play_out(
        &mut self,
        places: &[usize],
        walls: u32,
        seed: u64,
        stop: &mut dyn FnMut() -> bool,
    ) -> Result<Vec<PlayOut>, ChancesError> {
        if self.is_estimate() {
            return self.play_out_exactly(places, walls, seed, stop);
        }
        let starts: Vec<usize> = places.iter().map(|&place| self.outlooks()[place].hand).collect();
        let mut tallies = vec![[Tally::default(); 3]; starts.len()];
        for lane in [READY, WIN, SCORE] {
            let mut play = Play::new(self.solver, &self.setting, lane, stop)?;
            let unseen = |sort: Sort| core::iter::repeat_n(sort, self.setting.unseen[sort.index()].into());
            let mut wall: Vec<Sort> = Sort::all().flat_map(unseen).collect();
            wall.resize(wall.len() + usize::from(self.setting.coming_norths), Sort::of(Tile::NORTH.into()));
            let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
            let needed = usize::from(LAST_TURN - self.setting.turn + self.setting.coming_norths)
                + self.setting.dora.len();
            for played in 0..walls {
                if played % STRETCH == 0 && stop() {
                    return Err(ChancesError::Stopped);
                }
                shuffle_first(&mut wall, needed, &mut random);
                for (&start, tallies) in starts.iter().zip(&mut tallies) {
                    let (result, Tally(sum, squares)) =
                        (follow(&mut play, lane, start, &wall), tallies[lane]);
                    tallies[lane] = Tally(sum + result, squares + result * result);
                }
            }
        }
        let report = |tallies: &[Tally; 3]| PlayOut {
            ready: tallies[READY].rate(walls),
            win: tallies[WIN].rate(walls),
            score: tallies[SCORE].points(walls),
        };
        Ok(tallies.iter().map(report).collect())
    }

    /// A real wall cannot be played with stand-ins.
    fn play_out_exactly(
        &self,
        places: &[usize],
        walls: u32,
        seed: u64,
        stop: &mut dyn FnMut() -> bool,
    ) -> Result<Vec<PlayOut>, ChancesError> {
        let (mut solver, setting) = (Solver::new(), Setting { estimates: false, ..self.setting.clone() });
        solver.work_out(&setting, stop)?;
        let mut exact = Solution { solver: &mut solver, setting };
        let same = |&place: &usize| {
            let discard = self.outlooks()[place].discard;
            exact
                .outlooks()
                .iter()
                .position(|other| other.discard == discard)
                .expect("both have every discard")
        };
        let places: Vec<usize> = places.iter().map(same).collect();
        exact.play_out(&places, walls, seed, stop)
    }
}

/// The first steps of a Fisher-Yates shuffle. Scaling a 64-bit word is uniform to within 2^-56.
fn shuffle_first(wall: &mut [Sort], count: usize, random: &mut Xoshiro256PlusPlus) {
    for place in 0..count.min(wall.len()) {
        let offset = (u128::from(random.next_u64()) * (wall.len() - place) as u128) >> 64;
        wall.swap(place, place + offset as usize);
    }
}

/// What one wall gives: points for the score, and else 1 or 0.
fn follow(play: &mut Play, lane: usize, mut short: usize, wall: &[Sort]) -> f64 {
    let (extracts, norths) = (play.setting.coming_norths > 0, Cell::new(0));
    let mut wall = wall.iter().filter(|sort| {
        let is_extracted = extracts && sort.tile() == Tile::NORTH;
        norths.update(|norths| norths + u8::from(is_extracted));
        !is_extracted
    });
    for (turn, &sort) in (play.setting.turn..LAST_TURN).zip(&mut wall) {
        if lane == READY && play.is_ready(short) {
            break;
        }
        match play.after(short, sort, turn) {
            Outcome::Kept(next) => short = next,
            Outcome::Won(finish) if lane == SCORE => {
                let (indicators, norths) = (play.setting.ura_indicators(), norths.get());
                let ura: ArrayVec<Tile, 5> = wall.take(indicators).map(|sort| sort.tile()).collect();
                return play.score(finish, &ura, norths).payments().gain().into();
            }
            Outcome::Won(_) => return 1.0,
        }
    }
    f64::from(lane == READY && play.is_ready(short))
}
