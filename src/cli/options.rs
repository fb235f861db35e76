//! Argument types that several commands share.

use clap::builder::{PossibleValuesParser, TypedValueParser};

/// Parses one of a library type's names, and lists them all in help, errors and completions.
/// Set `ignore_case` on the argument.
pub fn one_of<T: Copy + Send + Sync + 'static>(
    all: &'static [T],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(all.iter().map(move |&value| name(value))).try_map(move |given| {
        all.iter().copied().find(|&value| name(value).eq_ignore_ascii_case(&given)).ok_or("unknown name")
    })
}
