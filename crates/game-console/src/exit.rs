//! The ways in which a program ends before its work is done.

use std::{fmt::Display, io};

/// Why a program stops. It travels up with `?`, so that quitting works at any prompt.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Exit {
    /// The user left, the input ended, or nobody reads the output any more. Status 0.
    Quit,
    /// The command line asks for something that cannot be. Status 2.
    BadArguments(String),
    /// Anything else went wrong. Status 1.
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

    pub(crate) fn from_output(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::Quit,
            _ => Self::Failure(format!("cannot write the output: {error}")),
        }
    }

    pub(crate) fn from_input(cause: impl Display) -> Self {
        Self::Failure(format!("cannot read the input: {cause}"))
    }
}
