//! The interfaces of other packages. Python calls these directly, since a wrapper would double their cost.

pub mod mahjong;
pub mod xiangting;

use pyo3::prelude::*;

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<xiangting::PlayerCount>()?;
    module.add_function(wrap_pyfunction!(xiangting::calculate_necessary_tiles, module)?)?;
    module.add_function(wrap_pyfunction!(xiangting::calculate_replacement_number, module)?)?;
    module.add_function(wrap_pyfunction!(xiangting::calculate_unnecessary_tiles, module)?)?;
    module.add_function(wrap_pyfunction!(xiangting::to_array, module)?)?;
    mahjong::register(module)
}
