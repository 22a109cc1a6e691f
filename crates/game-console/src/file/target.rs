//! What stands at a path, and so how it is written.

use std::fs::{self, File, Metadata};
use std::io;
use std::path::{Path, PathBuf};

use same_file::Handle;
use tempfile::NamedTempFile;

use super::path::{expand_home, follow_links};
use crate::signals::Hook;

pub(super) enum Target {
    /// A device or pipe.
    Stream(PathBuf),
    /// The file that standard output or error goes to. Replacing it would lose what they get.
    OwnOutput(Handle),
    Draft(Draft),
}

/// A temporary file beside its final place, so that a rename can put it there at once.
pub(super) struct Draft {
    file: NamedTempFile,
    place: PathBuf,
    _removal_at_signal: Hook,
}

impl Target {
    pub(super) fn open(path: &Path) -> io::Result<Self> {
        let path = expand_home(path);
        let Ok(existing) = fs::metadata(&path) else {
            return Draft::for_place(&path).map(Self::Draft);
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
        let draft = Draft::for_place(&path)?;
        give_owner(draft.file(), &existing)?;
        draft.file().set_permissions(existing.permissions())?;
        Ok(Self::Draft(draft))
    }
}

impl Draft {
    fn for_place(path: &Path) -> io::Result<Self> {
        // Through a symbolic link it is the file behind it that is written.
        let place = follow_links(path)?;
        let folder = place.parent().ok_or(io::ErrorKind::InvalidFilename)?;
        // Made by hand to get a new file's usual permissions, and errors without the draft's name.
        let make = || tempfile::Builder::new().make_in(folder, |draft| File::create_new(draft));
        let (file, hook) = Hook::undoing(make, |draft| {
            let path = draft.path().to_owned();
            move || drop(fs::remove_file(&path))
        })?;
        Ok(Self { file, place, _removal_at_signal: hook })
    }

    pub(super) fn file(&self) -> &File {
        self.file.as_file()
    }

    pub(super) fn put_in_place(self) -> io::Result<()> {
        self.file.persist(&self.place)?;
        // The rename lasts once the folder is on the disk. Not every system can sync one, and
        // the file is whole either way.
        let _ = self.place.parent().map(|folder| File::open(folder)?.sync_all());
        Ok(())
    }
}

#[cfg(unix)]
fn give_owner(draft: &File, existing: &Metadata) -> io::Result<()> {
    use std::os::unix::fs::{MetadataExt, fchown};

    if draft.metadata()?.uid() != existing.uid() {
        fchown(draft, Some(existing.uid()), None)
            .map_err(|_| io::Error::other("it belongs to another user"))?;
    }
    // An owner need not be in the file's group, and then cannot keep it.
    let _ = fchown(draft, None, Some(existing.gid()));
    Ok(())
}

#[cfg(not(unix))]
fn give_owner(_: &File, _: &Metadata) -> io::Result<()> {
    Ok(())
}
