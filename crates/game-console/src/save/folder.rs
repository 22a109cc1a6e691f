//! The user's state folder, which holds the kept games and the record.

use std::cmp::Reverse;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use etcetera::BaseStrategy;

use super::format::SaveFormat;
use super::name::GameName;
use crate::file::FileError;

/// The one kept game of a program that has no names for them is `kept.toml`, and has this name.
pub(super) const ONLY_GAME: &str = "kept";

/// A file in the state folder that holds a kept game.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct KeptGame {
    /// What `--name` calls it.
    pub name: GameName,
    /// It is an ordinary saved game.
    pub path: PathBuf,
}

pub(super) struct Folder(PathBuf);

impl Folder {
    pub(super) fn of(format: SaveFormat) -> Result<Self, FileError> {
        let folders = etcetera::choose_base_strategy()
            .map_err(|cause| FileError::reading(Path::new("the state folder"), cause))?;
        // Windows has no folder for state.
        Ok(Self(folders.state_dir().unwrap_or_else(|| folders.data_dir()).join(format.game())))
    }

    pub(super) fn game(&self, GameName(name): &GameName) -> PathBuf {
        self.0.join(if name == ONLY_GAME {
            "kept.toml".into()
        } else {
            format!("kept-{name}.toml")
        })
    }

    pub(super) fn last_finished_game(&self) -> PathBuf {
        self.0.join("finished.toml")
    }

    pub(super) fn record(&self) -> PathBuf {
        self.0.join("record.toml")
    }

    /// The lowest number that is no game's name.
    pub(super) fn free_name(&self) -> GameName {
        let mut number = 1_u64;
        while self.game(&GameName(number.to_string())).exists() {
            number += 1;
        }
        GameName(number.to_string())
    }

    /// The one last moved in comes first.
    pub(super) fn games(&self) -> Result<Vec<KeptGame>, FileError> {
        let entries = match fs::read_dir(&self.0) {
            Err(cause) if cause.kind() == io::ErrorKind::NotFound => return Ok(Vec::new()),
            entries => entries.map_err(|cause| FileError::reading(&self.0, cause))?,
        };
        let kept_game = |path: PathBuf| {
            let stem = path.file_stem()?.to_str()?;
            let name = stem.strip_prefix("kept-").unwrap_or(stem).parse().ok()?;
            (self.game(&name) == path).then_some(KeptGame { name, path })
        };
        let mut games: Vec<_> = entries.flatten().filter_map(|it| kept_game(it.path())).collect();
        games.sort_by_cached_key(|game| Reverse(last_move_in(&game.path)));
        Ok(games)
    }

    /// Makes the folder, and keeps other programs from changing it until the file is dropped.
    pub(super) fn lock(&self) -> Result<File, FileError> {
        let lock = || {
            fs::create_dir_all(&self.0)?;
            // A kept match holds its secret in plain text. Not every file system has permissions.
            #[cfg(unix)]
            let _ =
                fs::set_permissions(&self.0, std::os::unix::fs::PermissionsExt::from_mode(0o700));
            let file = File::create(self.0.join("lock"))?;
            file.lock().map(|()| file)
        };
        lock().map_err(|cause| FileError::writing(&self.0, cause))
    }
}

/// The time of a game's last move is kept as the time of its file.
pub(super) fn last_move_in(game: &Path) -> Option<SystemTime> {
    game.metadata().and_then(|file| file.modified()).ok()
}

pub(super) fn set_last_move_in(game: &Path, time: SystemTime) {
    // If this fails, the file has the time of its writing, which is nearly as good.
    let _ = File::options().write(true).open(game).and_then(|file| file.set_modified(time));
}
