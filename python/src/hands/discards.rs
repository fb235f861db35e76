//! Questions about each discard of a hand.

use crate::convert::{Counts, at, bad_count, invalid, tiles_text};
use crate::question::{BLOCK, Question, Refusal, spread};
use numpy::PyReadonlyArray2;
use pyo3::prelude::*;
use pyo3::types::PyList;
use suitwise::batch::{Batch, NOT_HELD};
use suitwise::{Hand, HandError, Notation, Tile, TileCounts, TileSet};

/// Calls `each` with the index of each ordinary tile that the hand holds, and the hand without it.
#[inline]
fn each_discard(hand: &Hand, mut each: impl FnMut(usize, &Hand)) -> Result<(), Refusal> {
    if !hand.must_discard() {
        return Err(HandError::MustDraw.into());
    }
    for tile in hand.concealed().kinds() & TileSet::ORDINARY {
        let mut after = *hand;
        after.discard(tile)?;
        each(tile.index(), &after);
    }
    Ok(())
}

pub struct Distances;

impl Question for Distances {
    type Cell = u8;
    const SHAPE: &[usize] = &[Tile::ORDINARY];

    fn of_hand(&self, _: usize, hand: &Hand, cells: &mut [u8]) -> Result<(), Refusal> {
        cells.fill(NOT_HELD);
        each_discard(hand, |tile, after| cells[tile] = after.distance().get())
    }

    fn of_block(&self, batch: Batch, rows: &[Counts], cells: &mut [u8]) -> bool {
        batch.after_discards(rows, cells.as_chunks_mut().0).is_ok()
    }
}

pub struct Useful;

impl Question for Useful {
    type Cell = bool;
    const SHAPE: &[usize] = &[Tile::ORDINARY, Tile::ORDINARY];
    const STRETCH: usize = 16 * BLOCK;

    fn of_hand(&self, _: usize, hand: &Hand, cells: &mut [bool]) -> Result<(), Refusal> {
        let rows = cells.as_chunks_mut::<{ Tile::ORDINARY }>().0;
        each_discard(hand, |tile, after| {
            rows[tile].copy_from_slice(&spread(after.useful().bits())[..Tile::ORDINARY]);
        })
    }
}

/// The unseen copies of each discard's useful tiles. It holds the tiles that are seen outside the hands.
pub enum Unseen {
    ForAll(Counts),
    ByRow(Vec<Result<Counts, String>>),
}

impl Unseen {
    /// `seen` is text for all rows, a list with the tiles of each row, or an array with one row or N.
    pub fn new(seen: &Bound<'_, PyAny>, notation: Option<Notation>) -> PyResult<Self> {
        let of_text = |tiles: &Bound<'_, PyAny>| -> PyResult<Counts> {
            let counts = TileCounts::parse(&tiles_text("seen", tiles)?, notation);
            let counts = counts.map_err(|error| at(tiles.py(), "seen", invalid(error)))?;
            Ok(std::array::from_fn(|index| counts.as_array()[index]))
        };
        if let Ok(list) = seen.cast::<PyList>() {
            let rows =
                list.iter().map(|tiles| of_text(&tiles).map_err(|error| error.value(seen.py()).to_string()));
            return Ok(Self::ByRow(rows.collect()));
        }
        let Ok(array) = seen.extract::<PyReadonlyArray2<'_, i64>>() else {
            return of_text(seen).map(Self::ForAll);
        };
        let of_row =
            |row: numpy::ndarray::ArrayView1<'_, i64>| match row.iter().position(|n| !(0..=4).contains(n)) {
                Some(tile) => Err(format!("seen: {}", bad_count(tile, row[tile]))),
                None => Ok(std::array::from_fn(|index| row[index] as u8)),
            };
        match array.as_array() {
            one if one.nrows() == 1 => of_row(one.row(0)).map(Self::ForAll).map_err(invalid),
            rows => Ok(Self::ByRow(rows.rows().into_iter().map(of_row).collect())),
        }
    }
}

impl Question for Unseen {
    type Cell = u8;
    const SHAPE: &[usize] = &[Tile::ORDINARY];
    const STRETCH: usize = 16 * BLOCK;

    fn check_rows(&self, hands: usize) -> PyResult<()> {
        match self {
            Self::ByRow(rows) if rows.len() != hands => {
                Err(invalid(format!("seen has {} rows; expected {hands}, one for each hand", rows.len())))
            }
            _ => Ok(()),
        }
    }

    fn of_hand(&self, row: usize, hand: &Hand, cells: &mut [u8]) -> Result<(), Refusal> {
        let seen = match self {
            Self::ForAll(seen) => seen,
            Self::ByRow(rows) => rows[row].as_ref().map_err(String::as_str)?,
        };
        let own = hand.all_tiles();
        let known: Counts = std::array::from_fn(|index| own.as_array()[index] + seen[index]);
        if let Some(tile) = known.iter().position(|&count| count > 4) {
            return Err(format!("seen and the hand together: {}", bad_count(tile, known[tile])).into());
        }
        each_discard(hand, |tile, after| {
            cells[tile] = after.useful().iter().map(|useful| 4 - known[useful.index()]).sum();
        })
    }
}
