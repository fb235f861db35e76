//! Playing for a place: what points are worth, given the scores and the rounds that are left.

use super::model::{Model, Weights};
use crate::riichi::game::{Seat, Table};

/// The inputs of [`Model::Place`]: a lead in thousands, in the column of the number of rounds left.
pub fn place_inputs(table: &Table, lead: f32) -> [f32; 8] {
    let mut inputs = [0.0; 8];
    inputs[table.rounds_left().clamp(1, 8) - 1] = lead;
    inputs
}

/// A loss of about this many thousands stands for the rest of a round, when that is weighed for a place.
const USUAL_LOSS: f32 = 4.0;

/// Turns points into expected places, and those back into the points that would be worth as much among level
/// scores. Early on, that changes little. In the last round only points that pass somebody count.
pub(super) struct Stakes<'a> {
    table: &'a Table,
    weights: &'a Weights,
    /// Over each opponent, in thousands.
    leads: [(Seat, f32); 3],
    /// The opponents that the seat is expected to finish ahead of, and what a thousand points add to that among level scores.
    beaten: f32,
    level_rate: f32,
    usual_rate: f32,
}

impl<'a> Stakes<'a> {
    pub(super) fn new(table: &'a Table, weights: &'a Weights, seat: Seat) -> Self {
        let lead =
            |other: Seat| (table.scores()[seat.index()] - table.scores()[other.index()]) as f32 / 1000.0;
        let leads = seat.others().map(|other| (other, lead(other)));
        let mut stakes = Self { table, weights, leads, beaten: 0.0, level_rate: 1.0, usual_rate: 1.0 };
        stakes.beaten = stakes.worth(|_| 0.0);
        // A thousand points won add 4/3 to each of three leads.
        stakes.level_rate = (4.0 * (stakes.ahead(1.0) - 0.5)).max(1e-6);
        let losses = leads.map(|(other, _)| stakes.loss(USUAL_LOSS, other));
        Self { usual_rate: losses.iter().sum::<f32>() / (3.0 * USUAL_LOSS), ..stakes }
    }

    /// What it is worth to win these points, a third from each opponent.
    pub(super) fn gain(&self, points: f32) -> f32 {
        self.worth(|_| points * 4.0 / 3.0)
    }

    /// What it costs to pay these points to one opponent.
    pub(super) fn loss(&self, points: f32, to: Seat) -> f32 {
        -self.worth(|other| if other == to { -2.0 * points } else { -points })
    }

    /// What a point of a usual loss costs.
    pub(super) const fn usual_rate(&self) -> f32 {
        self.usual_rate
    }

    /// `change` is what the lead over each opponent grows by.
    fn worth(&self, change: impl Fn(Seat) -> f32) -> f32 {
        let beaten: f32 = self.leads.iter().map(|&(other, lead)| self.ahead(lead + change(other))).sum();
        (beaten - self.beaten) / self.level_rate
    }

    fn ahead(&self, lead: f32) -> f32 {
        self.weights.predict(Model::Place, &place_inputs(self.table, lead))
    }
}
