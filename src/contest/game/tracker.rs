//! How each [`Engine`](super::Engine) follows a hand's distance through a game.

use crate::copies::Copies;
use crate::distance::{Distance, Evaluation};
use crate::dp;
use crate::lookup::{IndexedHand, InstructionSet, Wanted};
use crate::tile::Tile;
use crate::tile_set::{TileCounts, TileSet};
use std::cell::Cell;

/// One player's hand inside an engine.
pub(super) trait Tracker {
    /// A hand of these concealed tiles that needs this many sets.
    fn new(tiles: impl Iterator<Item = Tile>, sets: usize) -> Self;
    fn draw(&mut self, tile: Tile);
    /// Leaves the hand ready for questions.
    fn discard(&mut self, tile: Tile, known_spare: bool);
    /// Lays two tiles down with a discard.
    fn meld(&mut self, partners: [Tile; 2]);
    /// Must come between `new`, `draw` or `meld` and the next question or discard.
    fn evaluate(&mut self, instructions: impl InstructionSet);

    fn distance(&self) -> Distance;
    fn distance_after_meld(&self, partners: [Tile; 2]) -> Distance;
    fn distance_with(&self, tile: Tile) -> Distance;
    /// The last tile that can go without lengthening the distance. Any special can.
    fn last_spare(&self, copies: &Copies) -> Tile;

    /// Every wait, and perhaps other tiles.
    fn possible_waits(&self) -> TileSet;
    /// Every tile whose claim would shorten the distance, and perhaps others.
    fn possible_gains(&self, copies: &Copies) -> TileSet;
}

/// A hand in the tables. It is evaluated after a draw or a claim, and again if the discard was not spare.
#[derive(Clone, Debug)]
pub(super) struct TableTracker {
    tiles: IndexedHand,
    sets: u8,
    wanted: Wanted,
    /// Discarding a spare tile leaves this as it is: the distance stays, and `useful` can only shrink.
    evaluation: Evaluation,
}

impl TableTracker {
    #[cold]
    #[inline(never)]
    fn evaluate_after_setback(&mut self) {
        self.evaluation = self.tiles.evaluate(self.sets.into());
    }
}

impl Tracker for TableTracker {
    #[inline(always)]
    fn new(tiles: impl Iterator<Item = Tile>, sets: usize) -> Self {
        Self {
            tiles: IndexedHand::of(tiles),
            sets: sets as u8,
            wanted: Wanted::sets(sets),
            evaluation: Evaluation::UNREACHABLE,
        }
    }

    #[inline(always)]
    fn draw(&mut self, tile: Tile) {
        self.tiles.add(tile);
    }

    #[inline(always)]
    fn discard(&mut self, tile: Tile, known_spare: bool) {
        self.tiles.remove(tile);
        if !known_spare && !(self.evaluation.spare | TileSet::SPECIALS).contains(tile) {
            self.evaluate_after_setback();
        }
    }

    #[inline(always)]
    fn meld(&mut self, partners: [Tile; 2]) {
        partners.into_iter().for_each(|tile| self.tiles.remove(tile));
        self.sets -= 1;
        self.wanted = Wanted::sets(self.sets.into());
    }

    #[inline(always)]
    fn evaluate(&mut self, instructions: impl InstructionSet) {
        self.evaluation = self.tiles.evaluate_on(instructions, self.wanted);
    }

    #[inline(always)]
    fn distance(&self) -> Distance {
        self.evaluation.distance
    }

    #[inline(always)]
    fn distance_after_meld(&self, partners: [Tile; 2]) -> Distance {
        self.tiles.distance_without(partners, usize::from(self.sets) - 1)
    }

    #[inline(always)]
    fn distance_with(&self, tile: Tile) -> Distance {
        self.tiles.distance_with(tile, self.sets.into())
    }

    #[inline(always)]
    fn last_spare(&self, copies: &Copies) -> Tile {
        Tile(((self.evaluation.spare | copies.at_least(1) & TileSet::SPECIALS).0 | 1).ilog2() as u8)
    }

    #[inline(always)]
    fn possible_waits(&self) -> TileSet {
        std::hint::select_unpredictable(
            self.distance() == Distance::READY,
            self.evaluation.useful,
            TileSet::EMPTY,
        )
    }

    /// A claim gains only on a useful tile, unless it gets round the four-copy limit.
    #[inline(always)]
    fn possible_gains(&self, copies: &Copies) -> TileSet {
        if copies.at_least(4).is_empty() {
            self.evaluation.useful | copies.at_least(3)
        } else {
            std::hint::cold_path();
            TileSet::ORDINARY
        }
    }
}

/// A hand for the baseline: one run of the DP for each question, and none for a question already answered.
#[derive(Clone, Debug)]
pub(super) struct DpTracker {
    counts: TileCounts,
    sets: usize,
    distance: Distance,
    stale: bool,
    /// The tile that `last_spare` last found.
    spare: Cell<Option<Tile>>,
}

impl DpTracker {
    fn distance_if(&self, sets: usize, change: impl Fn(&mut [u8; Tile::KINDS])) -> Distance {
        let mut counts = self.counts.0;
        change(&mut counts);
        Distance(dp::missing(counts.first_chunk().expect("ordinary kinds come first"), sets))
    }
}

impl Tracker for DpTracker {
    fn new(tiles: impl Iterator<Item = Tile>, sets: usize) -> Self {
        let mut counts = TileCounts::EMPTY;
        tiles.for_each(|tile| counts.0[tile.index()] += 1);
        Self { counts, sets, distance: Distance::WIN, stale: true, spare: Cell::new(None) }
    }

    fn draw(&mut self, tile: Tile) {
        self.counts.0[tile.index()] += 1;
        self.stale |= !tile.is_special();
    }

    fn discard(&mut self, tile: Tile, _: bool) {
        self.counts.remove(tile);
        if self.spare.take() != Some(tile) && !tile.is_special() {
            self.distance = self.distance_if(self.sets, |_| {});
        }
    }

    fn meld(&mut self, partners: [Tile; 2]) {
        partners.iter().for_each(|tile| self.counts.0[tile.index()] -= 1);
        (self.sets, self.stale) = (self.sets - 1, true);
    }

    fn evaluate(&mut self, _: impl InstructionSet) {
        if std::mem::take(&mut self.stale) {
            self.distance = self.distance_if(self.sets, |_| {});
        }
    }

    fn distance(&self) -> Distance {
        self.distance
    }

    fn distance_after_meld(&self, partners: [Tile; 2]) -> Distance {
        self.distance_if(self.sets - 1, |counts| partners.iter().for_each(|tile| counts[tile.index()] -= 1))
    }

    fn distance_with(&self, tile: Tile) -> Distance {
        self.distance_if(self.sets, |counts| counts[tile.index()] += 1)
    }

    fn last_spare(&self, copies: &Copies) -> Tile {
        let without = |tile: Tile| self.distance_if(self.sets, |counts| counts[tile.index()] -= 1);
        self.spare.set(
            copies.at_least(1).iter().rfind(|&tile| tile.is_special() || without(tile) == self.distance),
        );
        self.spare.get().expect("a hand that has not won has a spare tile")
    }

    fn possible_waits(&self) -> TileSet {
        if self.distance == Distance::READY { TileSet::ORDINARY } else { TileSet::EMPTY }
    }

    fn possible_gains(&self, _: &Copies) -> TileSet {
        TileSet::ORDINARY
    }
}
