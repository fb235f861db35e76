//! Why a request has no answer.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt::Display;
use serde::ser::{Serialize, SerializeStruct, Serializer};

/// How a request was written, and so how messages name its keys.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Dialect {
    /// A JSON object: `"self_draw"`. A number may be written as text, as converted CSV has it.
    #[default]
    Json,
    /// Command-line options: `--self-draw`.
    Options,
    /// Keyword arguments: `self_draw`. Names may share one string, with commas between them.
    Keywords,
}

impl Dialect {
    /// A key as its writer knows it.
    pub(super) fn spell(self, key: &str) -> String {
        match (self, key) {
            (Self::Json, _) => format!("{key:?}"),
            (Self::Options, "hand") => "the hand".into(),
            (Self::Options, "han" | "fu") => key.to_uppercase(),
            (Self::Options, _) => format!("--{}", key.replace('_', "-")),
            (Self::Keywords, _) => key.into(),
        }
    }

    /// An error about one key.
    pub(super) fn invalid(self, key: &str, reason: impl Display) -> Error {
        Error::new(format_args!("{}: {reason}", self.spell(key)))
    }

    pub(super) fn unnamed(self, key: &str, name: &str, all: &[impl Display]) -> Error {
        self.invalid(key, format_args!("found {:?}; expected one of {}", short(name), list(all)))
    }

    pub(super) fn missing(self, key: &str, advice: &str) -> Error {
        Error::of(ErrorKind::MissingKey, format_args!("{} is missing{advice}", self.spell(key)))
    }
}

/// What sort of fault a request has, for front ends that tell them apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// A key that the question does not take.
    UnknownKey,
    /// A key that the question needs is not there.
    MissingKey,
    /// A value of the wrong type, such as text for true or false.
    WrongType,
    /// A win that cannot have happened.
    ImpossibleWin,
    /// Anything else: text that cannot be read, a number out of range, or values that contradict each other.
    Invalid,
}

/// A bad request. The message names keys as the request's [`Dialect`] does.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct Error {
    kind: ErrorKind,
    message: String,
    code: &'static str,
}

impl Error {
    pub(crate) fn new(reason: impl Display) -> Self {
        Self::of(ErrorKind::Invalid, reason)
    }

    pub(crate) fn of(kind: ErrorKind, reason: impl Display) -> Self {
        Self { kind, message: reason.to_string(), code: "invalid" }
    }

    pub(super) fn coded(self, cause: impl Into<&'static str>) -> Self {
        Self { code: cause.into(), ..self }
    }

    /// The cause as a name, such as `too_many_ura`, for front ends that have words of their own; or `invalid`.
    pub const fn code(&self) -> &'static str {
        self.code
    }

    /// The sort of fault.
    pub const fn kind(&self) -> ErrorKind {
        self.kind
    }
}

/// `{"error": "invalid", "message": ...}`.
impl Serialize for Error {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut object = serializer.serialize_struct("Error", 2)?;
        object.serialize_field("error", "invalid")?;
        object.serialize_field("message", &self.message)?;
        object.end()
    }
}

pub(super) fn list(names: impl IntoIterator<Item: Display>) -> String {
    names.into_iter().map(|name| name.to_string()).collect::<Vec<_>>().join(", ")
}

/// Enough of a user's text to find it again.
pub(super) fn short(text: impl Display) -> String {
    let mut text = text.to_string();
    if let Some((end, _)) = text.char_indices().nth(60) {
        text.replace_range(end.., "...");
    }
    text
}
