//! What the three opponents threaten: the risk of a discard now, and how well a hand could defend later.

use super::danger::Opponent;
use super::model::{Model, Weights, flag, log};
use super::moves::Move;
use super::network::Inputs;
use crate::distance::Evaluation;
use crate::riichi::game::{Seat, View};
use crate::tile::{Piece, Tile};
use arrayvec::ArrayVec;

/// One opponent's threat, in chances and thousands of points.
struct Threat<'a> {
    seat: Seat,
    opponent: Opponent<'a>,
    ready: f32,
    /// If they are ready, for each tile in hand.
    hit: [f32; Tile::ORDINARY],
    /// On a tile that is no dora.
    cost: f32,
}

pub(super) struct Threats<'a> {
    view: &'a View<'a>,
    weights: &'a Weights,
    threats: [Threat<'a>; 3],
}

impl<'a> Threats<'a> {
    pub(super) fn new(view: &'a View<'a>, weights: &'a Weights) -> Self {
        let held = view.hand().concealed().kinds();
        let threats = view.seat().others().map(|seat| {
            let (opponent, mut hit) = (Opponent::new(view, seat), [0.0; Tile::ORDINARY]);
            let ready = if opponent.in_riichi() {
                1.0
            } else {
                weights.predict(Model::Ready, &opponent.ready_inputs())
            };
            for tile in held {
                hit[tile.index()] =
                    opponent.hit_inputs(tile).map_or(0.0, |it| weights.predict(Model::Hit, &it));
            }
            Threat {
                seat,
                ready,
                hit,
                cost: weights.predict(Model::Cost, &opponent.cost_inputs(0)),
                opponent,
            }
        });
        Self { view, weights, threats }
    }

    /// The expected number of ready opponents.
    pub(super) fn pressure(&self) -> f32 {
        self.sum(|threat| threat.ready)
    }

    /// For each opponent, the chance that they win on a discard, and what it would cost.
    pub(super) fn of_discard(&self, piece: Piece) -> [(Seat, f32, f32); 3] {
        let table = self.view.table();
        self.threats.each_ref().map(|threat| {
            let cost = match table.dora_of(piece) {
                0 => threat.cost,
                dora => self.weights.predict(Model::Cost, &threat.opponent.cost_inputs(dora)),
            };
            (
                threat.seat,
                threat.ready * threat.hit[piece.tile.index()],
                cost + 0.3 * f32::from(table.start().honba()),
            )
        })
    }

    pub(super) fn describe(&self, inputs: &mut Inputs, play: &Move, now: &Evaluation) {
        let (table, held) = (self.view.table(), play.hand.concealed());
        inputs.write([
            self.pressure(),
            log(30.0 * self.pressure()) / 3.0,
            self.sum(|threat| flag(threat.opponent.in_riichi())),
            self.sum(|threat| threat.ready * threat.cost) / 6.0,
            self.sum(|threat| threat.ready * flag(threat.seat == table.start().dealer())),
            self.sum(|threat| table.melds(threat.seat).len() as f32) / 3.0,
        ]);
        // A second copy of the discard is safe once the first has gone by.
        let hit = |threat: &Threat<'_>, tile: Tile| {
            threat.hit[tile.index()] * flag(play.discard.is_none_or(|piece| piece.tile != tile))
        };
        let loss = |tile: Tile| self.sum(|threat| threat.ready * threat.cost * hit(threat, tile));
        let mut losses: ArrayVec<f32, 14> = held.iter().map(loss).collect();
        losses.sort_unstable_by(f32::total_cmp);
        let safest = |count: usize| losses.iter().take(count).sum::<f32>() / count as f32;
        let spare = now.spare & held.kinds();
        // The chance of dealing in with the safest tile, against the mean opponent once they are ready.
        let reserve =
            self.sum(|threat| held.kinds().iter().map(|tile| hit(threat, tile)).fold(1.0, f32::min)) / 3.0;
        let defence = [
            4.0 * safest(1),
            4.0 * safest(2),
            4.0 * safest(4),
            2.0 * safest(7),
            2.0 * spare.iter().map(loss).reduce(f32::min).unwrap_or(0.0),
            2.0 * spare.iter().map(loss).sum::<f32>() / spare.len().max(1) as f32,
            20.0 * reserve,
        ];
        inputs.write(if play.riichi { [0.0; 7] } else { defence });
    }

    fn sum(&self, part: impl Fn(&Threat<'a>) -> f32) -> f32 {
        self.threats.iter().map(part).sum()
    }
}
