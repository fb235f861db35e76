//! The steps of a valuation that the package also offers one by one.

use super::Any;
use super::blocks::{Block, Declared, Shape, Whole, for_each, piece};
use super::config::Config;
use super::fu::Fu;
use super::shanten::{counts, truth};
use super::yaku::Names;
use crate::convert::{Counts, invalid};
use pyo3::exceptions::PyIndexError;
use pyo3::prelude::*;
use pyo3::types::PyList;
use suitwise::scoring::WaitShape;
use suitwise::scoring::ways::{self, Way};
use suitwise::{Distance, Form, Hand, Tile};

fn kind(index: usize) -> PyResult<Tile> {
    let tile = Tile::from_index(index).filter(|tile| !tile.is_special());
    tile.ok_or_else(|| {
        PyIndexError::new_err(format!("no kind of tile has the index {index}; expected 0 to 33"))
    })
}

/// Whether 34 counts, less the open sets, are a complete hand. It need not have a yaku, nor all four sets.
#[pyfunction]
#[pyo3(signature = (tiles_34, open_sets_34 = None))]
pub fn is_agari(
    #[pyo3(from_py_with = counts)] tiles_34: Counts,
    open_sets_34: Option<Any<'_>>,
) -> PyResult<bool> {
    let (mut concealed, mut held) = (tiles_34, true);
    if let Some(sets) = &open_sets_34 {
        for_each(sets, |set| {
            for_each(&set, |index| {
                let count = &mut concealed[kind(index.extract()?)?.index()];
                held &= *count > 0;
                *count = count.saturating_sub(1);
                Ok(())
            })
        })?;
    }
    Ok(held
        && Hand::from_counts(&concealed)
            .map_or_else(|_| is_long_win(&concealed), |hand| hand.distance() == Distance::WIN))
}

/// Whether more than 14 tiles are sets and a pair. Each suit is judged alone, with a borrowed pair if need be.
fn is_long_win(counts: &Counts) -> bool {
    let size = |counts: &[u8]| counts.iter().map(|&count| usize::from(count)).sum::<usize>();
    let suit_is_complete = |(suit, ranks): (usize, &[u8])| {
        let mut alone = [0; Tile::ORDINARY];
        alone[9 * suit..][..ranks.len()].copy_from_slice(ranks);
        alone[(9 * suit + 9) % 36] = if size(ranks) % 3 == 0 { 2 } else { 0 };
        Hand::from_counts(&alone).is_ok_and(|hand| hand.distance_to(Form::Standard) == Some(Distance::WIN))
    };
    counts.chunks(9).filter(|ranks| size(ranks) % 3 != 0).count() == 1
        && counts.chunks(9).enumerate().all(suit_is_complete)
}

/// Every reading of 34 counts, melds included, as lists of blocks. Thirteen orphans has none.
#[pyfunction]
#[pyo3(signature = (tiles_34, melds = None))]
pub fn divide_hand(
    #[pyo3(from_py_with = counts)] tiles_34: Counts,
    melds: Option<Any<'_>>,
) -> PyResult<Vec<Vec<Vec<usize>>>> {
    let declared = melds.as_ref().map(Declared::all).transpose()?.unwrap_or_default();
    let Some(whole) = Whole::new(&tiles_34, &declared) else { return Ok(Vec::new()) };
    let mut readings: Vec<_> = whole.readings().map(|reading| whole.blocks(&reading)).collect();
    readings.retain(|blocks| !blocks.is_empty());
    readings.sort_unstable();
    Ok(readings.iter().map(|blocks| blocks.iter().map(|block| block.kinds().collect()).collect()).collect())
}

