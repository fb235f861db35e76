//! The package's tiles, melds and blocks, as a hand of the engine.

use super::Any;
use crate::convert::Counts;
use pyo3::exceptions::{PyIndexError, PyRuntimeError};
use pyo3::intern;
use pyo3::prelude::*;
use suitwise::scoring::WaitShape;
use suitwise::scoring::ways::{self, Way};
use suitwise::{Form, Hand, Meld, Piece, Reading, Set, Tile};

/// In the order in which the package sorts the blocks that begin at one tile.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Shape {
    Kong,
    Triplet,
    Pair,
    Run,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Block {
    pub first: usize,
    pub shape: Shape,
}

impl Block {
    fn of_set(set: Set) -> Self {
        match set {
            Set::Run(first) => Self { first: first.index(), shape: Shape::Run },
            Set::Triplet(tile) => Self { first: tile.index(), shape: Shape::Triplet },
        }
    }

    /// The block whose kinds these are, in ascending order.
    pub fn of_kinds(kinds: &[usize]) -> Option<Self> {
        let first = *kinds.first().filter(|&&first| first < Tile::ORDINARY)?;
        let blocks =
            [Shape::Kong, Shape::Triplet, Shape::Pair, Shape::Run].map(|shape| Self { first, shape });
        blocks.into_iter().find(|block| block.kinds().eq(kinds.iter().copied()))
    }

    pub fn kinds(self) -> impl Iterator<Item = usize> {
        let size = match self.shape {
            Shape::Kong => 4,
            Shape::Pair => 2,
            Shape::Triplet | Shape::Run => 3,
        };
        (0..size).map(move |place| self.first + place * usize::from(self.shape == Shape::Run))
    }
}

/// The piece with this number among the 136.
pub fn piece(number: &Any<'_>) -> PyResult<(u8, Piece)> {
    let found =
        u8::try_from(number.extract::<i64>()?).ok().and_then(|it| Some((it, Piece::from_number(it)?)));
    found.ok_or_else(|| PyIndexError::new_err(format!("no tile has the number {number}; expected 0 to 135")))
}

/// Calls `each` for the items of a collection that may be `None`.
pub fn for_each<'py>(items: &Any<'py>, mut each: impl FnMut(Any<'py>) -> PyResult<()>) -> PyResult<()> {
    if items.is_none() { Ok(()) } else { items.try_iter()?.try_for_each(|item| each(item?)) }
}

#[derive(Clone, Copy)]
pub struct Declared {
    pub block: Block,
    pub open: bool,
}

impl Declared {
    /// The package knows a meld by its type and its first tile.
    pub fn all(melds: &Any<'_>) -> PyResult<Vec<Self>> {
        let (py, mut all) = (melds.py(), Vec::new());
        for_each(melds, |meld| {
            let first = piece(&meld.getattr(intern!(py, "tiles"))?.get_item(0)?)?.1.tile().index();
            let kind = meld.getattr(intern!(py, "type"))?;
            let shape = match kind.extract::<&str>() {
                Ok("chi") => Shape::Run,
                Ok("pon") => Shape::Triplet,
                Ok("kan" | "shouminkan") => Shape::Kong,
                _ => {
                    let tiles = meld.getattr("tiles_34")?;
                    return Err(PyRuntimeError::new_err(format!(
                        "invalid meld type: {kind}, tiles: {tiles}"
                    )));
                }
            };
            all.push(Self {
                block: Block { first, shape },
                open: meld.getattr(intern!(py, "opened"))?.is_truthy()?,
            });
            Ok(())
        })?;
        Ok(all)
    }

    /// The package goes by the melds, so a kong's block may have three tiles.
    pub fn as_melded(declared: &[Self], block: Block) -> Block {
        let kong = Block { shape: Shape::Kong, ..block };
        if block.shape == Shape::Triplet && declared.iter().any(|meld| meld.block == kong) {
            kong
        } else {
            block
        }
    }

    fn meld(self) -> Option<Meld> {
        let (mut pieces, mut size) = ([Piece::from(Tile::EAST); 4], 0);
        for kind in self.block.kinds() {
            (pieces[size], size) = (Tile::from_index(kind)?.into(), size + 1);
        }
        if self.open { Meld::called(&pieces[..size]) } else { Meld::concealed_kong(&pieces[..size]) }
    }
}

