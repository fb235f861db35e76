//! The methods of the `mahjong` package's `Shanten` class, version 2.

use crate::convert::{Counts, bad_count, invalid, plain_counts};
use pyo3::prelude::*;
use suitwise::{Form, Hand, Tile, TileSet, Variant};

/// The original only adds and compares its counts, so whole floats are as good as integers.
pub fn counts(value: &Bound<'_, PyAny>) -> PyResult<Counts> {
    if let Some(counts) = plain_counts(value) {
        return Ok(counts);
    }
    let (numbers, mut counts) = (value.extract::<[f64; Tile::ORDINARY]>()?, [0; Tile::ORDINARY]);
    for (index, (count, number)) in counts.iter_mut().zip(numbers).enumerate() {
        *count = number as u8;
        if f64::from(*count) != number {
            return Err(invalid(bad_count(index, number)));
        }
    }
    Ok(counts)
}

/// The original takes any value for its truth.
pub fn truth(value: &Bound<'_, PyAny>) -> PyResult<bool> {
    value.is_truthy()
}

fn shanten(counts: &Counts, forms: &[Form], three_player: bool) -> PyResult<i8> {
    let variant = Variant::DEFAULT.with_forms(forms).with_three_player(three_player);
    let hand = Hand::from_counts(counts).and_then(|hand| hand.with_variant(variant));
    // The messages are the original's, in its order, since programs may match on them.
    hand.map(|hand| hand.distance().shanten()).map_err(|error| {
        match counts.iter().map(|&count| u32::from(count)).sum::<u32>() {
            _ if three_player && counts[1..8] != [0; 7] => invalid("Invalid tile for three player"),
            total @ 15.. => invalid(format!("Too many tiles = {total}")),
            total if total % 3 == 0 => invalid(format!(
                "Invalid tile count = {total}. Valid counts: 1, 2, 4, 5, 7, 8, 10, 11, 13, 14."
            )),
            _ => invalid(error),
        }
    })
}

/// The shanten number of a hand of 34 counts, over the standard form and the chosen others.
#[pyfunction]
#[pyo3(signature = (tiles_34, use_chiitoitsu = true, use_kokushi = true, is_three_player = false))]
pub fn calculate_shanten(
    #[pyo3(from_py_with = counts)] tiles_34: Counts,
    #[pyo3(from_py_with = truth)] use_chiitoitsu: bool,
    #[pyo3(from_py_with = truth)] use_kokushi: bool,
    #[pyo3(from_py_with = truth)] is_three_player: bool,
) -> PyResult<i8> {
    let if_chosen = |chosen, form| if chosen { form } else { Form::Standard };
    let (pairs, orphans) =
        (if_chosen(use_chiitoitsu, Form::SevenPairs), if_chosen(use_kokushi, Form::ThirteenOrphans));
    shanten(&tiles_34, &[Form::Standard, pairs, orphans], is_three_player)
}

/// The shanten number for four sets and a pair.
#[pyfunction]
#[pyo3(signature = (tiles_34, is_three_player = false))]
pub fn calculate_shanten_for_regular_hand(
    #[pyo3(from_py_with = counts)] tiles_34: Counts,
    #[pyo3(from_py_with = truth)] is_three_player: bool,
) -> PyResult<i8> {
    shanten(&tiles_34, &[Form::Standard], is_three_player)
}

// The original answers the next two for any number of tiles, where the tables know only whole hands.

/// The shanten number for seven pairs.
#[pyfunction]
pub fn calculate_shanten_for_chiitoitsu_hand(#[pyo3(from_py_with = counts)] tiles_34: Counts) -> i8 {
    let kinds_with = |copies| tiles_34.iter().filter(|&&count| count >= copies).count() as i8;
    13 - kinds_with(1).min(7) - kinds_with(2)
}

/// The shanten number for thirteen orphans.
#[pyfunction]
pub fn calculate_shanten_for_kokushi_hand(#[pyo3(from_py_with = counts)] tiles_34: Counts) -> i8 {
    let kinds_with =
        |copies| TileSet::ORPHANS.iter().filter(|tile| tiles_34[tile.index()] >= copies).count() as i8;
    13 - kinds_with(1) - kinds_with(2).min(1)
}
