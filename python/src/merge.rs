//! One summary from those of shards, in any of the formats.

use crate::convert::{invalid, json};
use pyo3::prelude::*;
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use suitwise::riichi::simulation as riichi;
use suitwise::simulation::{ArenaSummary, MergeError, Summary};

#[derive(Deserialize, PartialEq)]
struct Kind {
    #[serde(default)]
    format: String,
}

/// Each summary is checked as it is read.
#[pyfunction]
pub fn merge(py: Python<'_>, summaries: Vec<String>) -> PyResult<String> {
    let mut kinds = summaries.iter().map(|text| serde_json::from_str::<Kind>(text).map_err(invalid));
    let kind = kinds.next().ok_or_else(|| invalid("there is no summary to merge"))??;
    for other in kinds {
        match (kind.format.as_str(), other?.format.as_str()) {
            (first, other) if first == other => {}
            (first, other) if first.ends_with("arena") != other.ends_with("arena") => {
                return Err(invalid("an arena's summary does not merge with a simulation's"));
            }
            (first, other) => return Err(invalid(format!("different formats: {first:?} and {other:?}"))),
        }
    }
    py.detach(|| match kind.format.as_str() {
        "suitwise-arena" => merged(&summaries, ArenaSummary::merge),
        "suitwise-riichi-simulation" => merged(&summaries, riichi::Summary::merge),
        "suitwise-riichi-arena" => merged(&summaries, riichi::ArenaSummary::merge),
        _ => merged(&summaries, Summary::merge),
    })
}

fn merged<S: Serialize + DeserializeOwned>(
    texts: &[String],
    merge: fn(&mut S, &S) -> Result<(), MergeError>,
) -> PyResult<String> {
    let read = |text: &String| serde_json::from_str(text).map_err(invalid);
    let mut total: S = read(&texts[0])?;
    texts[1..].iter().try_for_each(|text| merge(&mut total, &read(text)?).map_err(invalid))?;
    json(&total)
}
