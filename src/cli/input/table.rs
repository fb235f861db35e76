//! One column of a table, as spreadsheets and data frames save it.

use super::record::Record;
use super::{Line, Lines, MAX_LINE, NotText, is_filler};
use anyhow::{Result, anyhow};
use std::io;
use std::str::FromStr;

/// From the one that is least likely to stand inside a cell.
pub const SEPARATORS: [u8; 4] = *b"\t;|,";

/// How many rows of titles and remarks may stand above the headings.
const MOST_TITLES: usize = 20;

#[derive(Clone)]
pub enum Column {
    Heading(String),
    /// From 0.
    Place(usize),
}

impl FromStr for Column {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text.trim().parse::<usize>() {
            Ok(0) => Err("columns count from 1"),
            Ok(number) => Ok(Self::Place(number - 1)),
            Err(_) if text.trim().is_empty() => Err("expected a heading, or a number from 1"),
            Err(_) => Ok(Self::Heading(text.trim().into())),
        }
    }
}

/// A row that has no cell to give. Reading can go on after it.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct BadRow(anyhow::Error);

pub struct Sheet {
    lines: Lines,
    record: Record,
    /// The line on which the record begins.
    number: u64,
    /// `None` for a table of one column.
    separator: Option<u8>,
    place: usize,
    /// The cells of the first row.
    width: usize,
    /// Whether the record is a first row of data, which is still to be given.
    pending: bool,
}

impl Sheet {
    /// Finds the separator and the column. A table whose column is given by its place may lack headings, so
    /// `is_heading` is asked about its first cell.
    pub fn open(lines: Lines, column: &Column, is_heading: impl Fn(&str) -> bool) -> Result<Self> {
        let record = Record::default();
        let mut table =
            Self { lines, record, number: 0, separator: None, place: 0, width: 0, pending: false };
        let (mut declared, mut widest, mut titles) = (None, (0, Record::default()), 0);
        while let Some(line) = table.lines.next_whole(|| Ok(()))?.filter(|_| titles <= MOST_TITLES) {
            let (text, number) = (line.text.to_owned(), line.number);
            if is_empty(&text) {
                continue;
            }
            // Excel's way to name the separator.
            if let Some(&[separator]) = text.trim_matches(['"', ' ']).strip_prefix("sep=").map(str::as_bytes)
            {
                declared = Some([separator]);
                continue;
            }
            let candidates = declared.as_ref().map_or(&SEPARATORS[..], |one| one);
            let present = candidates.iter().map(|&separator| Some(separator));
            let mut cuts: Vec<_> = present.map(|it| (it, Record::of(&text, it))).collect();
            cuts.retain(|(_, record)| record.cells().len() > 1);
            if cuts.is_empty() {
                cuts.push((None, Record::of(&text, None)));
            }
            let found = find(column, &cuts, &is_heading).map_err(|reason| line.error(reason))?;
            if let Some((separator, place)) = found {
                (table.separator, table.place, table.number) = (separator, place, number);
                table.read_record(&text, || Ok(()))?;
                table.width = table.record.cells().len();
                let cell = table.record.cells().nth(place).unwrap_or_default();
                table.pending = matches!(column, Column::Place(_)) && !is_heading(cell);
                return Ok(table);
            }
            let cut = cuts.into_iter().map(|(_, record)| record).max_by_key(|record| record.cells().len());
            if let Some(cut) = cut.filter(|cut| cut.cells().len() > widest.1.cells().len()) {
                widest = (number, cut);
            }
            titles += 1;
        }
        if titles == 0 { Ok(table) } else { Err(no_such_column(table.name(), column, widest.0, &widest.1)) }
    }

    /// The file's name in messages.
    pub fn name(&self) -> &str {
        self.lines.name()
    }

