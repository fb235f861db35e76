//! One row of a table, cut into cells.
//!
//! The `csv` crate is not used here, because it lets a stray quote swallow the rows after it without a word.

use std::ops::Range;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum State {
    #[default]
    CellStart,
    Unquoted,
    Quoted,
    AfterQuote,
}

#[derive(Default)]
pub struct Record {
    text: String,
    cells: Vec<Range<usize>>,
    cell_start: usize,
    state: State,
}

impl Record {
    /// The cells of a line by itself, of which the last may be only the start.
    pub fn of(line: &str, separator: Option<u8>) -> Self {
        let mut record = Self::default();
        record.push(line, separator);
        if record.is_open() {
            record.cells.push(record.cell_start..line.len());
        }
        record
    }

    pub fn clear(&mut self) {
        self.text.clear();
        self.cells.clear();
        (self.cell_start, self.state) = (0, State::CellStart);
    }

    /// Adds a line, and says whether that went well. It did not if a quote that an earlier line left open
    /// ends in the middle of a cell, as happens when the two were never a pair.
    pub fn push(&mut self, line: &str, separator: Option<u8>) -> bool {
        let (offset, mut well) = (self.text.len(), true);
        self.text.push_str(line);
        for (at, byte) in (offset..).zip(line.bytes()) {
            self.state = match (self.state, byte) {
                (State::Quoted, b'"') => State::AfterQuote,
                (State::Quoted, _) => State::Quoted,
                _ if Some(byte) == separator => {
                    self.cells.push(std::mem::replace(&mut self.cell_start, at + 1)..at);
                    State::CellStart
                }
                (State::CellStart | State::AfterQuote, b'"') => State::Quoted,
                (state, b' ') => state,
                (state, _) => {
                    well &= state != State::AfterQuote || self.cell_start >= offset;
                    State::Unquoted
                }
            };
        }
        if self.is_open() {
            self.text.push('\n');
        } else {
            self.cells.push(self.cell_start..self.text.len());
        }
        well
    }

    /// Whether a quoted cell goes on in the next line.
    pub fn is_open(&self) -> bool {
        self.state == State::Quoted
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// Each cell without the blanks and quotes around it.
    pub fn cells(&self) -> impl ExactSizeIterator<Item = &str> + DoubleEndedIterator + Clone {
        let is_padding = |character: char| character.is_whitespace() || matches!(character, '"' | '\u{feff}');
        self.cells.iter().map(move |cell| self.text[cell.clone()].trim_matches(is_padding))
    }
}
