//! One game as a web page. Every fact on it is worked out here; its script only draws them.

mod steps;

use crate::contest::game::Log;
use serde::Serialize;
use std::fmt;

/// A game as one self-contained HTML page, which it prints as. The page needs no network and no font.
///
/// ```
/// use suitwise::game::Wall;
/// use suitwise::record::Page;
/// use suitwise::simulation::Simulation;
///
/// let log = Simulation::new().play(Wall::seeded(1, 0))?;
/// let html = Page::new(&log).with_title("Opening game").with_players(["contest"; 4]).to_string();
/// assert!(html.starts_with("<!doctype html>"));
/// # Ok::<(), suitwise::game::IllegalAction>(())
/// ```
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(rename = "ContestPage"))]
pub struct Page {
    title: Option<String>,
    players: [String; 4],
    steps: Vec<steps::Step>,
}

impl Page {
    /// The page of a game whose players have no names.
    pub fn new(log: &Log) -> Self {
        Self { steps: steps::of(log), title: None, players: Default::default() }
    }

    /// The same under this title, which is shown as plain text.
    #[must_use]
    pub fn with_title(self, title: &str) -> Self {
        Self { title: Some(title.into()), ..self }
    }

    /// The same with these names in seats A to D, which are shown as plain text.
    #[must_use]
    pub fn with_players(self, players: [&str; 4]) -> Self {
        Self { players: players.map(String::from), ..self }
    }
}

impl fmt::Display for Page {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        crate::page::write(f, self.title.as_deref(), self)
    }
}
