//! The temporary file that takes the place of another once it is complete.
//!
//! A draft is locked for as long as it is in use, and the system lifts that lock however the
//! program ends. So a draft without a lock is one that a killed program has left behind.

use std::collections::BTreeSet;
use std::fs::{self, DirEntry, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use tempfile::NamedTempFile;

use super::path::{ends_in_a_name, follow_links};
use crate::signals::Hook;

/// No other program is likely to give a file such a name.
const PREFIX: &str = ".game-console-";
const SUFFIX: &str = ".draft";

/// A temporary file beside its final place, so that a rename can put it there at once.
pub(super) struct Draft {
    file: NamedTempFile,
    place: PathBuf,
    _removal_at_signal: Hook,
}

impl Draft {
    pub(super) fn for_place(path: &Path) -> io::Result<Self> {
        // Through a symbolic link it is the file behind it that is written.
        let place = follow_links(path)?;
        if !ends_in_a_name(path) || !ends_in_a_name(&place) {
            return Err(io::Error::other("it names a folder, and this needs a file"));
        }
        let folder = place.parent().ok_or(io::ErrorKind::InvalidFilename)?;
        clear_away_abandoned(folder);
        let make =
            || tempfile::Builder::new().prefix(PREFIX).suffix(SUFFIX).make_in(folder, create);
        let (file, hook) = Hook::undoing(make, |draft| {
            let path = draft.path().to_owned();
            move || drop(fs::remove_file(&path))
        })?;
        Ok(Self { file, place, _removal_at_signal: hook })
    }

    pub(super) fn file(&self) -> &File {
        self.file.as_file()
    }

    pub(super) fn place(&self) -> &Path {
        &self.place
    }

    pub(super) fn put_in_place(mut self) -> io::Result<()> {
        // On Windows, `persist` fails on a long path, and on a target that is open.
        fs::rename(self.file.path(), &self.place)?;
        self.file.disable_cleanup(true);
        // The rename lasts once the folder is on the disk. Not every system can sync one, and
        // the file is whole either way.
        let _ = self.place.parent().map(|folder| File::open(folder)?.sync_all());
        Ok(())
    }
}

/// Done by hand to get a new file's usual permissions, and errors without the draft's name.
fn create(path: &Path) -> io::Result<File> {
    let file = File::create_new(path)?;
    // Until it is locked, another program can take it for abandoned. Then a new name is tried.
    if matches!(file.try_lock(), Err(TryLockError::WouldBlock)) || !path.exists() {
        return Err(io::ErrorKind::AlreadyExists.into());
    }
    Ok(file)
}

/// Looks through each folder only once, since a match can write thousands of files into it.
fn clear_away_abandoned(folder: &Path) {
    static CLEARED: Mutex<BTreeSet<PathBuf>> = Mutex::new(BTreeSet::new());

    if CLEARED.lock().is_ok_and(|mut cleared| cleared.insert(folder.to_owned())) {
        for draft in fs::read_dir(folder).into_iter().flatten().flatten().filter(is_draft) {
            // What cannot be removed does no harm.
            let _ = remove_unless_locked(&draft.path());
        }
    }
}

fn is_draft(entry: &DirEntry) -> bool {
    entry
        .file_name()
        .to_str()
        .is_some_and(|name| name.starts_with(PREFIX) && name.ends_with(SUFFIX))
        && entry.file_type().is_ok_and(|kind| kind.is_file())
}

fn remove_unless_locked(draft: &Path) -> io::Result<()> {
    let file = File::options().write(true).open(draft)?;
    file.try_lock()?;
    fs::remove_file(draft)
}