/// Fourteen tiles, and one more for each kong.
pub struct Whole {
    hand: Hand,
    /// The blocks of the hand's melds.
    melded: Vec<Block>,
    /// Runs and triplets that are declared but not open. They stay concealed, and every reading must have them.
    fixed: Vec<Block>,
}

impl Whole {
    /// `counts` include the melds. `None` if they do not, or if the tiles are too few or too many.
    pub fn new(counts: &Counts, declared: &[Declared]) -> Option<Self> {
        let (mut concealed, mut melds, mut melded, mut fixed) = (*counts, Vec::new(), Vec::new(), Vec::new());
        for meld in declared {
            if !meld.open && meld.block.shape != Shape::Kong {
                fixed.push(meld.block);
                continue;
            }
            melds.push(meld.meld()?);
            melded.push(meld.block);
            for kind in meld.block.kinds() {
                concealed[kind] = concealed[kind].checked_sub(1)?;
            }
        }
        let hand = Hand::from_counts(&concealed).ok().filter(|hand| hand.size() + 3 * melds.len() == 14)?;
        let hand = if melds.is_empty() { hand } else { Hand::new(hand.pieces(), &melds).ok()? };
        Some(Self { hand, melded, fixed })
    }

    /// The blocks of a reading, melds included, in the package's order. Thirteen orphans has none.
    pub fn blocks(&self, reading: &Reading) -> Vec<Block> {
        if reading.form() == Form::ThirteenOrphans {
            return Vec::new();
        }
        let pairs = reading.pairs().iter().map(|tile| Block { first: tile.index(), shape: Shape::Pair });
        let mut blocks: Vec<_> = own_sets(reading).chain(pairs).chain(self.melded.iter().copied()).collect();
        blocks.sort_unstable();
        blocks
    }

    pub fn readings(&self) -> impl Iterator<Item = Reading> {
        self.hand.readings().filter(|reading| self.keeps_fixed(reading))
    }

    fn keeps_fixed(&self, reading: &Reading) -> bool {
        let times = |block| self.fixed.iter().filter(|&&other| other == block).count();
        self.fixed.iter().all(|&block| own_sets(reading).filter(|&set| set == block).count() >= times(block))
    }

    /// Each way to win on a tile, with the block that the tile completes. Thirteen orphans has none.
    pub fn ways(&self, win: Tile, self_draw: bool) -> Vec<(Way, Option<Block>)> {
        let mut ways = Vec::new();
        // The package lets the winning tile lie in a concealed kong, though no game does.
        let kong =
            self.hand.melds().iter().find(|meld| {
                meld.kind() == suitwise::MeldKind::ConcealedKong && meld.set() == Set::Triplet(win)
            });
        ways::visit(&self.hand, win, self_draw, |way| {
            let block = match way.reading.form() {
                Form::ThirteenOrphans => None,
                _ if kong.is_some() => Some(Block { first: win.index(), shape: Shape::Kong }),
                _ if way.wait() == WaitShape::Orphan => return,
                _ => Some(completed(&way, win.index())),
            };
            ways.extend(self.keeps_fixed(&way.reading).then_some((way, block)));
        });
        if ways.len() > 1 {
            ways.sort_by_cached_key(|(way, block)| (self.blocks(&way.reading), *block));
        }
        ways
    }
}

fn own_sets(reading: &Reading) -> impl Iterator<Item = Block> {
    reading.sets().iter().map(|&set| Block::of_set(set))
}

/// Of two runs that a two-sided wait could complete, the lower.
fn completed(way: &Way, win: usize) -> Block {
    let run = |first| Block { first, shape: Shape::Run };
    match way.wait() {
        WaitShape::Triplet => Block { first: win, shape: Shape::Triplet },
        WaitShape::Middle => run(win - 1),
        WaitShape::Edge if win % 9 == 2 => run(win - 2),
        WaitShape::TwoSided if win % 9 > 2 && own_sets(&way.reading).any(|set| set == run(win - 2)) => {
            run(win - 2)
        }
        WaitShape::Edge | WaitShape::TwoSided => run(win),
        _ => Block { first: win, shape: Shape::Pair },
    }
}
