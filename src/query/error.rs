//! Why a request has no answer.

use alloc::string::{String, ToString};
use core::fmt::Display;
use serde::ser::{Serialize, SerializeStruct, Serializer};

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

/// A bad request. The message names keys as the request's [`Dialect`](super::Dialect) does.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct Error {
    kind: ErrorKind,
    message: String,
}

impl Error {
    pub(crate) fn new(reason: impl Display) -> Self {
        Self::of(ErrorKind::Invalid, reason)
    }

    pub(crate) fn of(kind: ErrorKind, reason: impl Display) -> Self {
        Self { kind, message: reason.to_string() }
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

/// Enough of a user's text to find it again.
pub(super) fn short(text: impl Display) -> String {
    let mut text = text.to_string();
    if let Some((end, _)) = text.char_indices().nth(60) {
        text.replace_range(end.., "...");
    }
    text
}
