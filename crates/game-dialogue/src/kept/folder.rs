//! Which file of the folder of games holds what.

use std::any::Any;
use std::path::PathBuf;

use super::Kept;
use super::name::GameName;
use crate::host::{FileError, FileKind, Files};

/// The game of this name is in `kept.toml`.
const ONLY_GAME: &str = "kept";

pub(super) struct Folder<'a> {
    path: PathBuf,
    files: &'a dyn Files,
}

impl<'a> Folder<'a> {
    pub(super) fn of<G: Kept>(files: &'a dyn Files) -> Result<Self, FileError> {
        Ok(Self { path: files.state_folder()?.join(G::FORMAT.game()), files })
    }

    pub(super) fn game(&self, GameName(name): &GameName) -> PathBuf {
        match name.as_str() {
            ONLY_GAME => self.path.join("kept.toml"),
            _ => self.path.join(format!("kept-{name}.toml")),
        }
    }

    pub(super) fn last_finished_game(&self) -> PathBuf {
        self.path.join("finished.toml")
    }

    pub(super) fn record(&self) -> PathBuf {
        self.path.join("record.toml")
    }

    pub(super) fn has(&self, name: &GameName) -> bool {
        self.files.kind(&self.game(name)) != FileKind::Missing
    }

    /// The lowest number that is no game's name.
    pub(super) fn free_name(&self) -> GameName {
        let mut number = 1_u64;
        while self.has(&GameName(number.to_string())) {
            number += 1;
        }
        GameName(number.to_string())
    }

    /// The one last moved in comes first.
    pub(super) fn names(&self) -> Result<Vec<GameName>, FileError> {
        let name = |path: &PathBuf| {
            let stem = path.file_stem()?.to_str()?;
            let name = stem.strip_prefix("kept-").unwrap_or(stem).parse().ok()?;
            (self.game(&name) == *path).then_some(name)
        };
        Ok(self.files.list(&self.path)?.iter().filter_map(name).collect())
    }

    pub(super) fn read<G: Kept>(&self, name: &GameName) -> Result<G, FileError> {
        G::FORMAT.read(&self.game(name), self.files)
    }

    pub(super) fn lock(&self) -> Result<Box<dyn Any>, FileError> {
        self.files.lock(&self.path.join("lock"))
    }
}
