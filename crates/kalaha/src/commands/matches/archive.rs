//! The folder that `--save` keeps the games of a match in.

use std::fs;
use std::path::{Path, PathBuf};

use game_console::{Console, FileError, check_writable};
use game_dialogue::{Files, Kept};
use kalaha_play::Scoresheet;
use serde::Serialize;

/// Whoever holds the lock on this file may give a match its number.
const LOCK: &str = ".lock";

pub struct Archive {
    folder: PathBuf,
    /// The numbers of games are padded to this, so that the names sort.
    digits: usize,
    /// The number in the folder of the match under way.
    number: u64,
    /// Where the first game of all went, once it is saved.
    pub first_file: Option<PathBuf>,
}

impl Archive {
    pub fn open(folder: &Path, games: u32) -> Result<Self, FileError> {
        fs::create_dir_all(folder).map_err(|cause| FileError::writing(folder, cause))?;
        check_writable(&folder.join(LOCK))?;
        Ok(Self {
            folder: folder.into(),
            digits: games.to_string().len(),
            number: 0,
            first_file: None,
        })
    }

    /// A first game gives its match a number that no other has, even one that is running now.
    pub fn save(
        &mut self,
        game: u32,
        keys: &impl Serialize,
        console: &Console,
    ) -> Result<(), FileError> {
        let _lock = (game == 1).then(|| console.lock(&self.folder.join(LOCK))).transpose()?;
        if game == 1 {
            self.number = self.free_number(console)?;
        }
        let Self { number, digits, .. } = *self;
        let path = self.folder.join(format!("match{number}-game{game:0digits$}.toml"));
        Scoresheet::FORMAT.write(&path, keys, console)?;
        self.first_file.get_or_insert(path);
        Ok(())
    }

    /// The lowest that no file has.
    fn free_number(&self, console: &Console) -> Result<u64, FileError> {
        let paths = console.list(&self.folder)?;
        let is_free = |number: &u64| {
            let mut names = paths.iter().filter_map(|path| path.file_name()?.to_str());
            !names.any(|name| name.starts_with(&format!("match{number}-")))
        };
        Ok((1..).find(is_free).unwrap_or_default())
    }
}
