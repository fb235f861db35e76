//! A best split of a hand into blocks, which explains its distance.

use super::Hand;
use crate::lookup::Shape;
use crate::meld::Set;
use crate::tile::Tile;
use crate::tile_set::{TileCounts, TileSet};
use crate::variant::Form;
use arrayvec::ArrayVec;
use core::cmp::Reverse;

/// What a block is, as it stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "alloc", derive(strum::IntoStaticStr), strum(serialize_all = "snake_case"))]
#[non_exhaustive]
pub enum BlockKind {
    /// A complete set.
    Set,
    /// A pair that the winning hand keeps as a pair.
    Pair,
    /// Two tiles of a set.
    Partial,
    /// One tile of a set or a pair, or one of the thirteen orphans.
    Single,
    /// A set, a pair or an orphan of which the hand has nothing yet.
    Empty,
}

/// One set, pair or orphan of a nearest winning hand, with the part of it that is already held.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Block {
    held: ArrayVec<Tile, 3>,
    missing: ArrayVec<Tile, 3>,
}

impl Block {
    /// Takes from `tiles` whatever they have of `wanted`.
    fn gather(wanted: &[Tile], tiles: &mut TileCounts) -> Self {
        let mut block = Self { held: ArrayVec::new(), missing: ArrayVec::new() };
        for &tile in wanted {
            if tiles.remove(tile) { &mut block.held } else { &mut block.missing }.push(tile);
        }
        block
    }

    /// What the block is.
    pub fn kind(&self) -> BlockKind {
        match (self.held.len(), self.missing.len()) {
            (3, _) => BlockKind::Set,
            (2, 0) => BlockKind::Pair,
            (2, _) => BlockKind::Partial,
            (1, _) => BlockKind::Single,
            _ => BlockKind::Empty,
        }
    }

    /// The tiles that the hand holds, ascending.
    pub fn held(&self) -> &[Tile] {
        &self.held
    }

    /// Tiles that would complete the block. Others may do as well: `23m` misses `1m` or `4m`.
    pub fn missing(&self) -> &[Tile] {
        &self.missing
    }

    /// Among splits that are equally near, people read finished sets first, then the pair, then partial
    /// sets that are open on both sides, then further pairs.
    fn merit(&self) -> u32 {
        match *self.held {
            [_, _, _] => 100,
            [_, _] if self.missing.is_empty() => 14,
            [Tile(a), Tile(b)] if b == a + 1 && a % 9 > 0 && b % 9 < 8 => 12,
            [a, b] => 10 + u32::from(a == b),
            _ => 0,
        }
    }
}

/// The concealed tiles as blocks and left-over tiles. The blocks' missing tiles add up to the distance.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Split {
    form: Form,
    blocks: ArrayVec<Block, 13>,
    left_over: TileCounts,
}

impl Split {
    fn new(form: Form, tiles: TileCounts) -> Self {
        Self { form, blocks: ArrayVec::new(), left_over: tiles }
    }

    /// The nearest form; on a tie, the first in [`Form::ALL`].
    pub const fn form(&self) -> Form {
        self.form
    }

    /// The blocks in tile order, with the empty ones last.
    pub fn blocks(&self) -> &[Block] {
        &self.blocks
    }

    /// The tiles that no block of this split uses.
    pub const fn left_over(&self) -> &TileCounts {
        &self.left_over
    }

    fn add(&mut self, wanted: &[Tile]) {
        let block = Block::gather(wanted, &mut self.left_over);
        self.blocks.push(block);
    }

    /// Deals the tiles out to a shape's sets and pair, always serving the best block first.
    fn add_shape(&mut self, suit: usize, shape: Shape) {
        let mut groups: ArrayVec<([Tile; 3], usize), 5> =
            shape.sets(suit).map(|set| (set.tiles(), 3)).collect();
        groups.extend(shape.pair(suit).map(|tile| (Set::Triplet(tile).tiles(), 2)));
        while let Some(best) = (0..groups.len()).max_by_key(|&group| {
            let (tiles, size) = groups[group];
            Block::gather(&tiles[..size], &mut self.left_over.clone()).merit()
        }) {
            let (tiles, size) = groups.remove(best);
            self.add(&tiles[..size]);
        }
    }
}

impl Hand {
    /// A best split of the concealed tiles.
    ///
    /// ```
    /// use suitwise::{BlockKind, Hand};
    ///
    /// let hand: Hand = "123m45p77s1z".parse()?;
    /// let split = hand.split();
    /// let kinds: Vec<_> = split.blocks().iter().map(|block| block.kind()).collect();
    /// assert_eq!(kinds, [BlockKind::Set, BlockKind::Partial, BlockKind::Pair]);
    /// assert_eq!(split.left_over().to_string(), "1z");
    /// # Ok::<(), suitwise::ParseError>(())
    /// ```
    pub fn split(&self) -> Split {
        let forms = Form::ALL.iter().filter(|&&form| self.variant.allows(form));
        let nearest = forms.filter_map(|&form| Some((self.distance_to(form)?, form))).min();
        let mut split = Split::new(nearest.expect("a hand has a form").1, self.concealed);
        let most_held = |tiles: TileSet| {
            let mut tiles: ArrayVec<Tile, { Tile::ORDINARY }> =
                tiles.iter().filter(|&tile| self.check_in_game(tile).is_ok()).collect();
            tiles.sort_unstable_by_key(|&tile| (Reverse(self.concealed[tile].min(2)), tile));
            tiles
        };
        match split.form {
            Form::Standard => {
                let shapes = self.prospects().nearest(|suit, shape| {
                    let mut trial = Split::new(Form::Standard, self.concealed);
                    trial.add_shape(suit, shape);
                    trial.blocks.iter().map(Block::merit).sum()
                });
                (0..4).for_each(|suit| split.add_shape(suit, shapes[suit]));
            }
            Form::SevenPairs => {
                most_held(TileSet::ORDINARY)[..7].iter().for_each(|&tile| split.add(&[tile; 2]))
            }
            Form::ThirteenOrphans => {
                let orphans = most_held(TileSet::ORPHANS);
                split.add(&[orphans[0]; 2]);
                orphans[1..].iter().for_each(|&tile| split.add(&[tile]));
            }
        }
        split.blocks.sort_unstable_by(|a, b| {
            (a.held.is_empty(), &a.held, &a.missing).cmp(&(b.held.is_empty(), &b.held, &b.missing))
        });
        split
    }
}
