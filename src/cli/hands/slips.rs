//! Input for `distance` that was probably meant another way.

use super::reader::Reader;
use crate::cli::input::{Record, SEPARATORS};
use crate::{Hand, ParseErrorKind};
use std::path::Path;

pub const USE_COLUMN: &str = "to read one column of a table, use --column";
const USE_QUOTES: &str = "each argument is one hand; put a hand with spaces in quotes";

/// The one hand that several arguments would make together.
fn joined(reader: Reader, arguments: &[String]) -> Option<Hand> {
    reader.read(&arguments.join(" ")).ok().filter(|_| arguments.len() > 1)
}

/// A note for arguments that are each a hand, and together one too.
pub fn about_good_arguments(reader: Reader, arguments: &[String]) -> Option<String> {
    let (hand, count) = (joined(reader, arguments)?, arguments.len());
    Some(format!(
        "note: these are {count} hands, one for each argument; quotes make them one hand: \"{hand}\""
    ))
}

pub fn about_bad_argument(reader: Reader, argument: &str, arguments: &[String]) -> Option<&'static str> {
    if Path::new(argument).is_file() {
        return Some("to read a file, use --file");
    }
    joined(reader, arguments).map(|_| USE_QUOTES)
}

/// Whether a line that is no hand could be a row of a table.
pub fn could_be_a_row(reader: Reader, line: &str) -> bool {
    is_heading(reader, line) || SEPARATORS.iter().any(|&separator| filled_cells(line, separator) > 1)
}

/// Whether a line that was read as a hand has a whole hand in one cell, and more in another.
pub fn joins_cells(reader: Reader, line: &str) -> bool {
    let is_whole =
        |cell: &str| reader.read(cell).is_ok_and(|hand| hand.size() + 3 * hand.melds().len() >= 13);
    SEPARATORS.iter().any(|&separator| {
        filled_cells(line, separator) > 1 && Record::of(line, Some(separator)).cells().any(is_whole)
    })
}

fn filled_cells(line: &str, separator: u8) -> usize {
    Record::of(line, Some(separator)).cells().filter(|cell| !cell.is_empty()).count()
}

/// Whether the first cell of a column is its heading. A hand with a mistake must not pass for one, or every
/// answer would move up a row.
pub fn is_heading(reader: Reader, cell: &str) -> bool {
    // Columns headed `a`, `b` and `c` are far more common than a hand of one dragon.
    if matches!(cell.as_bytes(), [letter] if letter.is_ascii_alphanumeric()) {
        return true;
    }
    let Err(error) = Hand::parse(cell, reader.notation) else { return false };
    let has_ranks =
        cell.as_bytes().windows(2).any(|pair| pair[0].is_ascii_digit() && b"mpsz".contains(&pair[1]));
    let is_word = matches!(error.kind(), ParseErrorKind::UnknownName | ParseErrorKind::OtherNotation(_));
    is_word && error.span().start == 0 && !has_ranks && !cell.starts_with(char::is_numeric)
}
