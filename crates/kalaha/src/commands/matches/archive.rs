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
    /// The number of this match in the folder. It is claimed when the first game is saved.
    number: Option<u64>,
}

impl Archive {
    pub fn open(folder: &Path, games: u32) -> Result<Self, FileError> {
        let archive = Self { folder: folder.into(), digits: games.to_string().len(), number: None };
        let free = fs::create_dir_all(folder).and_then(|()| archive.free_number(1));
        check_writable(&archive.path(free.map_err(|cause| FileError::writing(folder, cause))?, 1))?;
        Ok(archive)
    }

    /// Where the first game went, once it is saved.
    pub fn first_file(&self) -> Option<PathBuf> {
        self.number.map(|number| self.path(number, 1))
    }

    /// The players in `setup` are the first and the second of the match.
    pub fn save(&mut self, played: &Played, setup: &Setup) -> Result<(), FileError> {
        let mut setup = setup.clone();
        if played.sides()[0] == Player::North {
            setup.players.reverse();
        }
        if let Ending::Forfeited(player, fault) = played.ending() {
            setup.forfeit = Some(view::forfeit(*player, fault));
        }
        let saved = SavedGame::new(played.history(), &setup);
        let write = |path: &Path| saved.format().write(path, &saved);
        if let Some(number) = self.number {
            return write(&self.path(number, played.number()));
        }
        let number = self.claim().map_err(|cause| FileError::writing(&self.folder, cause))?;
        let claimed = self.path(number, 1);
        write(&claimed).inspect_err(|_| drop(fs::remove_file(&claimed)))?;
        self.number = Some(number);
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
