//! Styled text in aligned columns.

use crate::{Notation, Piece, Suit};
use anstyle::{AnsiColor, Style};
use std::fmt::{self, Display};
use unicode_width::UnicodeWidthStr;

pub const BOLD: Style = Style::new().bold();
pub const DIM: Style = Style::new().dimmed();
pub const WARNING: Style = AnsiColor::Red.on_default().bold();

pub fn styled(style: Style, text: impl Display) -> String {
    format!("{style}{text}{style:#}")
}

/// Spells pieces with a colour for each suit, and a space between suits.
pub fn tiles(notation: Notation, pieces: impl IntoIterator<Item: Into<Piece>>) -> String {
    let pieces: Vec<Piece> = pieces.into_iter().map(Into::into).collect();
    let mut text = String::new();
    for group in pieces.chunk_by(|a, b| a.tile().suit() == b.tile().suit()) {
        let suit = group[0].tile().suit();
        if !text.is_empty() {
            text.push(' ');
        }
        let colour = match suit {
            Some(Suit::Characters) => AnsiColor::Red,
            Some(Suit::Circles) => AnsiColor::Cyan,
            Some(Suit::Bamboo) => AnsiColor::Green,
            Some(Suit::Honours) | None => AnsiColor::Magenta,
        };
        text += &styled(colour.on_default(), notation.display(group.iter().copied()));
    }
    text
}

fn width(text: &str) -> usize {
    anstream::adapter::strip_str(text).map(UnicodeWidthStr::width).sum()
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Align {
    Left,
    Right,
}

pub struct Grid {
    columns: Vec<Align>,
    rows: Vec<Vec<String>>,
}

impl Grid {
    /// A table with headings.
    pub fn new<'a>(columns: impl IntoIterator<Item = (&'a str, Align)>) -> Self {
        let (headings, columns) =
            columns.into_iter().map(|(name, align)| (styled(BOLD, name), align)).unzip();
        Self { columns, rows: vec![headings] }
    }

    /// A table of labels and their values.
    pub fn of_facts() -> Self {
        Self { columns: vec![Align::Left; 2], rows: Vec::new() }
    }

    pub fn row(&mut self, cells: impl IntoIterator<Item = String>) {
        self.rows.push(cells.into_iter().collect());
    }

    pub fn fact(&mut self, label: &str, value: String) {
        self.row([styled(BOLD, label), value]);
    }
}

impl Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let widest = |column: usize| self.rows.iter().map(|row| width(&row[column])).max().unwrap_or(0);
        let widths: Vec<usize> = (0..self.columns.len()).map(widest).collect();
        for row in &self.rows {
            let mut line = String::new();
            for ((cell, align), widest) in row.iter().zip(&self.columns).zip(&widths) {
                let padding = " ".repeat(widest - width(cell));
                line.extend(if *align == Align::Left {
                    [cell, &*padding, "  "]
                } else {
                    [&*padding, cell, "  "]
                });
            }
            writeln!(f, "{}", line.trim_end())?;
        }
        Ok(())
    }
}
