//! Saving, keeping and resuming a game, and what is said about it.

use std::path::{Path, PathBuf};

use serde::Serialize;

use super::state::Console;
use crate::exit::Exit;
use crate::file::FileError;
use crate::save::{SaveFormat, kept_game};
use crate::text::printable;

impl Console<'_> {
    /// The file that `--resume FILE` or `--continue` asks for, if either does.
    ///
    /// # Errors
    /// If the game is to continue and none is kept.
    pub fn game_to_resume(
        &mut self,
        format: SaveFormat,
        resume: Option<&Path>,
        continues: bool,
    ) -> Result<Option<PathBuf>, Exit> {
        let path = match resume {
            Some(path) => path.to_owned(),
            None if continues => kept_game(format)?,
            None => return Ok(None),
        };
        self.stages.extend(format.stage_in(&path));
        Ok(Some(path))
    }

    /// Saves a game, and says how that went, as [`Self::say_saved`] does.
    ///
    /// A file holds the same game if it has the same [identity](SaveFormat::identified_by), and
    /// its moves lead to the game as it is now, or as it was when resumed or saved. Before another
    /// game is replaced, someone at the keyboard is asked; a script is told afterwards.
    ///
    /// # Errors
    /// As for [`Self::ask`].
    pub fn save_game(
        &mut self,
        format: SaveFormat,
        path: &Path,
        body: &impl Serialize,
        other_flags: &[&str],
    ) -> Result<(), Exit> {
        let now = format.stage_of(body);
        let holds_another = format.stage_in(path).is_some_and(|old| {
            let mut stages = now.iter().chain(&self.stages);
            !(now.as_ref().is_some_and(|now| old.has_identity_of(now))
                && stages.any(|stage| old.leads_to(stage)))
        });
        let name = printable(&path.to_string_lossy());
        let asks = holds_another && self.is_attended();
        if asks && !self.confirm(&format!("{name} holds another game. Replace it?"))? {
            return self.say("Not saved. The game goes on.");
        }
        let saved = format.write(path, body);
        if saved.is_ok() {
            self.stages.extend(now);
            if holds_another && !asks {
                self.say(format_args!("Replaced the other game that was in {name}."))?;
            }
        }
        self.say_saved(saved.map(|()| path), other_flags)
    }

    /// Says how a save went, and how to resume: with the file and any `other_flags`. A failure is
    /// no reason to end the game.
    ///
    /// # Errors
    /// As for [`Self::say`].
    pub fn say_saved(
        &mut self,
        saved: Result<&Path, FileError>,
        other_flags: &[&str],
    ) -> Result<(), Exit> {
        match saved {
            Ok(path) => {
                let mut path = printable(&path.to_string_lossy());
                if path.starts_with('-') {
                    // It would be taken for a flag.
                    path.insert_str(0, "./");
                }
                let flags = ["--resume", &path].into_iter().chain(other_flags.iter().copied());
                let flags = shlex::try_join(flags).map_err(Exit::failure)?;
                self.say(format_args!("Saved. To go on later, start with: {flags}"))
            }
            Err(cause) => self.say(format_args!("Not saved: {cause}. The game goes on.")),
        }
    }

    /// Keeps the game for `--continue`, if someone is at the keyboard. Call it after every move.
    /// Unless the game `is_over`, the program's last line will say that it is kept.
    /// A game that cannot be kept costs one warning.
    ///
    /// # Errors
    /// As for [`Self::say`].
    pub fn keep_game(
        &mut self,
        format: SaveFormat,
        body: &impl Serialize,
        is_over: bool,
    ) -> Result<(), Exit> {
        let warning = self.is_attended().then(|| self.keeper.keep(format, body, is_over));
        warning.flatten().map_or(Ok(()), |warning| self.say(warning))
    }

    pub(crate) fn take_leave(&mut self) {
        if let Some(farewell) = self.keeper.take_farewell() {
            // The program ends all the same.
            let _ = self.say(farewell);
        }
    }
}