/// The ways to win that read a hand as these blocks. Without a winning tile, the pair's is taken.
fn ways_of(
    hand: &Any<'_>,
    win: Option<Tile>,
    declared: &[Declared],
    self_draw: bool,
) -> PyResult<Vec<(Way, Option<Block>)>> {
    let refusal = || invalid("expected the blocks of a complete hand, as HandDivider.divide_hand gives them");
    let (mut blocks, mut counts, mut declared) = (Vec::new(), [0_u8; Tile::ORDINARY], declared.to_vec());
    for_each(hand, |kinds| {
        let block = Block::of_kinds(&kinds.extract::<Vec<usize>>()?).ok_or_else(refusal)?;
        let block = Declared::as_melded(&declared, block);
        for kind in block.kinds() {
            let count = counts.get_mut(kind).ok_or_else(refusal)?;
            *count = count.saturating_add(1);
        }
        if block.shape == Shape::Kong && declared.iter().all(|meld| meld.block != block) {
            declared.push(Declared { block, open: false });
        }
        blocks.push(block);
        Ok(())
    })?;
    blocks.sort_unstable();
    let whole = Whole::new(&counts, &declared).ok_or_else(refusal)?;
    let pair = blocks.iter().find(|block| block.shape == Shape::Pair).ok_or_else(refusal)?;
    let mut ways = whole.ways(win.map_or_else(|| kind(pair.first), Ok)?, self_draw);
    ways.retain(|(way, _)| whole.blocks(&way.reading) == blocks);
    Ok(ways)
}

/// The ids of the yaku that these blocks make by themselves, in any place of the winning tile.
#[pyfunction]
pub fn yaku_of_blocks(
    hand: &Any<'_>,
    win_tile: Option<Any<'_>>,
    melds: &Any<'_>,
    #[pyo3(from_py_with = truth)] self_draw: bool,
) -> PyResult<Vec<usize>> {
    let win = win_tile.as_ref().map(piece).transpose()?.map(|(_, piece)| piece.tile());
    let ways = ways_of(hand, win, &Declared::all(melds)?, self_draw)?;
    Ok(ways
        .iter()
        .flat_map(|(way, block)| Names::of_tiles(way, *block, self_draw).iter())
        .map(|name| name.id())
        .collect())
}

/// The fu of a reading whose block `win_group` the winning tile completes: item by item, and rounded up.
#[pyfunction]
#[pyo3(signature = (hand, win_tile, win_group, config, valued_tiles = None, melds = None))]
pub fn calculate_fu<'py>(
    hand: &Any<'py>,
    win_tile: &Any<'py>,
    win_group: Vec<usize>,
    config: &Any<'py>,
    valued_tiles: Option<Vec<Option<i32>>>,
    melds: Option<Any<'py>>,
) -> PyResult<(Bound<'py, PyList>, i64)> {
    let (config, win) = (Config::read(config)?, piece(win_tile)?.1.tile());
    let declared = melds.as_ref().map(Declared::all).transpose()?.unwrap_or_default();
    let ways = ways_of(hand, Some(win), &declared, config.win.is_tsumo)?;
    let group = Block::of_kinds(&win_group).filter(|_| win_group.contains(&win.index()));
    let group = group.map(|block| Declared::as_melded(&declared, block));
    // One way stands for both runs that a two-sided wait could complete.
    let upper_run = group == Some(Block { first: win.index(), shape: Shape::Run });
    let exact = ways.iter().find(|(_, block)| *block == group);
    let way = exact.or_else(|| ways.iter().find(|(way, _)| upper_run && way.wait() == WaitShape::TwoSided));
    let (Some((way, _)), Some(group)) = (way, group) else {
        return Err(invalid(
            "expected win_group to be a concealed block of the hand that holds the winning tile",
        ));
    };
    let fu = Fu::new(
        way,
        group,
        declared.iter().any(|meld| meld.open),
        &valued_tiles.unwrap_or_default(),
        &config,
    );
    Ok((fu.to_list(hand.py())?, fu.rounded()))
}

/// The kind that a tile, by its number among the 136, indicates as dora.
#[pyfunction]
pub fn dora_of(indicator: &Any<'_>, #[pyo3(from_py_with = truth)] three_player: bool) -> PyResult<usize> {
    Ok(ways::dora_of(piece(indicator)?.1.tile(), three_player).index())
}
