//! A file that only one program at a time works on.

use std::fmt::Display;
use std::fs::{self, File, TryLockError};
use std::io::{self, BufRead, BufReader, BufWriter, Write};
use std::path::{Path, PathBuf};

use same_file::Handle;
use tempfile::TempPath;

use super::read::open_if_present;
use super::target::Target;
use super::write::{FileWriter, check_seekable, write_file};
use crate::FileError;
use crate::signals::{self, Hook};

/// A file that is read once and then written again and again, such as a checkpoint. While this
/// lives, no other `LockedFile` can be opened on it, in this program or any other.
///
/// ```
/// use std::io::{self, Write};
/// use game_console::LockedFile;
///
/// let folder = tempfile::tempdir()?;
/// let path = folder.path().join("checkpoint");
/// let file = LockedFile::open(&path)?;
/// assert_eq!(file.read(io::read_to_string)?, None);
/// file.write(|file| file.write_all(b"so far"))?;
/// assert!(LockedFile::open(&path).is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct LockedFile {
    path: PathBuf,
    /// A device such as `/dev/null` needs none.
    _lock: Option<Lock>,
}

impl LockedFile {
    /// The file need not be there yet, and is not made until it is written.
    ///
    /// # Errors
    /// If it is in use, and as for [`check_seekable`].
    pub fn open(path: &Path) -> Result<Self, FileError> {
        check_seekable(path)?;
        let lock = Target::open(path).and_then(|target| match target {
            Target::Draft(draft) => Lock::beside(draft.place()).map(Some),
            Target::Stream(_) | Target::OwnOutput(_) => Ok(None),
        });
        let lock = lock.map_err(|cause| FileError::writing(path, cause))?;
        Ok(Self { path: path.to_owned(), _lock: lock })
    }

    /// What `parse` makes of the file, unless it is empty or not there yet.
    ///
    /// # Errors
    /// If it cannot be read, or `parse` fails.
    pub fn read<T, E: Display>(
        &self,
        parse: impl FnOnce(BufReader<File>) -> Result<T, E>,
    ) -> Result<Option<T>, FileError> {
        let Some(mut file) = open_if_present(&self.path)?.map(BufReader::new) else {
            return Ok(None);
        };
        let is_empty = file.fill_buf().is_ok_and(<[u8]>::is_empty);
        let parsed = (!is_empty).then(|| parse(file)).transpose();
        parsed.map_err(|cause| FileError::reading(&self.path, cause))
    }

    /// Replaces the file, as [`write_file`] does.
    ///
    /// # Errors
    /// As for [`write_file`].
    pub fn write(
        &self,
        contents: impl FnOnce(&mut BufWriter<FileWriter>) -> io::Result<()>,
    ) -> Result<(), FileError> {
        write_file(&self.path, contents)
    }

    /// As [`write`](Self::write), in the middle of long work that a failure must not end. It is
    /// reported as a note on standard error, and the file stays as it was.
    pub fn write_or_warn(
        &self,
        contents: impl FnOnce(&mut BufWriter<FileWriter>) -> io::Result<()>,
    ) {
        if let Err(error) = self.write(contents) {
            let _ = writeln!(io::stderr(), "note: {error}; the file stays as it was");
        }
    }
}

/// Each write puts a new file in place of the old one. So the lock is on an empty file beside it.
///
/// The fields are dropped in order: the lock file is removed while it is still locked.
#[derive(Debug)]
struct Lock {
    _removal_at_signal: Hook,
    _removal: TempPath,
    _file: Handle,
}

impl Lock {
    fn beside(place: &Path) -> io::Result<Self> {
        let path = place.with_file_name(lock_name(place));
        signals::watch()?;
        let (file, hook) = Hook::undoing(
            || lock(&path),
            |_| {
                let path = path.clone();
                move || drop(fs::remove_file(&path))
            },
        )?;
        Ok(Self { _removal_at_signal: hook, _removal: TempPath::try_from_path(path)?, _file: file })
    }
}

/// A very long name is cut, so that the lock's name still fits the usual limit of 255 bytes.
fn lock_name(place: &Path) -> String {
    let name = place.file_name().unwrap_or_default().to_string_lossy();
    let start = name.char_indices().take_while(|&(index, _)| index < 230).map(|(_, c)| c);
    format!(".{}.game-console-lock", String::from_iter(start))
}

fn lock(path: &Path) -> io::Result<Handle> {
    const TRIES: usize = 10;
    for _ in 0..TRIES {
        let file =
            File::options().read(true).write(true).create(true).truncate(false).open(path)?;
        // Any other failure means a disk without locks, which is no reason to refuse the work.
        if let Err(TryLockError::WouldBlock) = file.try_lock() {
            break;
        }
        // The last holder may have removed the file since it was opened here.
        let file = Handle::from_file(file)?;
        if Handle::from_path(path).is_ok_and(|present| present == file) {
            return Ok(file);
        }
    }
    Err(io::Error::other("another run is using it; wait for that to end, or choose another file"))
}
