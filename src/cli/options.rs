//! Argument types that several commands share.

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Arg, Command};
use std::ffi::OsStr;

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

/// Like [`one_of`], and reads every spelling that `from_name` knows.
pub fn spelled<T: Copy + Send + Sync + 'static>(
    all: &'static [T],
    name: fn(T) -> &'static str,
    from_name: fn(&str) -> Option<T>,
) -> impl TypedValueParser<Value = T> {
    Spelled { listed: one_of(all, name), from_name }
}

#[derive(Clone)]
struct Spelled<P: TypedValueParser> {
    listed: P,
    from_name: fn(&str) -> Option<P::Value>,
}

impl<P: TypedValueParser> TypedValueParser for Spelled<P> {
    type Value = P::Value;

    fn parse_ref(
        &self,
        command: &Command,
        arg: Option<&Arg>,
        given: &OsStr,
    ) -> Result<P::Value, clap::Error> {
        given.to_str().and_then(self.from_name).map_or_else(|| self.listed.parse_ref(command, arg, given), Ok)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        self.listed.possible_values()
    }
}
