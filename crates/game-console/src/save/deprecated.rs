//! The methods of [`Console`] that [`Saver`] stands in for.

use std::path::{Path, PathBuf};

use serde::Serialize;

use super::folder::{Folder, ONLY_GAME};
use super::format::SaveFormat;
use super::keeping::NOTHING_KEPT;
use super::name::GameName;
use super::saver::{Saver, say_saved};
use crate::console::Console;
use crate::exit::Exit;
use crate::file::FileError;

impl Console<'_> {
    /// The file that `--resume FILE` or `--continue` asks for, where only one game is kept.
    ///
    /// # Errors
    /// If the game is to continue and none is kept.
    #[deprecated(note = "use `Saver`")]
    pub fn game_to_resume(
        &mut self,
        format: SaveFormat,
        resume: Option<&Path>,
        continues: bool,
    ) -> Result<Option<PathBuf>, Exit> {
        let path = match resume {
            Some(path) => path.to_owned(),
            None if continues => Some(only_game(&Folder::of(format)?))
                .filter(|path| path.exists())
                .ok_or(Exit::failure(NOTHING_KEPT))?,
            None => return Ok(None),
        };
        self.with_saver(format, |saver, _| saver.stages.extend(format.stage_in(&path)));
        Ok(Some(path))
    }

    /// [`Saver::save`], with a saver that lives as long as this console.
    ///
    /// # Errors
    /// As for [`Self::ask`].
    #[deprecated(note = "use `Saver`")]
    pub fn save_game(
        &mut self,
        format: SaveFormat,
        path: &Path,
        body: &impl Serialize,
        other_flags: &[&str],
    ) -> Result<(), Exit> {
        self.with_saver(format, |saver, console| {
            saver.save(format, path, body, other_flags, console)
        })
    }

    /// Says how a save went, as [`Saver::save`] does.
    ///
    /// # Errors
    /// As for [`Self::say`].
    #[deprecated(note = "use `Saver`")]
    pub fn say_saved(
        &mut self,
        saved: Result<&Path, FileError>,
        other_flags: &[&str],
    ) -> Result<(), Exit> {
        say_saved(saved, other_flags, self)
    }

    /// Keeps the game in place of the one kept before, if someone is at the keyboard.
    ///
    /// # Errors
    /// As for [`Self::say`].
    #[deprecated(note = "use `Saver`")]
    pub fn keep_game(
        &mut self,
        format: SaveFormat,
        body: &impl Serialize,
        is_over: bool,
    ) -> Result<(), Exit> {
        if !self.is_attended() {
            return Ok(());
        }
        let kept = Folder::of(format).and_then(|folder| {
            folder.lock().and_then(|_| format.overwrite(&only_game(&folder), body))
        });
        let farewell = format!("The game is kept. To go on with it: {} --continue", self.program);
        self.set_last_words((kept.is_ok() && !is_over).then_some(farewell));
        kept.or_else(|cause| {
            self.with_saver(format, |saver, console| saver.warn_once(&cause, console))
        })
    }

    fn with_saver<T>(
        &mut self,
        format: SaveFormat,
        act: impl FnOnce(&mut Saver, &mut Self) -> T,
    ) -> T {
        let earlier = self.attachment.take().and_then(|it| it.downcast::<Saver>().ok());
        let mut saver = earlier.unwrap_or_else(|| Box::new(Saver::new(format)));
        let result = act(&mut saver, self);
        self.attachment = Some(saver);
        result
    }
}

fn only_game(folder: &Folder) -> PathBuf {
    folder.game(&GameName(ONLY_GAME.into()))
}
