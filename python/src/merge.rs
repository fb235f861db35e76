//! One summary from those of shards, in any of the formats.

use crate::convert::{invalid, json};
use pyo3::prelude::*;
use suitwise::summaries::AnySummary;

#[pyfunction]
pub fn merge(py: Python<'_>, summaries: Vec<String>) -> PyResult<String> {
    py.detach(|| {
        let mut shards = summaries.iter().map(|text| AnySummary::from_json(text).map_err(invalid));
        let mut whole = shards.next().ok_or_else(|| invalid("there is no summary to merge"))??;
        shards.try_for_each(|shard| whole.merge(&shard?).map_err(invalid))?;
        json(&whole)
    })
}
