//! What can be asked of a hand, and of a block of rows.

use crate::convert::Counts;
use numpy::Element;
use pyo3::PyResult;
use suitwise::batch::Batch;
use suitwise::{Distance, Hand, Tile, TileSet};

/// The most rows in a block. Its scratch space stays in the second-level cache.
pub const BLOCK: usize = 4096;

/// Why a row has no answer.
pub type Refusal = Box<dyn std::error::Error + Send + Sync>;

pub trait Question: Sync {
    type Cell: Element + Copy + Default + Send;
    /// The shape of one hand's answer.
    const SHAPE: &[usize];
    /// The cells of one hand's answer.
    const WIDTH: usize = match *Self::SHAPE {
        [rows, columns] => rows * columns,
        [cells] => cells,
        _ => 1,
    };
    /// The rows between two looks at Ctrl-C: some hundredths of a second.
    const STRETCH: usize = 512 * BLOCK;

    /// Refuses a batch whose length does not fit the question's other arguments.
    fn check_rows(&self, _hands: usize) -> PyResult<()> {
        Ok(())
    }

    /// Fills the cells of a row, which come as zeros.
    fn of_hand(&self, row: usize, hand: &Hand, cells: &mut [Self::Cell]) -> Result<(), Refusal>;

    /// Answers a whole block at once, and says whether it could. If not, the rows are asked one by one.
    fn of_block(&self, _batch: Batch, _rows: &[Counts], _cells: &mut [Self::Cell]) -> bool {
        false
    }
}

/// Signed, so that one less is the shanten number even for a complete hand.
pub struct Distances;

impl Question for Distances {
    type Cell = i8;
    const SHAPE: &[usize] = &[];

    fn of_hand(&self, _: usize, hand: &Hand, cells: &mut [i8]) -> Result<(), Refusal> {
        cells[0] = hand.distance().get().cast_signed();
        Ok(())
    }

    fn of_block(&self, batch: Batch, rows: &[Counts], cells: &mut [i8]) -> bool {
        let distances = &mut [0_u8; BLOCK][..rows.len()];
        let answered = batch.distances(rows, distances).is_ok();
        cells.iter_mut().zip(distances).for_each(|(cell, distance)| *cell = distance.cast_signed());
        answered
    }
}

/// The concealed copies of each ordinary tile.
pub struct Concealed;

impl Question for Concealed {
    type Cell = u8;
    const SHAPE: &[usize] = &[Tile::ORDINARY];
    const STRETCH: usize = 128 * BLOCK;

    fn of_hand(&self, _: usize, hand: &Hand, cells: &mut [u8]) -> Result<(), Refusal> {
        if let Some(special) = TileSet::SPECIALS.iter().find(|&tile| hand.concealed()[tile] > 0) {
            return Err(format!("34 counts have no place for {special}").into());
        }
        cells.copy_from_slice(hand.counts());
        Ok(())
    }
}

/// A question whose answer is a set of tiles.
pub trait Tiles: Sync {
    fn of_hand(hand: &Hand) -> TileSet;

    fn of_row(row: &Counts, distance: Distance, useful: TileSet, spare: TileSet) -> TileSet;
}

impl<T: Tiles> Question for T {
    type Cell = bool;
    const SHAPE: &[usize] = &[Tile::ORDINARY];

    fn of_hand(&self, _: usize, hand: &Hand, cells: &mut [bool]) -> Result<(), Refusal> {
        cells.copy_from_slice(&spread(<T as Tiles>::of_hand(hand).bits())[..Tile::ORDINARY]);
        Ok(())
    }

    fn of_block(&self, batch: Batch, rows: &[Counts], cells: &mut [bool]) -> bool {
        let (mut distances, mut useful) = (vec![Distance::WIN; rows.len()], vec![TileSet::EMPTY; rows.len()]);
        let mut spare = useful.clone();
        if batch.evaluations(rows, &mut distances, &mut useful, &mut spare).is_err() {
            return false;
        }
        for (at, cells) in cells.as_chunks_mut::<{ Tile::ORDINARY }>().0.iter_mut().enumerate() {
            let tiles = T::of_row(&rows[at], distances[at], useful[at], spare[at]);
            cells.copy_from_slice(&spread(tiles.bits())[..Tile::ORDINARY]);
        }
        true
    }
}

/// The lowest 48 bits, one by one.
#[inline(always)]
pub fn spread(bits: u64) -> [bool; 48] {
    static BITS: [[bool; 8]; 256] = {
        let (mut bits, mut at) = ([[false; 8]; 256], 0);
        while at < 256 * 8 {
            bits[at / 8][at % 8] = (at / 8) >> (at % 8) & 1 == 1;
            at += 1;
        }
        bits
    };
    let mut flags = [false; 48];
    for (eight, byte) in flags.as_chunks_mut().0.iter_mut().zip(bits.to_le_bytes()) {
        *eight = BITS[usize::from(byte)];
    }
    flags
}

pub struct Useful;

impl Tiles for Useful {
    fn of_hand(hand: &Hand) -> TileSet {
        hand.useful()
    }

    fn of_row(_: &Counts, _: Distance, useful: TileSet, _: TileSet) -> TileSet {
        useful
    }
}

pub struct Spare;

impl Tiles for Spare {
    fn of_hand(hand: &Hand) -> TileSet {
        hand.spare()
    }

    fn of_row(_: &Counts, _: Distance, _: TileSet, spare: TileSet) -> TileSet {
        spare
    }
}

pub struct Waits;

impl Tiles for Waits {
    fn of_hand(hand: &Hand) -> TileSet {
        hand.waits()
    }

    fn of_row(row: &Counts, distance: Distance, useful: TileSet, _: TileSet) -> TileSet {
        if distance == Distance::READY && row.iter().sum::<u8>() % 3 == 1 { useful } else { TileSet::EMPTY }
    }
}
