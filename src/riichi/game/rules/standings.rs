//! The end of a game: the last sticks, the places, and the results with uma.

use crate::riichi::game::seats::Seats;
use crate::riichi::game::settings::{LastSticks, Rules, Ties};
use crate::riichi::game::start::STICK;
use std::cmp::Reverse;

/// The scores at the end of a game, and the places and results that follow from them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Standings {
    scores: [i32; 4],
    results: [i32; 4],
    seats: Seats,
}

/// Each seat's place from 1. Of equal scores, the seat that dealt earlier comes first. An empty seat is last.
pub(crate) fn places(scores: [i32; 4], seats: Seats) -> [u8; 4] {
    let rank = |seat: usize| (seat < seats.count(), scores[seat], Reverse(seat));
    std::array::from_fn(|seat| 1 + (0..4).filter(|&other| rank(other) > rank(seat)).count() as u8)
}

/// An equal share in whole hundreds, and what is then left over.
fn share(points: i32, among: usize) -> (i32, i32) {
    let each = points.div_euclid(100 * among as i32) * 100;
    (each, points - each * among as i32)
}

impl Standings {
    /// From the scores and the sticks that the last round left.
    pub fn new(rules: &Rules, mut scores: [i32; 4], sticks: u16) -> Self {
        let (before, seats, places) = (scores, rules.seats(), places(scores, rules.seats()));
        let mut ranked = [0, 1, 2, 3];
        ranked.sort_unstable_by_key(|&seat| places[seat]);
        let ranked = &ranked[..seats.count()];

        let leaders = ranked.iter().filter(|&&seat| before[seat] == before[ranked[0]]).count();
        let takers = match rules.last_sticks {
            LastSticks::First => &ranked[..1],
            LastSticks::Shared | LastSticks::SharedRoundedDown => &ranked[..leaders],
            LastSticks::Nobody => &[],
        };
        if let [first, ..] = *takers {
            let (each, odd) = share(STICK * i32::from(sticks), takers.len());
            takers.iter().for_each(|&seat| scores[seat] = scores[seat].saturating_add(each));
            let odd = if rules.last_sticks == LastSticks::SharedRoundedDown { 0 } else { odd };
            scores[first] = scores[first].saturating_add(odd);
        }

        // The sticks break no tie.
        let (bonuses, mut results) = (rules.bonuses(), scores);
        for tied in ranked.chunk_by(|&a, &b| rules.ties == Ties::Shared && before[a] == before[b]) {
            let (each, odd) =
                share(tied.iter().map(|&seat| bonuses[usize::from(places[seat]) - 1]).sum(), tied.len());
            for &seat in tied {
                results[seat] = results[seat].saturating_add(each + if seat == tied[0] { odd } else { 0 });
            }
        }
        Self { scores, results, seats }
    }

    /// How many played.
    pub const fn seats(&self) -> Seats {
        self.seats
    }

    /// The scores, by seat.
    pub const fn scores(&self) -> [i32; 4] {
        self.scores
    }

    /// Each seat's place, from 1 to 4. Of equal scores the seat that dealt earlier comes first, even where they
    /// share their uma. An empty seat has the fourth.
    pub fn places(&self) -> [u8; 4] {
        places(self.scores, self.seats)
    }

    /// Each seat's score less the return points, with its uma and oka, in points.
    pub const fn results(&self) -> [i32; 4] {
        self.results
    }
}

impl Rules {
    /// What makes a result of a final score, from first place to last.
    pub(crate) fn bonuses(&self) -> [i32; 4] {
        let (mut bonuses, count) = (*self.uma.0, self.seats().count());
        bonuses[..count].iter_mut().for_each(|bonus| *bonus -= self.return_points.0);
        bonuses[0] += count as i32 * (self.return_points.0 - self.starting_points.0);
        bonuses
    }
}
