//! The folder that `--save` keeps the games of a match in.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use game_console::{FileError, check_writable};
use kalaha_core::Player;
use kalaha_match::{Ending, Played};

use crate::saved::{SavedGame, Setup};
use crate::view;

pub struct Archive {
    folder: PathBuf,
    /// The numbers of games are padded to this, so that the names sort.
    digits: usize,
    /// The number in the folder of the match under way. It is claimed with its first game.
    number: Option<u64>,
    /// Where the first game of all went, once it is saved.
    pub first_file: Option<PathBuf>,
}

impl Archive {
    pub fn open(folder: &Path, games: u32) -> Result<Self, FileError> {
        let archive = Self {
            folder: folder.into(),
            digits: games.to_string().len(),
            number: None,
            first_file: None,
        };
        let free = fs::create_dir_all(folder).and_then(|()| archive.free_number(1));
        check_writable(&archive.path(free.map_err(|cause| FileError::writing(folder, cause))?, 1))?;
        Ok(archive)
    }

    /// The players in `setup` are the first and the second of the match.
    pub fn save(&mut self, played: &Played, mut setup: Setup) -> Result<(), FileError> {
        if played.sides()[0] == Player::North {
            setup.change_sides();
        }
        if let Ending::Forfeited(player, fault) = played.ending() {
            setup.forfeit = Some(view::forfeit(*player, fault));
        }
        let saved = SavedGame::of_match(played, &setup);
        let write = |path: &Path| saved.format().write(path, &saved);
        if let Some(number) = self.number.filter(|_| played.number() > 1) {
            return write(&self.path(number, played.number()));
        }
        let number = self.claim().map_err(|cause| FileError::writing(&self.folder, cause))?;
        let claimed = self.path(number, 1);
        write(&claimed).inspect_err(|_| drop(fs::remove_file(&claimed)))?;
        self.number = Some(number);
        self.first_file.get_or_insert(claimed);
        Ok(())
    }

    /// Takes a number that no other match has, even one that is running now, by making the file
    /// of the first game.
    fn claim(&self) -> io::Result<u64> {
        let mut number = 0;
        loop {
            number = self.free_number(number + 1)?;
            match File::create_new(self.path(number, 1)) {
                Err(cause) if cause.kind() == io::ErrorKind::AlreadyExists => continue,
                made => drop(made?),
            }
            // A match that pads to another length may have made its file at the same moment.
            if files_of(number, &self.names()?) <= 1 {
                return Ok(number);
            }
            fs::remove_file(self.path(number, 1))?;
        }
    }

    /// The lowest number from `least` up that no file has.
    fn free_number(&self, least: u64) -> io::Result<u64> {
        let names = self.names()?;
        Ok((least..).find(|&number| files_of(number, &names) == 0).unwrap_or(least))
    }

    fn names(&self) -> io::Result<Vec<String>> {
        let entries = fs::read_dir(&self.folder)?;
        entries.map(|entry| Ok(entry?.file_name().to_string_lossy().into())).collect()
    }

    fn path(&self, number: u64, game: u32) -> PathBuf {
        let digits = self.digits;
        self.folder.join(format!("{}game{game:0digits$}.toml", prefix(number)))
    }
}

fn prefix(number: u64) -> String {
    format!("match{number}-")
}

fn files_of(number: u64, names: &[String]) -> usize {
    let prefix = prefix(number);
    names.iter().filter(|name| name.starts_with(&prefix)).count()
}
