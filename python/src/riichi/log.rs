//! One game's log: played here, or read from a file.

use super::leaks::language;
use crate::convert::{invalid, json};
use pyo3::prelude::*;
use std::io;
use std::path::PathBuf;
use std::sync::Arc;
use suitwise::riichi::logs::{self, files};
use suitwise::riichi::{Event, Rules, Seat, mjai, page::Page, review::Review};

/// What `suitwise.riichi.Log` is built on.
#[pyclass(frozen, module = "suitwise._native", name = "BaseRiichiLog")]
pub struct Log {
    pub log: logs::Log,
    /// The file that it was read from, and its place there. No conversion keeps all that a check looks at.
    origin: Option<(Arc<[u8]>, usize)>,
    changes: Option<String>,
}

impl Log {
    pub fn played(names: [&str; 4], rules: Rules, events: Vec<Event>) -> Self {
        Self { log: logs::Log::new(names, rules, events), origin: None, changes: None }
    }

    /// Among the games of its file, from 0.
    pub fn place(&self) -> Option<usize> {
        self.origin.as_ref().map(|&(_, place)| place)
    }

    fn reviewed(&self, py: Python<'_>, seat: Seat) -> PyResult<Review> {
        py.detach(|| Review::of(&self.log, seat)).map_err(invalid)
    }
}

/// An event as `riichi play` prints it.
pub fn line(event: &Event, rules: Rules) -> PyResult<String> {
    let text = if *event == Event::StartGame { json(&mjai::start_game(None, rules)) } else { json(event) };
    Ok(text? + "\n")
}

/// The games in a file's content, or in a file. The changes are laid over their own rules.
#[pyfunction]
pub fn read_logs(
    py: Python<'_>,
    content: &[u8],
    file: Option<&LogFile>,
    changes: Option<&str>,
) -> PyResult<Vec<Log>> {
    let changed = changes.map(super::changes).transpose()?.unwrap_or_default();
    py.detach(|| {
        let bytes: Arc<[u8]> = match file {
            None => content.into(),
            Some(LogFile(file)) => {
                let named = |error: io::Error| {
                    io::Error::new(error.kind(), format!("cannot read {}: {error}", file.path().display()))
                };
                file.bytes().map_err(named)?.into()
            }
        };
        let keep = |(place, log): (usize, logs::Log)| {
            let log = log.with_rules(&changed).map_err(invalid)?;
            Ok(Log { log, origin: Some((bytes.clone(), place)), changes: changes.map(String::from) })
        };
        logs::Log::read_all(&bytes).map_err(invalid)?.into_iter().enumerate().map(keep).collect()
    })
}

/// A file on disk, or in a zip there.
#[pyclass(frozen, module = "suitwise._native")]
pub struct LogFile(files::LogFile);

#[pymethods]
impl LogFile {
    #[new]
    fn new(path: PathBuf) -> Self {
        Self(path.into())
    }

    fn path(&self) -> &std::ffi::OsStr {
        self.0.path().as_os_str()
    }
}

/// The files in a folder or a zip that may be logs. Any other file gives itself.
#[pyfunction]
pub fn log_files(path: PathBuf) -> Vec<LogFile> {
    files::within(&path).map(LogFile).collect()
}

pub fn texts(remarks: &[logs::Remark]) -> Vec<String> {
    remarks.iter().map(ToString::to_string).collect()
}

#[pymethods]
impl Log {
    /// From what `__getnewargs__` gives to `pickle`. A game that was played here has no place.
    #[new]
    fn new(py: Python<'_>, content: &[u8], place: Option<usize>, changes: Option<&str>) -> PyResult<Self> {
        let log = read_logs(py, content, None, changes)?.into_iter().nth(place.unwrap_or(0));
        let log = log.ok_or_else(|| invalid("the saved log holds no such game"))?;
        Ok(Self { origin: log.origin.filter(|_| place.is_some()), ..log })
    }

    fn __getnewargs__(&self) -> (Vec<u8>, Option<usize>, Option<&str>) {
        match &self.origin {
            Some((bytes, place)) => (bytes.to_vec(), Some(*place), self.changes.as_deref()),
            None => (self.log.to_mjai().into(), None, None),
        }
    }

    fn players(&self) -> Vec<&str> {
        self.log.seats().of(self.log.names()).seated().into()
    }

    fn seat(&self) -> Option<usize> {
        self.log.seat().map(Seat::index)
    }

    /// As a file of rules.
    fn rules(&self) -> PyResult<String> {
        json(&self.log.rules())
    }

    /// MJAI: as `riichi play` prints a game of ours, and as `riichi convert` prints any other.
    fn text(&self) -> PyResult<String> {
        if self.origin.is_some() {
            return Ok(self.log.to_mjai());
        }
        self.log.events().iter().map(|event| line(event, self.log.rules())).collect()
    }

    fn to_mjai(&self) -> String {
        self.log.to_mjai()
    }

    fn to_tenhou(&self) -> PyResult<String> {
        self.log.to_tenhou().map_err(invalid)
    }

    fn to_addresses(&self) -> PyResult<Vec<String>> {
        self.log.to_addresses().map_err(invalid)
    }

    fn conversion_warning(&self, converted: &str) -> Option<String> {
        self.log.conversion_warning(converted)
    }

    /// The page, and what was mended or passed over.
    fn page(
        &self,
        py: Python<'_>,
        title: &str,
        seat: usize,
        reviewed: bool,
        lang: Option<&str>,
    ) -> PyResult<(String, Vec<String>)> {
        let (page, seat) = (Page::new(&self.log).map_err(invalid)?.with_title(title), Seat::ALL[seat]);
        let page = if reviewed {
            page.with_review(&self.reviewed(py, seat)?).map_err(invalid)?
        } else {
            page.with_seat(seat)
        };
        let page = language(lang)?.into_iter().fold(page, Page::with_language);
        Ok((page.to_string(), texts(page.remarks())))
    }

    fn review(&self, py: Python<'_>, seat: usize, lang: Option<&str>) -> PyResult<String> {
        json(&language(lang)?.into_iter().fold(self.reviewed(py, Seat::ALL[seat])?, Review::in_language))
    }

    /// What was checked or the fault, as JSON; and the fault in words.
    fn check(&self, py: Python<'_>) -> PyResult<(String, Option<String>)> {
        Ok(match py.detach(|| self.log.check()) {
            Ok(checked) => (json(&checked)?, None),
            Err(fault) => (json(&fault)?, Some(fault.to_string())),
        })
    }
}

/// Each player's figures over the logs that are added.
#[pyclass(module = "suitwise._native", name = "BaseStats")]
pub struct Stats(logs::Stats);

#[pymethods]
impl Stats {
    #[new]
    fn new() -> Self {
        Self(logs::Stats::default())
    }

    fn add(&mut self, py: Python<'_>, log: &Log) -> PyResult<Vec<String>> {
        Ok(texts(&py.detach(|| self.0.add(&log.log)).map_err(invalid)?))
    }

    fn json(&self) -> PyResult<String> {
        json(&self.0)
    }
}
