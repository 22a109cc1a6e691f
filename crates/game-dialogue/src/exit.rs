//! The ways in which a dialogue or a command ends before its work is done.

use std::fmt::Display;

use crate::text::sentence;

/// Why there is no going on. It travels up with `?`, so that quitting works at any prompt.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Exit {
    /// The user left, the input ended, or nobody reads the output any more. Status 0.
    #[error("the user has left")]
    Quit,
    /// What was asked for cannot be. Status 2.
    #[error("{0}")]
    BadArguments(String),
    /// Anything else went wrong. Status 1.
    #[error("{0}")]
    Failure(String),
}

impl Exit {
    /// [`Self::BadArguments`] for this cause.
    pub fn bad_arguments(cause: impl Display) -> Self {
        Self::BadArguments(cause.to_string())
    }

    /// [`Self::Failure`] for this cause.
    pub fn failure(cause: impl Display) -> Self {
        Self::Failure(cause.to_string())
    }
}

/// At a prompt, what would end a command is only a refusal.
impl From<Exit> for String {
    fn from(cause: Exit) -> Self {
        sentence(cause)
    }
}
