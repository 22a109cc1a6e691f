//! What stands at a path, and so how it is written.

use std::fs::{self, File, Metadata};
use std::io;
use std::path::{Path, PathBuf};

use same_file::Handle;

use super::draft::Draft;
use super::path::{expand_home, follow_links};

pub(super) enum Target {
    /// A device or pipe.
    Stream(PathBuf),
    /// The file that standard output or error goes to. Replacing it would lose what they get.
    OwnOutput(Handle),
    Draft(Draft),
}

impl Target {
    pub(super) fn open(path: &Path) -> io::Result<Self> {
        let path = expand_home(path);
        let existing = match fs::metadata(&path) {
            Ok(existing) => existing,
            Err(cause) if cause.kind() == io::ErrorKind::NotFound => {
                return Draft::for_place(&path).map(Self::Draft);
            }
            // A circle of links is named in plainer words than the system has.
            Err(cause) => return follow_links(&path).and(Err(cause)),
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
