//! The two ways to know a hand's distance during a game.

use super::held::Held;
use crate::distance::{Distance, Evaluation};
use crate::dp;
use crate::lookup::{Goal, Kept, PlainReader, Reader};
use crate::tile::Tile;
use crate::tile_set::{TileCounts, TileSet};
use std::cell::Cell;

/// What finds the wins, and the distances of `contest` players. Both give the same games.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Engine {
    /// The lookup tables.
    #[default]
    Table,
    /// The baseline in [`dp`], which is hundreds of times slower.
    Dp,
}

impl Engine {
    /// Every engine.
    pub const ALL: &'static [Self] = &[Self::Table, Self::Dp];

    /// `table` or `dp`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Table => "table",
            Self::Dp => "dp",
        }
    }

    /// The engine with this [`name`](Self::name), in either letter case.
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|engine| engine.name().eq_ignore_ascii_case(name))
    }
}

/// One player's hand inside an engine.
pub(super) trait Tracker {
    /// A hand of these concealed tiles that needs this many sets.
    fn new(tiles: impl Iterator<Item = Tile>, sets: usize) -> Self;
    fn draw(&mut self, tile: Tile);
    /// Says whether the answers from before still hold.
    fn discard(&mut self, tile: Tile) -> bool;
    /// Lays two tiles down with a discard.
    fn meld(&mut self, partners: [Tile; 2]);
    /// Must come between a change and the next question.
    fn refresh_by(&mut self, reader: impl Reader);
    #[inline(always)]
    fn refresh(&mut self) {
        self.refresh_by(PlainReader);
    }

    fn distance(&self) -> Distance;
    fn distance_after_meld(&self, partners: [Tile; 2]) -> Distance;
    fn wins_on(&self, tile: Tile) -> bool;
    /// The last tile that can go without lengthening the distance. Any special can.
    fn last_spare(&self, held: &Held) -> Tile;

    /// Every wait, and perhaps other tiles.
    fn possible_waits(&self) -> TileSet;
    /// Every tile whose claim would shorten the distance, and perhaps others.
    fn possible_gains(&self, held: &Held) -> TileSet;
}

/// A hand in the tables. It is evaluated after a claim, and after a draw that is not thrown straight back.
#[derive(Clone, Debug)]
pub(super) struct TableTracker {
    tiles: Kept,
    sets: u8,
    goal: Goal,
    /// Discarding a spare tile leaves this as it is: the distance stays, and `useful` can only shrink.
    evaluation: Evaluation,
}

impl Tracker for TableTracker {
    #[inline(always)]
    fn new(tiles: impl Iterator<Item = Tile>, sets: usize) -> Self {
        Self {
            tiles: Kept::of(tiles),
            sets: sets as u8,
            goal: Goal::new(sets),
            evaluation: Evaluation::UNREACHABLE,
        }
    }

    #[inline(always)]
    fn draw(&mut self, tile: Tile) {
        self.tiles.add(tile);
    }

    #[inline(always)]
    fn discard(&mut self, tile: Tile) -> bool {
        self.tiles.remove(tile);
        (self.evaluation.spare | TileSet::SPECIALS).contains(tile)
    }

    #[inline(always)]
    fn meld(&mut self, partners: [Tile; 2]) {
        partners.into_iter().for_each(|tile| self.tiles.remove(tile));
        self.sets -= 1;
        self.goal = Goal::new(self.sets.into());
    }

    #[inline(always)]
    fn refresh_by(&mut self, reader: impl Reader) {
        self.evaluation = self.tiles.evaluate_by(reader, self.goal);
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
    fn wins_on(&self, tile: Tile) -> bool {
        self.tiles.distance_with(tile, self.sets.into()) == Distance::WIN
    }

    #[inline(always)]
    fn last_spare(&self, held: &Held) -> Tile {
        Tile(((self.evaluation.spare | held.at_least(1) & TileSet::SPECIALS).0 | 1).ilog2() as u8)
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
    fn possible_gains(&self, held: &Held) -> TileSet {
        if held.at_least(4).is_empty() {
            self.evaluation.useful | held.at_least(3)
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

    fn discard(&mut self, tile: Tile) -> bool {
        self.counts.remove(tile);
        self.stale = self.spare.take() != Some(tile) && !tile.is_special();
        !self.stale
    }

    fn meld(&mut self, partners: [Tile; 2]) {
        partners.iter().for_each(|tile| self.counts.0[tile.index()] -= 1);
        (self.sets, self.stale) = (self.sets - 1, true);
    }

    fn refresh_by(&mut self, _: impl Reader) {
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

    fn wins_on(&self, tile: Tile) -> bool {
        self.distance_if(self.sets, |counts| counts[tile.index()] += 1) == Distance::WIN
    }

    fn last_spare(&self, held: &Held) -> Tile {
        let without = |tile: Tile| self.distance_if(self.sets, |counts| counts[tile.index()] -= 1);
        self.spare
            .set(held.at_least(1).iter().rfind(|&tile| tile.is_special() || without(tile) == self.distance));
        self.spare.get().expect("a hand that has not won has a spare tile")
    }

    fn possible_waits(&self) -> TileSet {
        if self.distance == Distance::READY { TileSet::ORDINARY } else { TileSet::EMPTY }
    }

    fn possible_gains(&self, _: &Held) -> TileSet {
        TileSet::ORDINARY
    }
}
