//! The model's best play for one of the three numbers, looked up move by move.

use super::LAST_TURN;
use super::error::ChancesError;
use super::lanes::SCORE;
use super::parts::Way;
use super::reach::Reach;
use super::setting::Setting;
use super::solver::Solver;
use super::sort::{SORTS, Sort};
use crate::distance::Distance;
use crate::hand::Hand;
use crate::scoring::{self, Score};
use crate::tile::Tile;
use alloc::vec;
use alloc::vec::Vec;
use arrayvec::ArrayVec;
use core::cmp::Reverse;

/// What follows a draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Outcome {
    /// The win, as a place among the finishes.
    Won(usize),
    /// The short hand after the discard: the same one, if the tile goes straight back.
    Kept(usize),
}

/// The listed neighbours of the few hands that play visits, found as they are asked for.
struct Neighbours {
    way: Way,
    /// By hand, one more than the place of its list; 0 until it has one.
    places: Vec<u32>,
    lists: Vec<Vec<(Sort, u32)>>,
}

impl Neighbours {
    fn new(way: Way, hands: usize) -> Self {
        Self { way, places: vec![0; hands], lists: Vec::new() }
    }

    fn of(&mut self, hand: usize, reach: &Reach) -> &[(Sort, u32)] {
        if self.places[hand] == 0 {
            self.lists.push(reach.neighbours(hand, self.way));
            self.places[hand] = self.lists.len() as u32;
        }
        &self.lists[self.places[hand] as usize - 1]
    }
}

pub(super) struct Play<'a> {
    pub(super) solver: &'a Solver,
    pub(super) setting: &'a Setting,
    lane: usize,
    /// By draws left, and then by a short hand's place in the passes.
    values: Vec<Vec<f32>>,
    draws: Neighbours,
    discards: Neighbours,
}

impl<'a> Play<'a> {
    /// Makes the passes again, and keeps one lane of every turn. A plain answer is spared that memory.
    pub(super) fn new(
        solver: &'a mut Solver,
        setting: &'a Setting,
        lane: usize,
        stop: &mut dyn FnMut() -> bool,
    ) -> Result<Self, ChancesError> {
        let mut values = Vec::new();
        for turn in (setting.turn + 1..=LAST_TURN).rev() {
            if stop() {
                return Err(ChancesError::Stopped);
            }
            solver.passes.pass(turn, setting, &solver.reach, &solver.payouts);
            values.push(solver.passes.values().iter().map(|lanes| lanes.0[lane]).collect());
        }
        let draws = Neighbours::new(Way::Draw, solver.reach.short.end());
        let discards = Neighbours::new(Way::Discard, solver.reach.full.end());
        Ok(Self { solver, setting, lane, values, draws, discards })
    }

    pub(super) fn is_ready(&self, short: usize) -> bool {
        self.solver.reach.stages[short].distance == Distance::READY
    }

    /// The places of a hand's finishes.
    pub(super) fn finishes(&self, short: usize) -> impl Iterator<Item = usize> + use<'a> {
        let all = if self.is_ready(short) { &self.solver.reach.finishes[..] } else { &[] };
        let first = all.partition_point(|finish| (finish.short as usize) < short);
        (first..all.len()).take_while(move |&place| all[place].short as usize == short)
    }

    /// Whether too few draws are left for the hand to win.
    pub(super) fn is_hopeless(&self, short: usize, turn: u8) -> bool {
        self.solver.reach.stages[short].distance.get() > LAST_TURN - turn
    }

    /// What follows if a hand draws this sort at this turn.
    pub(super) fn after(&mut self, short: usize, sort: Sort, turn: u8) -> Outcome {
        let full = self.draws(short).iter().find(|draw| draw.0 == sort).map(|draw| draw.1);
        self.outcome(short, sort, full, turn)
    }

    /// Lists the draws at this turn that do not go straight back, with what follows each.
    pub(super) fn changes(&mut self, short: usize, turn: u8, changes: &mut Vec<(Sort, Outcome)>) {
        changes.clear();
        for place in 0..self.draws(short).len() {
            let (sort, full) = self.draws(short)[place];
            changes.push((sort, self.outcome(short, sort, Some(full), turn)));
        }
        if self.is_in_riichi(short) {
            let waits = self.finishes(short).map(|place| self.solver.reach.finishes[place].sort);
            for sort in waits.collect::<ArrayVec<_, SORTS>>() {
                changes.push((sort, self.outcome(short, sort, None, turn)));
            }
        }
        changes.retain(|&(_, outcome)| outcome != Outcome::Kept(short));
    }

    fn is_in_riichi(&self, short: usize) -> bool {
        self.setting.riichi && self.is_ready(short)
    }

    /// The draws after which the hand may discard another tile, and the full hands that they give.
    fn draws(&mut self, short: usize) -> &[(Sort, u32)] {
        if self.is_in_riichi(short) { &[] } else { self.draws.of(short, &self.solver.reach) }
    }

    fn outcome(&mut self, short: usize, sort: Sort, full: Option<u32>, turn: u8) -> Outcome {
        let Solver { reach, passes, payouts, .. } = self.solver;
        let values = &self.values[usize::from(LAST_TURN - turn - 1)];
        // A chance can be held at 1 before the hand is ready, so a tie goes to the nearer hand.
        let merit = |short: usize| (values[passes.place(short)], Reverse(reach.stages[short].distance));
        let mut best = short;
        for &(_, other) in full.map_or(&[][..], |full| self.discards.of(full as usize, reach)) {
            best = if merit(other as usize) > merit(best) { other as usize } else { best };
        }
        let finish = self.finishes(short).find(|&place| reach.finishes[place].sort == sort);
        let worthwhile = |&place: &usize| {
            let pay = payouts.mean_pay(place, reach, &self.setting.norths_by(turn));
            pay > 0.0 && (self.lane != SCORE || pay >= merit(best).0)
        };
        finish.filter(worthwhile).map_or(Outcome::Kept(best), Outcome::Won)
    }

    /// Scores a finish that pays, with the dora, these ura indicators and so many further norths.
    pub(super) fn score(&self, finish: usize, ura: &[Tile], norths: u8) -> Score {
        let (reach, setting) = (&self.solver.reach, self.setting);
        let finish = reach.finishes[finish];
        let hand =
            Hand::new(reach.parts.pieces(reach.short_hand(finish.short as usize)), setting.hand.melds());
        let circumstances =
            setting.after_norths(norths).with_dora(&setting.dora).and_then(|it| it.with_ura(ura));
        let (hand, circumstances) = (hand.expect("the hand is listed"), circumstances.expect("five at most"));
        scoring::score(&hand, finish.sort.piece(), &circumstances, setting.rules).expect("the finish pays")
    }
}
