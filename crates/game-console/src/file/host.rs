//! The real files, as a sitting is lent them.

use std::any::Any;
use std::cmp::Reverse;
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use etcetera::BaseStrategy;
use game_dialogue::{FileError, FileKind, Files, Writing};

use super::path::expand_home;
use super::read::open_file;
use super::write::write_file;
use crate::console::Console;
use crate::input::decoded;

/// The user's own, if there is a home folder.
pub(crate) fn state_folder() -> Option<PathBuf> {
    let folders = etcetera::choose_base_strategy().ok()?;
    // Windows has no folder for state.
    Some(folders.state_dir().unwrap_or_else(|| folders.data_dir()))
}

impl Files for Console<'_> {
    fn state_folder(&self) -> Result<PathBuf, FileError> {
        let missing =
            || FileError::reading(Path::new("the state folder"), "there is no home folder");
        self.state_folder.clone().ok_or_else(missing)
    }

    fn list(&self, folder: &Path) -> Result<Vec<PathBuf>, FileError> {
        let entries = match fs::read_dir(folder) {
            Err(cause) if cause.kind() == io::ErrorKind::NotFound => return Ok(Vec::new()),
            entries => entries.map_err(|cause| FileError::reading(folder, cause))?,
        };
        let mut paths = Vec::from_iter(entries.flatten().map(|entry| entry.path()));
        paths.sort_by_cached_key(|path| Reverse(last_move_in(path)));
        Ok(paths)
    }

    fn kind(&self, path: &Path) -> FileKind {
        match fs::metadata(expand_home(path)) {
            Ok(found) if found.is_file() => FileKind::Plain,
            Ok(_) => FileKind::Other,
            Err(_) => FileKind::Missing,
        }
    }

    fn read(&self, path: &Path, max_mib: usize) -> Result<String, FileError> {
        let (mut bytes, mut text) = (Vec::new(), Vec::new());
        let refuse = |cause| FileError::reading(path, cause);
        open_file(path)?
            .take((max_mib << 20) as u64 + 1)
            .read_to_end(&mut bytes)
            .map_err(refuse)?;
        if bytes.len() > max_mib << 20 {
            return Err(FileError::reading(path, format!("such a file is at most {max_mib} MiB")));
        }
        decoded(&bytes[..]).read_to_end(&mut text).map_err(refuse)?;
        Ok(String::from_utf8_lossy(&text).trim_start_matches('\u{feff}').to_owned())
    }

    fn write(&self, path: &Path, text: &str, writing: Writing) -> Result<(), FileError> {
        let earlier = last_move_in(path).filter(|_| writing == Writing::Amendment);
        write_file(path, |file| file.write_all(text.as_bytes()))?;
        // The system's own stamp is too coarse to order two quick moves. If this fails, it stays.
        let time = earlier.unwrap_or_else(SystemTime::now);
        let _ = File::options().write(true).open(path).and_then(|file| file.set_modified(time));
        Ok(())
    }

    fn rename(&self, path: &Path, to: &Path) -> Result<(), FileError> {
        fs::rename(path, to).map_err(|cause| FileError::writing(to, cause))
    }

    fn lock(&self, path: &Path) -> Result<Box<dyn Any>, FileError> {
        let (mut builder, folder) = (fs::DirBuilder::new(), path.parent().unwrap_or(path));
        // A kept match holds its secret in plain text.
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
        let made = builder.recursive(true).create(folder);
        let file =
            made.and_then(|()| File::options().append(true).read(true).create(true).open(path));
        let file = file.map_err(|cause| FileError::writing(folder, cause))?;
        // A disk without locks is no reason to keep nothing.
        let _ = file.lock();
        Ok(Box::new(file))
    }
}

/// The time of a game's last move is kept as the time of its file.
fn last_move_in(game: &Path) -> Option<SystemTime> {
    game.metadata().and_then(|file| file.modified()).ok()
}
