//! Playing for a place: what points are worth, given the scores and the rounds that are left.

use super::super::super::game::{Seat, Table};
use super::model::{Model, Weights};

/// The inputs of [`Model::Place`]: a lead in thousands, in the column of the number of rounds left.
pub fn place_inputs(table: &Table, lead: f32) -> [f32; 8] {
    let mut inputs = [0.0; 8];
    inputs[table.rounds_left().clamp(1, 8) - 1] = lead;
    inputs
}

/// Turns points into expected places, and those back into the points that would be worth as much among level
/// scores. Early on, that changes little. In the last round only points that pass somebody count.
pub(super) struct Stakes<'a> {
    table: &'a Table,
    weights: &'a Weights,
    seat: Seat,
}

impl<'a> Stakes<'a> {
    pub(super) fn new(table: &'a Table, weights: &'a Weights, seat: Seat) -> Self {
        Self { table, weights, seat }
    }

    /// What it is worth to win these points, a third from each opponent.
    pub(super) fn gain(&self, points: f32) -> f32 {
        self.worth(|_| points * 4.0 / 3.0)
    }

    /// What it costs to pay these points to one opponent.
    pub(super) fn loss(&self, points: f32, to: Seat) -> f32 {
        -self.worth(|other| if other == to { -2.0 * points } else { -points })
    }

    /// `change` is what the lead over each opponent grows by.
    fn worth(&self, change: impl Fn(Seat) -> f32) -> f32 {
        let ahead = |lead: f32| self.weights.predict(Model::Place, &place_inputs(self.table, lead));
        let scores = self.table.scores().map(|score| score as f32 / 1000.0);
        let places = self.seat.others().map(|other| {
            let lead = scores[self.seat.index()] - scores[other.index()];
            ahead(lead + change(other)) - ahead(lead)
        });
        // Among level scores, a thousand points won add 4/3 to each of three leads.
        places.iter().sum::<f32>() / (4.0 * (ahead(1.0) - 0.5)).max(1e-6)
    }
}
