//! What the package's hands and batches are built on.

pub mod discards;
pub mod forms;

use crate::{ask, hand};
use pyo3::prelude::*;

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<hand::Hand>()?;
    module.add_function(wrap_pyfunction!(hand::display_tiles, module)?)?;
    module.add_function(wrap_pyfunction!(hand::parse_tiles, module)?)?;
    module.add_function(wrap_pyfunction!(ask::after_discards, module)?)?;
    module.add_function(wrap_pyfunction!(hand::tile_index, module)?)?;
    module.add_function(wrap_pyfunction!(ask::counts, module)?)?;
    module.add_function(wrap_pyfunction!(ask::unseen_after_discards, module)?)?;
    module.add_function(wrap_pyfunction!(ask::useful_after_discards, module)?)?;
    module.add_function(wrap_pyfunction!(ask::distance, module)?)?;
    module.add_function(wrap_pyfunction!(ask::plain_distance, module)?)?;
    module.add_function(wrap_pyfunction!(ask::spare, module)?)?;
    module.add_function(wrap_pyfunction!(ask::useful, module)?)?;
    module.add_function(wrap_pyfunction!(ask::waits, module)?)?;
    module.add("NOT_HELD", suitwise::batch::NOT_HELD)
}
