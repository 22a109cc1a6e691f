//! Writing a file so that a failure loses nothing.

use std::fs::File;
use std::io::{self, BufWriter, Read, Seek, SeekFrom, Write};
use std::path::Path;

use super::path::expand_home;
use super::sync::sync;
use super::target::Target;
use crate::Exit;
use crate::FileError;
use crate::input::decoded;
use crate::signals;

/// Writes a whole file or nothing: an earlier file stays as it was until the new one is complete,
/// and then hands on its owner and permissions.
///
/// A device or pipe, such as `/dev/stdout`, is written to and not replaced.
///
/// # Errors
/// If the file cannot be written, or `contents` fails.
pub fn write_file(
    path: &Path,
    contents: impl FnOnce(&mut BufWriter<FileWriter>) -> io::Result<()>,
) -> Result<(), FileError> {
    write(path, |file| contents(file).map_err(|cause| FileError::writing(path, cause)))
}

/// As [`write_file`], for contents that are computed meanwhile. A signal that ends the program
/// leaves no draft behind.
///
/// # Errors
/// The error of `contents` as it is, unless it was the file that failed.
pub fn try_write_file(
    path: &Path,
    contents: impl FnOnce(&mut BufWriter<FileWriter>) -> Result<(), Exit>,
) -> Result<(), Exit> {
    signals::watch().map_err(|cause| FileError::writing(path, cause))?;
    write(path, contents)
}

fn write<E: From<FileError>>(
    path: &Path,
    contents: impl FnOnce(&mut BufWriter<FileWriter>) -> Result<(), E>,
) -> Result<(), E> {
    let refuse = |cause: io::Error| E::from(FileError::writing(path, cause));
    let fill = |file: &File, is_draft| {
        let mut writer = BufWriter::new(FileWriter { file, is_draft, fault: None });
        match (contents(&mut writer), &writer.get_ref().fault) {
            (Ok(()), _) => writer.flush().map_err(refuse),
            (Err(_), Some(fault)) => Err(FileError::writing(path, fault).into()),
            (Err(error), None) => Err(error),
        }
    };
    match Target::open(path).map_err(refuse)? {
        Target::Stream(path) => {
            fill(&File::options().write(true).open(path).map_err(refuse)?, false)
        }
        Target::OwnOutput(handle) => fill(handle.as_file(), false),
        Target::Draft(draft) => {
            fill(draft.file(), true)?;
            draft.put_in_place().map_err(refuse)
        }
    }
}

/// A file that [`write_file`] is writing. A flush waits until the disk has the bytes.
#[derive(Debug)]
pub struct FileWriter<'a> {
    file: &'a File,
    /// A device or pipe has no disk to wait for.
    is_draft: bool,
    /// The last failure of the file itself, to tell it from a failure in computing the contents.
    fault: Option<String>,
}

impl FileWriter<'_> {
    fn noting<T>(&mut self, act: impl FnOnce(&mut &File) -> io::Result<T>) -> io::Result<T> {
        act(&mut self.file).inspect_err(|fault| self.fault = Some(fault.to_string()))
    }
}

impl Write for FileWriter<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.noting(|file| file.write(bytes))
    }

    fn flush(&mut self) -> io::Result<()> {
        if self.is_draft { self.noting(|file| sync(file)) } else { Ok(()) }
    }
}

impl Seek for FileWriter<'_> {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.noting(|file| file.seek(to))
    }
}

/// Finds out before a long computation whether its result could be written. Changes nothing.
///
/// # Errors
/// As for [`write_file`].
pub fn check_writable(path: &Path) -> Result<(), FileError> {
    Target::open(path).map(drop).map_err(|cause| FileError::writing(path, cause))
}

/// As [`check_writable`], for contents that are not written from front to back, or that nothing
/// may be mixed into.
///
/// # Errors
/// Also for a pipe, a terminal, and the file that the program's own output goes to.
pub fn check_seekable(path: &Path) -> Result<(), FileError> {
    let cause = match Target::open(path).map_err(|cause| FileError::writing(path, cause))? {
        Target::Draft(_) => return Ok(()),
        Target::Stream(path) if can_seek(&path) => return Ok(()),
        Target::Stream(_) => "it is a pipe or a terminal, and this needs a file",
        Target::OwnOutput(_) => {
            "this program's messages go there, and this needs a file of its own"
        }
    };
    Err(FileError::writing(path, cause))
}

fn can_seek(stream: &Path) -> bool {
    // Opening a pipe would wait for its reader.
    #[cfg(unix)]
    if stream.metadata().is_ok_and(|it| std::os::unix::fs::FileTypeExt::is_fifo(&it.file_type())) {
        return false;
    }
    File::options().write(true).open(stream).and_then(|mut file| file.rewind()).is_ok()
}

/// Finds out whether writing would replace anything but an empty file or one of this `kind`,
/// which is known by the `signature` that it starts with. For a program to skip at `--force`.
///
/// # Errors
/// If it would, and as for [`write_file`].
pub fn check_replaceable(path: &Path, kind: &str, signature: &[u8]) -> Result<(), FileError> {
    let refuse = |cause| FileError::writing(path, cause);
    let place = expand_home(path);
    if !matches!(Target::open(path).map_err(refuse)?, Target::Draft(_)) || !place.exists() {
        return Ok(());
    }
    let mut start = Vec::new();
    let file = File::open(place).map_err(refuse)?;
    decoded(file).take(signature.len() as u64).read_to_end(&mut start).map_err(refuse)?;
    if start.is_empty() || start == signature {
        return Ok(());
    }
    let cause = format!("it holds something other than {kind}; to replace it, add --force");
    Err(FileError::writing(path, cause))
}
