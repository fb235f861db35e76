//! A player's leaks over many logs.

use super::log::{Log, texts};
use crate::convert::{invalid, json, named};
use pyo3::prelude::*;
use suitwise::riichi::Seat;
use suitwise::riichi::page::LeaksPage;
use suitwise::riichi::policy::Expert;
use suitwise::riichi::review::{Source, Whose};
use suitwise::scoring::Language;

pub fn language(name: Option<&str>) -> PyResult<Option<Language>> {
    name.map(|name| named("lang", name, Language::ALL, Language::from_name)).transpose()
}

/// What `suitwise.riichi.Leaks` is built on.
#[pyclass(module = "suitwise._native", name = "BaseLeaks")]
pub struct Leaks(LeaksPage);

#[pymethods]
impl Leaks {
    #[new]
    fn new(player: Option<String>, seat: Option<usize>, lang: Option<&str>) -> PyResult<Self> {
        let whose = player.map(Whose::Player).or(seat.map(|seat| Whose::Seat(Seat::ALL[seat])));
        Ok(Self(LeaksPage::new(whose.unwrap_or(Whose::Own), language(lang)?)))
    }

    fn add(&mut self, py: Python<'_>, log: &Log, name: String) -> PyResult<Vec<String>> {
        let game = log.place().filter(|&place| place > 0).map(|place| place + 1);
        let added = py.detach(|| self.0.add(&mut Expert::new(), &log.log, &Source { log: name, game }));
        Ok(texts(&added.map_err(invalid)?))
    }

    fn json(&self) -> PyResult<String> {
        json(&self.0.report())
    }

    fn page(&self) -> String {
        self.0.to_string()
    }
}
