//! The methods of [`Console`] that [`Saver`] stands in for.

use std::path::{Path, PathBuf};

use serde::Serialize;

use super::format::SaveFormat;
use super::saver::{Saver, say_saved};
use crate::console::Console;
use crate::exit::Exit;
use crate::file::FileError;

impl Console<'_> {
    /// [`Saver::game_to_resume`], with a saver that lives as long as this console.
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
        self.with_saver(|saver, _| saver.game_to_resume(format, resume, continues))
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
        self.with_saver(|saver, console| saver.save(format, path, body, other_flags, console))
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

    /// [`Saver::keep`], with a saver that lives as long as this console.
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
        self.with_saver(|saver, console| saver.keep(format, body, is_over, console))
    }

    fn with_saver<T>(&mut self, act: impl FnOnce(&mut Saver, &mut Self) -> T) -> T {
        let earlier = self.attachment.take().and_then(|it| it.downcast::<Saver>().ok());
        let mut saver = earlier.unwrap_or_default();
        let result = act(&mut saver, self);
        self.attachment = Some(saver);
        result
    }
}
