//! All that a sitting needs from outside. The front end lends it for one call at a time.

mod file_error;
mod memory;
mod seconds;
mod watch;

use std::any::Any;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

pub use chrono::NaiveDate as Date;

pub use self::file_error::FileError;
pub use self::memory::MemoryHost;
pub use self::seconds::Seconds;
pub use self::watch::Watch;
use crate::exit::Exit;

/// The calendar, chance, the clock and the files, as a front end has them.
pub trait Host: Files {
    /// Who reads the replies.
    fn audience(&self) -> Audience;

    /// Today's date.
    fn today(&self) -> Date;

    /// A seed that differs from call to call.
    fn fresh_seed(&self) -> u64;

    /// How many threads a search against the clock may use.
    fn cores(&self) -> NonZeroUsize;

    /// For a wait that cannot be cut short.
    fn wait(&self) -> Watch;

    /// For a search that is to stop after `limit`, or when the person asks for that.
    ///
    /// # Errors
    /// If there is no timer to be had.
    fn watch(&self, limit: Option<Seconds>) -> Result<Watch, Exit>;
}

/// Who is at the other end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Audience {
    /// A file or a program. It is asked nothing that it could not foresee, and its games are kept
    /// only under a name.
    Script,
    /// A person who types, while the replies go to a file or a pipe.
    Keyboard,
    /// A person who sees the replies.
    Screen,
}

impl Audience {
    /// Whether someone is at the keyboard, wherever the replies go.
    pub fn is_person(self) -> bool {
        self != Self::Script
    }
}

/// Where games are saved and kept. An error names its file and the cause.
#[allow(clippy::missing_errors_doc)]
pub trait Files {
    /// The folder that has a folder of games for each kind of game.
    fn state_folder(&self) -> Result<PathBuf, FileError>;

    /// The files in `folder`, if it is there. The one last moved in comes first.
    fn list(&self, folder: &Path) -> Result<Vec<PathBuf>, FileError>;

    /// What stands at `path`.
    fn kind(&self, path: &Path) -> FileKind;

    /// The text of a file of at most so many MiB, with U+FFFD for each byte that is no text.
    fn read(&self, path: &Path, max_mib: usize) -> Result<String, FileError>;

    /// Writes the whole text or nothing.
    fn write(&self, path: &Path, text: &str, writing: Writing) -> Result<(), FileError>;

    /// Gives a file another name. It keeps its place in the [list](Files::list).
    fn rename(&self, path: &Path, to: &Path) -> Result<(), FileError>;

    /// Waits for the lock on a file, and holds it while the result lives. The file and its folder
    /// are made if they are not there.
    fn lock(&self, path: &Path) -> Result<Box<dyn Any>, FileError>;
}

/// What stands at a path.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileKind {
    /// Nothing.
    Missing,
    /// An ordinary file.
    Plain,
    /// A folder, a pipe or a device. Reading it might empty it, or wait for ever.
    Other,
}

/// Why a file is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Writing {
    /// It becomes the file that was last moved in.
    Move,
    /// It keeps its place in the [list](Files::list).
    Amendment,
}
