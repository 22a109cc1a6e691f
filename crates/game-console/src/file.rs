//! Writing a file so that a failure loses nothing.

use std::fmt::Display;
use std::fs::{self, File};
use std::io::{self, BufWriter, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use same_file::Handle;
use tempfile::NamedTempFile;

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

    pub(crate) fn writing(path: &Path, cause: impl Display) -> Self {
        Self(printable(&format!("cannot write {}: {cause}", path.display())))
    }
}

/// Opens a file for reading.
///
/// # Errors
/// If it cannot be opened.
pub fn open_file(path: &Path) -> Result<File, FileError> {
    File::open(expand_home(path)).map_err(|cause| FileError::reading(path, cause))
}

/// Writes a whole file or nothing: an earlier file stays as it was until the new one is complete.
///
/// A device or pipe, such as `/dev/stdout`, is written to and not replaced.
///
/// # Errors
/// If the file cannot be written, or `contents` fails.
pub fn write_file(
    path: &Path,
    contents: impl FnOnce(&mut BufWriter<FileWriter>) -> io::Result<()>,
) -> Result<(), FileError> {
    let fill = |file: &File, is_draft| {
        let mut writer = BufWriter::new(FileWriter { file, is_draft });
        contents(&mut writer)?;
        writer.flush()
    };
    let write = || match Target::open(path)? {
        Target::Stream(path) => fill(&File::options().write(true).open(path)?, false),
        Target::OwnOutput(handle) => fill(handle.as_file(), false),
        Target::Draft(draft, path) => {
            fill(draft.as_file(), true)?;
            draft.persist(path)?;
            Ok(())
        }
    };
    write().map_err(|cause| FileError::writing(path, cause))
}

/// A file that [`write_file`] is writing. A flush waits until the disk has the bytes.
#[derive(Debug)]
pub struct FileWriter<'a> {
    file: &'a File,
    /// A device or pipe has no disk to wait for.
    is_draft: bool,
}

impl Write for FileWriter<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.file.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        if self.is_draft { self.file.sync_all() } else { Ok(()) }
    }
}

impl Seek for FileWriter<'_> {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.file.seek(to)
    }
}

/// Finds out before a long computation whether its result could be written. Changes nothing.
///
/// # Errors
/// As for [`write_file`].
pub fn check_writable(path: &Path) -> Result<(), FileError> {
    Target::open(path).map(drop).map_err(|cause| FileError::writing(path, cause))
}

/// A shell expands `~/`, but nothing does for a path typed at a prompt or given in quotes.
pub(crate) fn expand_home(path: &Path) -> PathBuf {
    match (path.strip_prefix("~"), std::env::home_dir()) {
        (Ok(rest), Some(home)) => home.join(rest),
        _ => path.to_owned(),
    }
}

enum Target {
    Stream(PathBuf),
    /// The file that standard output or error goes to. Replacing it would lose what they get.
    OwnOutput(Handle),
    /// A temporary file beside its final place, so that a rename can put it there at once.
    Draft(NamedTempFile, PathBuf),
}

impl Target {
    fn open(path: &Path) -> io::Result<Self> {
        let path = expand_home(path);
        let Ok(existing) = fs::metadata(&path) else {
            return Ok(Self::Draft(draft_beside(&path)?, path));
        };
        if existing.is_dir() {
            return Err(io::Error::other("it is a folder"));
        }
        if !existing.is_file() {
            return Ok(Self::Stream(path));
        }
        let file = Handle::from_path(&path).ok();
        let mut outputs = [Handle::stdout(), Handle::stderr()].into_iter().flatten();
        if let Some(output) = outputs.find(|output| Some(output) == file.as_ref()) {
            return Ok(Self::OwnOutput(output));
        }
        if existing.permissions().readonly() {
            return Err(io::Error::other("it is read-only"));
        }
        // Through a symbolic link it is the file behind it that is replaced.
        let path = fs::canonicalize(path)?;
        let draft = draft_beside(&path)?;
        draft.as_file().set_permissions(existing.permissions())?;
        Ok(Self::Draft(draft, path))
    }
}

fn draft_beside(path: &Path) -> io::Result<NamedTempFile> {
    let folder = path.parent().ok_or(io::ErrorKind::InvalidFilename)?;
    // Made by hand to get a new file's usual permissions, and errors without the draft's name.
    tempfile::Builder::new().make_in(folder, |draft| File::create_new(draft))
}
