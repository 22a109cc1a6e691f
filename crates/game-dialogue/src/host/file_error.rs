//! What went wrong with a file.

use std::fmt::Display;
use std::path::Path;

use crate::exit::Exit;
use crate::text::printable;

/// What went wrong with which file. The message is safe to show on a terminal.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct FileError(String);

impl FileError {
    /// The error of a file that cannot be read.
    pub fn reading(path: &Path, cause: impl Display) -> Self {
        Self(printable(&format!("cannot read {}: {cause}", path.display())))
    }

    /// The error of a file that cannot be written.
    pub fn writing(path: &Path, cause: impl Display) -> Self {
        Self(printable(&format!("cannot write {}: {cause}", path.display())))
    }
}

impl From<FileError> for Exit {
    fn from(error: FileError) -> Self {
        Self::failure(error)
    }
}
