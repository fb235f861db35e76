//! A hand that changes by a tile at a time, with its table entries kept up to date.

use super::data::{self, MERGE_TABLE, Row, Verdicts};
use super::instructions::{BaseInstructions, InstructionSet};
use super::key::Key;
use super::layout::{CLASSES, OPTIMAL_SHIFT};
use super::{ranks, row_bytes};
use crate::distance::{Distance, Evaluation};
use crate::tile::Tile;

/// The ordinary tiles of a hand, for games and searches in the standard form of four-player mahjong. Each suit
/// knows its place in the tables, so a draw or a discard looks up one suit. Nothing is checked.
#[derive(Clone, Copy, Debug)]
pub(crate) struct IndexedHand([IndexedSuit; 4]);

/// A number of sets that a hand wants, as the verdicts for that many.
#[derive(Clone, Copy)]
pub(crate) struct Wanted(&'static Verdicts);

impl Wanted {
    #[inline(always)]
    pub(crate) fn sets(sets: usize) -> Self {
        Self(data::verdicts(sets))
    }
}

impl core::fmt::Debug for Wanted {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_tuple("Wanted").finish_non_exhaustive()
    }
}

#[derive(Clone, Copy, Debug)]
struct IndexedSuit {
    row: &'static Row,
    key: Key,
    /// Its class times `CLASSES`, which is where that class begins in a table by two classes.
    class_start: u16,
}

impl IndexedSuit {
    #[inline(always)]
    fn of(key: Key) -> Self {
        let index = key.entry().index();
        let (row, class) = (row_bytes(index), data::class(index));
        #[cfg(vectors)]
        super::vector::prefetch::cache_line(row.as_ptr());
        Self { row, key, class_start: u16::from(class) * CLASSES as u16 }
    }

    #[inline(always)]
    fn class(&self) -> u8 {
        (self.class_start / CLASSES as u16) as u8
    }

    /// The index of this suit's class and another in a table by two classes.
    #[inline(always)]
    fn index_with(&self, class: u8) -> usize {
        usize::from(self.class_start) | usize::from(class)
    }

    #[inline(always)]
    fn merge(&self, class: u8) -> u8 {
        MERGE_TABLE.0[self.index_with(class)]
    }

    /// The verdict on this suit, given the class of the other three together.
    #[inline(always)]
    fn verdict(&self, verdicts: &Verdicts, rest: u8) -> u16 {
        u16::from_le_bytes(verdicts[self.index_with(rest)])
    }
}

impl IndexedHand {
    #[inline(always)]
    pub(crate) fn of(tiles: impl Iterator<Item = Tile>) -> Self {
        Self::of_keys(&Key::of_tiles(tiles))
    }

    #[inline(always)]
    pub(crate) fn of_keys(&[m, p, s, z]: &[Key; 4]) -> Self {
        Self([IndexedSuit::of(m), IndexedSuit::of(p), IndexedSuit::of(s), IndexedSuit::of(z)])
    }

    #[inline(always)]
    pub(crate) fn add(&mut self, tile: Tile) {
        let suit = &mut self.0[Key::suit_of(tile)];
        *suit = IndexedSuit::of(suit.key.with(tile));
    }

    #[inline(always)]
    pub(crate) fn remove(&mut self, tile: Tile) {
        let suit = &mut self.0[Key::suit_of(tile)];
        *suit = IndexedSuit::of(suit.key.without(tile));
    }

    #[inline(always)]
    pub(crate) fn without(mut self, tile: Tile) -> Self {
        self.remove(tile);
        self
    }

    /// The distance if one suit had another class. Merging is commutative, so the suits may come in any order.
    #[inline(always)]
    fn distance_if(&self, suit: usize, class: u8, sets: usize) -> Distance {
        let (own, rest) = (self.0[suit ^ 1].merge(class), self.0[suit ^ 2].merge(self.0[suit ^ 3].class()));
        Distance(data::verdict(sets, rest, own) as u8 % (1 << OPTIMAL_SHIFT))
    }

    #[inline(always)]
    pub(crate) fn distance(&self, sets: usize) -> Distance {
        self.distance_if(0, self.0[0].class(), sets)
    }

    #[inline(always)]
    pub(crate) fn distance_with(&self, tile: Tile, sets: usize) -> Distance {
        let suit = Key::suit_of(tile);
        self.distance_if(suit, data::class(self.0[suit].key.with(tile).entry().index()), sets)
    }

    /// The distance without two tiles of one suit.
    #[inline(always)]
    pub(crate) fn distance_without(&self, [a, b]: [Tile; 2], sets: usize) -> Distance {
        let suit = Key::suit_of(a);
        self.distance_if(suit, data::class(self.0[suit].key.without(a).without(b).entry().index()), sets)
    }

    #[inline(always)]
    pub(crate) fn evaluate(&self, sets: usize) -> Evaluation {
        self.evaluate_on(BaseInstructions, Wanted::sets(sets))
    }

    #[inline(always)]
    pub(crate) fn evaluate_on(
        &self,
        instructions: impl InstructionSet,
        Wanted(verdicts): Wanted,
    ) -> Evaluation {
        let [m, p, s, z] = &self.0;
        let (mp, sz) = (m.merge(p.class()), s.merge(z.class()));
        let last = z.verdict(verdicts, s.merge(mp));
        let selections = [
            ranks::selection(m.verdict(verdicts, p.merge(sz)), true),
            ranks::selection(p.verdict(verdicts, m.merge(sz)), true),
            ranks::selection(s.verdict(verdicts, z.merge(mp)), true),
            ranks::selection(last, true),
        ];
        let [useful, spare] = instructions.ranks([m.row, p.row, s.row, z.row], selections);
        Evaluation::new(last as u8 % (1 << OPTIMAL_SHIFT), useful, spare)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::meld::Claim;

    /// Calls `visit` with every way to hold at most `room` more tiles of the kinds from `next` to `end`.
    /// Quads are left out.
    fn patterns(counts: &mut [u8; 34], next: usize, end: usize, room: u8, visit: &mut impl FnMut(&[u8; 34])) {
        if next == end {
            return visit(counts);
        }
        for copies in (0..=room.min(3)).rev() {
            counts[next] = copies;
            patterns(counts, next + 1, end, room - copies, visit);
        }
    }

    /// A game offers a contest player only the claims of useful tiles, unless the hand has a quad or three of
    /// the tile. That is sound if, in every suit and for every target, a meld that gains gains no more
    /// than drawing its tile would.
    #[test]
    fn a_claim_gains_only_on_a_useful_tile() {
        let profile = |key: Key| data::profile(data::class(key.entry().index()));
        for (suit, kinds) in [(0, 0..9), (3, 27..34)] {
            patterns(&mut [0; 34], kinds.start, kinds.end, 13, &mut |counts| {
                let key = Key::of_counts(counts)[suit];
                for tile in kinds.clone().filter(|&kind| counts[kind] < 3).map(|kind| Tile(kind as u8)) {
                    for claim in Claim::ALL.into_iter().filter(|claim| claim.set(tile).is_some()) {
                        let [a, b] = claim.partners(tile);
                        if counts[a.index()] <= u8::from(a == b) || counts[b.index()] == 0 {
                            continue;
                        }
                        let [now, drawn, melded] =
                            [key, key.with(tile), key.without(a).without(b)].map(profile);
                        let sound = |target: usize| melded[target] >= now[target + 2].min(drawn[target + 2]);
                        assert!((0..8).all(sound), "{claim:?} of {tile} with {counts:?}");
                    }
                }
            });
        }
    }
}
