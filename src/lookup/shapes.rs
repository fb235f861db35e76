//! The stored readings of complete patterns.

use super::entries::Entries;
use super::layout::*;
use super::{data, first_shape};
use crate::meld::Set;
use crate::tile::Tile;
use crate::tile_set::TileSet;

/// One reading of one suit: its sets, and perhaps the pair.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Shape(u64);

impl Shape {
    /// Every shape of a suit that meets a target.
    pub(super) fn of_target(suit: usize, target: usize) -> impl Iterator<Item = Self> {
        let target = if suit == 3 { TARGETS + target } else { target };
        data::shapes()[data::shape_start(target)..data::shape_start(target + 1)].iter().map(Self::read)
    }

    #[inline]
    fn read(bytes: &[u8; 8]) -> Self {
        Self(u64::from_le_bytes(*bytes))
    }

    /// The copies of each rank, a nibble each.
    #[inline]
    pub(super) fn counts(self) -> u64 {
        self.0 % (1 << SHAPE_PAIR_SHIFT)
    }

    #[inline]
    pub(crate) fn pair(self, suit: usize) -> Option<Tile> {
        let rank = ((self.0 >> SHAPE_PAIR_SHIFT) as u8 & 15).checked_sub(1)?;
        Some(Tile(9 * suit as u8 + rank))
    }

    #[inline]
    fn codes(self) -> u64 {
        (self.0 % (1 << SHAPE_SIZE_SHIFT)) >> SHAPE_SETS_SHIFT
    }

    #[inline]
    pub(crate) fn sets(self, suit: usize) -> impl Iterator<Item = Set> {
        let code = move |place: u32| (self.codes() >> (place * SET_BITS)) as u8 % (1 << SET_BITS);
        (0..(self.0 >> SHAPE_SIZE_SHIFT) as u32).map(move |place| set_of(suit as u8, code(place)))
    }
}

/// The place of one reading of a complete pattern among all shapes.
#[derive(Clone, Copy, Debug)]
pub(crate) struct ShapeAt(u16);

impl ShapeAt {
    #[inline(always)]
    pub(crate) fn shape(self) -> Shape {
        Shape::read(&data::shapes()[usize::from(self.0)])
    }

    /// The next reading of the same pattern, if it has one.
    #[inline(always)]
    pub(crate) fn next(self) -> Option<Self> {
        Some(Self(self.0 + 1)).filter(|next| next.shape().counts() == self.shape().counts())
    }
}

impl Entries {
    /// The first reading of each suit, if they make so many sets and one pair. Only for entries of four-player mahjong.
    #[inline(always)]
    pub(crate) fn shapes(&self, sets: usize) -> Option<[ShapeAt; 4]> {
        let first = |suit: usize| ShapeAt(first_shape(self.suits[suit].index()) as u16);
        let firsts @ [m, p, s, z] = [first(0), first(1), first(2), first(3)];
        let all_complete = usize::from(m.0.max(p.0).max(s.0.max(z.0))) < data::shapes().len() - 1;
        // Four pairs have as many tiles as two sets and a pair.
        let fits = all_complete
            && self.tiles() == 3 * sets + 2
            && pairs_of([m.shape(), p.shape(), s.shape(), z.shape()]).0.is_power_of_two();
        fits.then_some(firsts)
    }
}

/// The pairs in a shape of each suit.
#[inline(always)]
pub(crate) fn pairs_of(shapes: [Shape; 4]) -> TileSet {
    let pair = |suit: usize| 1 << (shapes[suit].0 >> SHAPE_PAIR_SHIFT & 15) >> 1 << (9 * suit);
    TileSet(pair(0) | pair(1) | pair(2) | pair(3))
}

/// What fills a list of sets.
pub(crate) const NO_SET: Set = Set::Run(Tile(0));

/// The sets in a shape of each suit, which must be four at most. Their codes are joined into one word, with a twin
/// that has the suit of each, since a loop over each suit's sets would end on a mispredicted branch.
#[inline(always)]
pub(crate) fn sets_of(shapes: [Shape; 4]) -> [Set; 4] {
    const ONES: u64 = ((1 << (4 * SET_BITS)) - 1) / ((1 << SET_BITS) - 1);
    static SETS: [[Set; 1 << SET_BITS]; 4] = {
        let (mut sets, mut at) = ([[NO_SET; _]; _], 0);
        while at < 4 << SET_BITS {
            sets[at >> SET_BITS][at % (1 << SET_BITS)] =
                set_of((at >> SET_BITS) as u8, at as u8 % (1 << SET_BITS));
            at += 1;
        }
        sets
    };
    let (mut codes, mut suits) = (shapes[3].codes(), 0);
    for shape in [shapes[2], shapes[1], shapes[0]] {
        let room = (shape.0 >> SHAPE_SIZE_SHIFT) as u32 * SET_BITS;
        (codes, suits) = (codes << room | shape.codes(), (suits + ONES) << room);
    }
    let set = |place: u32| {
        let (suit, code) = (suits >> (place * SET_BITS), codes >> (place * SET_BITS));
        SETS[suit as usize % 4][code as usize % (1 << SET_BITS)]
    };
    [set(0), set(1), set(2), set(3)]
}

#[inline]
const fn set_of(suit: u8, code: u8) -> Set {
    match code {
        0 => NO_SET,
        RUN_CODE.. => Set::Run(Tile(9 * suit + code - RUN_CODE)),
        _ => Set::Triplet(Tile(9 * suit + code - TRIPLET_CODE)),
    }
}