    /// The cell of the next row that has something in it. `before_waiting` is called ahead of each read.
    pub fn next_or_wait(
        &mut self,
        mut before_waiting: impl FnMut() -> io::Result<()>,
    ) -> Result<Option<Line<'_>>> {
        while !std::mem::take(&mut self.pending) {
            let Some(line) = self.lines.next_whole(&mut before_waiting)? else { return Ok(None) };
            // A row may begin with an id such as `#12`, so a comment is known by its lack of cells.
            let is_comment = line.text.trim_start().starts_with('#')
                && (self.place == 0 || Record::of(line.text, self.separator).cells().len() < self.width);
            if !is_comment && !is_empty(line.text) {
                self.number = line.number;
                let text = line.text.to_owned();
                self.read_record(&text, &mut before_waiting)?;
                self.pending = true;
            }
        }
        let mut line =
            Line { text: "", number: self.number, file: self.lines.name(), source: (self.record.text(), 0) };
        let (cells, column) = (self.record.cells(), self.place + 1);
        if let Some(last) =
            cells.clone().rposition(|cell| !cell.is_empty()).filter(|&last| last >= self.width)
        {
            let (found, width) = (last + 1, self.width);
            let reason = format!(
                "{found} cells, but the first row has {width}; put quotes around a cell that holds the separator"
            );
            return Err(BadRow(line.error(reason)).into());
        }
        let cell = cells.clone().nth(self.place).unwrap_or_default();
        line.text = cell.split('#').next().unwrap_or(cell);
        if line.text.contains('\0') {
            return Err(NotText { file: line.file.into(), number: line.number }.into());
        }
        if cell.is_empty() {
            return Err(BadRow(line.error(format_args!("column {column} is empty"))).into());
        }
        line.text = if line.text.is_empty() { cell } else { line.text };
        Ok(Some(line))
    }

    /// Makes the record of this line, and of those that a quoted cell runs on into.
    fn read_record(&mut self, first: &str, mut before_waiting: impl FnMut() -> io::Result<()>) -> Result<()> {
        self.record.clear();
        let mut well = self.record.push(first, self.separator);
        while well && self.record.is_open() {
            let line = self.lines.next_whole(&mut before_waiting)?;
            well = line.is_some_and(|line| self.record.push(line.text, self.separator))
                && self.record.text().len() <= MAX_LINE;
        }
        let reason = "a cell begins with a quote that is never closed";
        if well { Ok(()) } else { Err(anyhow!("{}, line {}: {reason}", self.name(), self.number)) }
    }
}

fn is_empty(row: &str) -> bool {
    row.chars().all(|character| is_filler(character) || character == '|')
}

/// The separator and the place of the column, if one of these ways to cut a row makes it the first row.
fn find(
    column: &Column,
    cuts: &[(Option<u8>, Record)],
    is_heading: impl Fn(&str) -> bool,
) -> Result<Option<(Option<u8>, usize)>, String> {
    match column {
        Column::Heading(heading) => {
            let exact = |cell: &str| cell.replace("\"\"", "\"") == *heading;
            let loose =
                |cell: &str| cell.trim_start_matches(['#', ' ']).to_lowercase() == heading.to_lowercase();
            for is_it in [&exact as &dyn Fn(&str) -> bool, &loose] {
                for (separator, record) in cuts {
                    let mut places = record.cells().enumerate().filter(|(_, cell)| is_it(cell));
                    match (places.next(), places.next()) {
                        (Some((place, _)), None) => return Ok(Some((*separator, place))),
                        (Some((a, _)), Some((b, _))) => {
                            let (a, b) = (a + 1, b + 1);
                            return Err(format!(
                                "columns {a} and {b} are both headed {heading:?}; give its number"
                            ));
                        }
                        _ => {}
                    }
                }
            }
            Ok(None)
        }
        &Column::Place(place) => {
            let is_comment = |record: &Record| {
                record.text().starts_with("# ") || (place == 0 && record.text().starts_with('#'))
            };
            let wide = cuts.iter().filter(|(_, record)| record.cells().len() > place && !is_comment(record));
            let data = wide
                .clone()
                .find(|(_, record)| record.cells().nth(place).is_some_and(|cell| !is_heading(cell)));
            let best = data.or_else(|| wide.rev().max_by_key(|(_, record)| record.cells().len()));
            Ok(best.map(|&(separator, _)| (separator, place)))
        }
    }
}

/// `widest` is the row with the most cells among the first, and most likely the one with the headings.
fn no_such_column(file: &str, column: &Column, number: u64, widest: &Record) -> anyhow::Error {
    if widest.text().contains('\0') {
        return NotText { file: file.into(), number }.into();
    }
    let cells = widest.cells().take(12).map(|cell| format!("{:?}", String::from_iter(cell.chars().take(30))));
    let (cells, more) =
        (Vec::from_iter(cells).join(", "), if widest.cells().len() > 12 { ", ..." } else { "" });
    let missing = match column {
        Column::Heading(heading) => format!("no column is headed {heading:?}"),
        Column::Place(place) => format!("there is no column {}", place + 1),
    };
    anyhow!("{file}: {missing}; cut at commas, semicolons, tabs or bars, line {number} has {cells}{more}")
}
