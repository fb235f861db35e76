//! What each way to end the round would be worth to a seat, as its expected final result in thousands.

use super::sizes::{self, BySize, MANGAN, SIZES, THREE_HAN, YAKUMAN};
use super::standing::expected_result;
use super::weights::Weights;
use crate::neural::dot;
use crate::riichi::game::{Next, Scoreboard, Seat, View};
use arrayvec::ArrayVec;
use std::sync::Arc;

/// All that the stakes depend on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Situation {
    pub(super) board: Scoreboard,
    seat: Seat,
    /// For each seat, who would be liable for its yakuman.
    liable: [Option<Seat>; 4],
}

impl Situation {
    pub(super) fn of(view: &View<'_>) -> Self {
        let table = view.table();
        let liable = Seat::ALL.map(|seat| table.feeder_of_honours(seat));
        Self { board: table.scoreboard(), seat: view.seat(), liable }
    }

    fn others(&self) -> ArrayVec<Seat, 3> {
        self.board.rules.seats().others(self.seat)
    }

    pub(super) fn with_own_stick(self) -> Self {
        Self { board: self.board.with_stick_of(self.seat), ..self }
    }

    pub(super) fn value(&self, weights: &Weights, next: &Next) -> f32 {
        expected_result(weights, &self.board.rules, next, self.seat)
    }

    pub(super) fn win(&self, weights: &Weights, winner: Seat, from: Seat, base: u32) -> f32 {
        self.value(weights, &self.board.after_win(winner, from, base, self.liable[winner.index()]))
    }

    /// The seat's own win by tsumo, or by ron from any of the others.
    fn own_win(&self, weights: &Weights, ron: bool, base: u32) -> f32 {
        let from = |from| self.win(weights, self.seat, from, base);
        if ron { mean(self.others().into_iter().map(from)) } else { from(self.seat) }
    }

    /// Another seat's yakuman, if this one were liable for it: paid whole after a tsumo, and half after a ron.
    pub(super) fn liability(&self, weights: &Weights, winner: Seat) -> f32 {
        let third = self
            .board
            .rules
            .seats()
            .others(winner)
            .into_iter()
            .find(|&seat| seat != self.seat)
            .unwrap_or(winner);
        let next = |from| self.board.after_win(winner, from, SIZES[YAKUMAN], Some(self.seat));
        (self.value(weights, &next(winner)) + self.value(weights, &next(third))) / 2.0
    }
}

fn mean(values: impl Iterator<Item = f32>) -> f32 {
    let (sum, count) = values.fold((0.0, 0.0), |(sum, count), value| (sum + value, count + 1.0));
    sum / count
}

/// The values of the usual endings. Opponents come in turn order.
#[derive(Debug)]
pub(super) struct Stakes {
    pub(super) situation: Situation,
    /// By tsumo, and by ron.
    pub(super) wins: [BySize; 2],
    pub(super) deal_ins: ArrayVec<BySize, 3>,
    pub(super) their_tsumos: ArrayVec<BySize, 3>,
    /// Of three han, from another opponent.
    pub(super) their_rons: ArrayVec<f32, 3>,
    /// By a bit for each seat that is ready, the seat's own first.
    pub(super) draws: [f32; 16],
    /// The value of a round that passes the seat by, and what a thousand points are worth about there.
    level: f32,
    pub(super) scale: f32,
}

impl Stakes {
    fn new(weights: &Weights, situation: Situation) -> Self {
        let (seat, seats, others) = (situation.seat, situation.board.rules.seats(), situation.others());
        let others = || others.iter().copied();
        let wins = [false, true].map(|ron| SIZES.map(|base| situation.own_win(weights, ron, base)));
        let by_size = |winner, from| SIZES.map(|base| situation.win(weights, winner, from, base));
        let deal_ins: ArrayVec<_, 3> = others().map(|winner| by_size(winner, seat)).collect();
        let their_ron = |winner| {
            let payers = others().filter(|&from| from != winner);
            mean(payers.map(|from| situation.win(weights, winner, from, SIZES[THREE_HAN])))
        };
        let their_rons: ArrayVec<_, 3> = others().map(their_ron).collect();
        let draws = std::array::from_fn(|bits| {
            if bits >> seats.count() != 0 {
                return 0.0;
            }
            let ready = Seat::ALL.map(|other| bits >> seats.turns(seat, other) & 1 == 1);
            situation.value(weights, &situation.board.after_draw(ready))
        });
        let mangan_lost = mean(deal_ins.iter().map(|by_size| by_size[MANGAN]));
        Self {
            situation,
            wins,
            deal_ins,
            their_tsumos: others().map(|winner| by_size(winner, winner)).collect(),
            level: mean(their_rons.iter().copied()),
            their_rons,
            draws,
            scale: ((wins[1][MANGAN] - mangan_lost) / 16.0).max(1.0),
        }
    }

    /// A value as the points, in thousands, that it is about worth here: a scale that suits a network's inputs.
    pub(super) fn as_points(&self, value: f32) -> f32 {
        (value - self.level) / self.scale
    }

    /// The value of the seat's own win. It is exact in the last round, where a hundred points may decide a place.
    pub(super) fn own_win(&self, weights: &Weights, ron: bool, base: u32) -> f32 {
        let Scoreboard { rules, start, .. } = &self.situation.board;
        match rules.rounds_left(start) {
            ..=1 => self.situation.own_win(weights, ron, base),
            _ => dot(&self.wins[usize::from(ron)], &sizes::shares(base)),
        }
    }
}

/// The latest stakes under one set of weights. They change only when a stick is put down.
#[derive(Clone, Debug, Default)]
pub(super) struct KnownStakes(Vec<Arc<Stakes>>);

impl KnownStakes {
    const MOST: usize = 16;

    pub(super) fn of(&mut self, weights: &Weights, situation: Situation) -> Arc<Stakes> {
        if let Some(known) = self.0.iter().find(|known| known.situation == situation) {
            return known.clone();
        }
        self.0.truncate(Self::MOST - 1);
        self.0.insert(0, Arc::new(Stakes::new(weights, situation)));
        self.0[0].clone()
    }
}
