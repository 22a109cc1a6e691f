//! The folder that `--save` keeps a match's games in.

use std::path::{Path, PathBuf};
use std::{fs, io};

use game_console::{FileError, check_writable};
use kalaha_core::Player;
use kalaha_match::Played;

use crate::record::{Record, Settings};

pub struct Archive {
    folder: PathBuf,
    /// How the name of each game begins. No earlier file does, so none is replaced.
    prefix: String,
    /// Numbers are padded to this, so that the names sort.
    digits: usize,
}

impl Archive {
    pub fn open(folder: &Path, games: u32) -> Result<Self, FileError> {
        let taken = names_in(folder).map_err(|cause| FileError::writing(folder, cause))?;
        let mut prefixes = (1..).map(|number: u64| format!("match{number}-"));
        let prefix = prefixes.find(|prefix| !taken.iter().any(|name| name.starts_with(prefix)));
        let digits = games.to_string().len();
        let archive = Self { folder: folder.into(), prefix: prefix.unwrap_or_default(), digits };
        check_writable(&archive.path(1))?;
        Ok(archive)
    }

    pub fn path(&self, game: u32) -> PathBuf {
        let Self { folder, prefix, digits } = self;
        folder.join(format!("{prefix}game{game:0digits$}.toml"))
    }

    /// The players in `settings` are the first and the second of the match.
    pub fn save(&self, played: &Played, mut settings: Settings) -> Result<(), FileError> {
        if played.sides()[0] == Player::North {
            settings.players.reverse();
        }
        Record::new(played.history().clone(), settings).save(&self.path(played.number()))
    }
}

fn names_in(folder: &Path) -> io::Result<Vec<String>> {
    fs::create_dir_all(folder)?;
    fs::read_dir(folder)?.map(|entry| Ok(entry?.file_name().to_string_lossy().into())).collect()
}
