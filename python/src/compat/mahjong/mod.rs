//! The `mahjong` package, version 2. The engine finds the readings, their yaku and their fu; these files
//! name, rank and pay them as that package does.

mod blocks;
mod config;
mod cost;
mod estimate;
mod fu;
mod parts;
mod shanten;
mod yaku;

use pyo3::prelude::*;

type Any<'py> = Bound<'py, PyAny>;

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_function(wrap_pyfunction!(cost::calculate_scores, module)?)?;
    module.add_function(wrap_pyfunction!(estimate::estimate_hand_value, module)?)?;
    module.add_function(wrap_pyfunction!(parts::calculate_fu, module)?)?;
    module.add_function(wrap_pyfunction!(parts::divide_hand, module)?)?;
    module.add_function(wrap_pyfunction!(parts::dora_of, module)?)?;
    module.add_function(wrap_pyfunction!(parts::is_agari, module)?)?;
    module.add_function(wrap_pyfunction!(parts::yaku_of_blocks, module)?)?;
    module.add_function(wrap_pyfunction!(shanten::calculate_shanten, module)?)?;
    module.add_function(wrap_pyfunction!(shanten::calculate_shanten_for_chiitoitsu_hand, module)?)?;
    module.add_function(wrap_pyfunction!(shanten::calculate_shanten_for_kokushi_hand, module)?)?;
    module.add_function(wrap_pyfunction!(shanten::calculate_shanten_for_regular_hand, module)?)
}
