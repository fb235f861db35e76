//! Why there is no such position.

use std::fmt::Display;

/// A position that cannot be, or a question that it cannot answer.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct PositionError {
    message: String,
    code: &'static str,
}

impl PositionError {
    pub(crate) fn new(message: impl Display) -> Self {
        Self::coded("invalid", message)
    }

    pub(crate) fn coded(code: &'static str, message: impl Display) -> Self {
        Self { message: message.to_string(), code }
    }

    /// The cause as a name, for a front end that has its own words.
    pub const fn code(&self) -> &'static str {
        self.code
    }
}
