//! What an environment pays each seat of a riichi game.

use super::game::Status;
use crate::riichi::Game;

/// The rewards from first place to last. Without them, points are paid.
pub type Rewards = Option<[f32; 4]>;

/// By seat.
#[derive(Clone, Copy, Default)]
pub struct Figures {
    /// The points now.
    pub scores: [i32; 4],
    /// For this step.
    pub rewards: [f32; 4],
    /// 0 while the game goes on.
    pub places: [u8; 4],
    /// With uma; 0 while the game goes on.
    pub results: [i32; 4],
}

pub struct Ledger {
    /// The scores from which gains count.
    first: [i32; 4],
    /// For each seat, the gain that rewards have paid so far.
    paid: [i32; 4],
    /// The seat that was asked last, whose reward is the step's.
    asked: usize,
}

impl Ledger {
    pub const fn new(first: [i32; 4]) -> Self {
        Self { first, paid: [0; 4], asked: 0 }
    }

    #[inline]
    pub fn settle(&mut self, game: &Game, rewards: &Rewards, status: Status) -> (f32, Figures) {
        let (seat, scores, first) = (usize::from(status.seat), game.scores(), self.first);
        let mut places = game.standings().map_or([0; 4], |end| end.places());
        places[3] *= u8::from(!game.seats().is_three());
        let results = game.standings().map_or([0; 4], |end| end.results());
        // What was won or lost before the learner's first decision is paid with it.
        let mut due = if status.begun { std::array::from_fn(|at| scores[at] - first[at]) } else { [0; 4] };
        if status.forfeited {
            (due[seat], places[seat]) = (-first[seat], game.seats().count() as u8);
        }
        let paid = std::mem::replace(&mut self.paid, due);
        let rewards = match rewards {
            None => std::array::from_fn(|at| (due[at] - paid[at]) as f32 / 1000.0),
            Some(by_place) => {
                places.map(|place| place.checked_sub(1).map_or(0.0, |at| by_place[usize::from(at)]))
            }
        };
        (rewards[std::mem::replace(&mut self.asked, seat)], Figures { scores, rewards, places, results })
    }
}
