//! The end of a game: the last sticks, the places, and the results with uma.

use crate::riichi::game::settings::{LastSticks, Rules, Ties};
use crate::riichi::game::start::STICK;
use std::cmp::Reverse;

/// The scores at the end of a game, and the places and results that follow from them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Standings {
    scores: [i32; 4],
    results: [i32; 4],
}

/// Each seat's place from 1. Of equal scores, the seat that dealt earlier comes first.
pub(crate) fn places(scores: [i32; 4]) -> [u8; 4] {
    let rank = |seat: usize| (scores[seat], Reverse(seat));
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
        let (before, places) = (scores, places(scores));
        let mut ranked = [0, 1, 2, 3];
        ranked.sort_unstable_by_key(|&seat| places[seat]);

        let leaders = scores.iter().filter(|&&score| score == before[ranked[0]]).count();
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
        Self { scores, results }
    }

    /// The scores, by seat.
    pub const fn scores(&self) -> [i32; 4] {
        self.scores
    }

    /// Each seat's place, from 1 to 4. Of equal scores the seat that dealt earlier comes first, even where they
    /// share their uma.
    pub fn places(&self) -> [u8; 4] {
        places(self.scores)
    }

    /// Each seat's score less the return points, with its uma and oka, in points.
    pub const fn results(&self) -> [i32; 4] {
        self.results
    }
}

impl Rules {
    /// What makes a result of a final score, from first place to last.
    pub(crate) fn bonuses(&self) -> [i32; 4] {
        let mut bonuses = self.uma.0.map(|uma| uma - self.return_points.0);
        bonuses[0] += bonuses.len() as i32 * (self.return_points.0 - self.starting_points.0);
        bonuses
    }
}
