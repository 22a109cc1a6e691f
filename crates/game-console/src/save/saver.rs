//! Saving, keeping and resuming a game, and what is said about it.

use std::path::{Path, PathBuf};

use serde::Serialize;

use super::format::SaveFormat;
use super::kept;
use super::stage::Stage;
use crate::console::Console;
use crate::exit::Exit;
use crate::file::FileError;
use crate::text::printable;

/// Saves and keeps the games of one run of a program, and tells the user how that went.
#[derive(Default)]
pub struct Saver {
    /// What was resumed and what has been saved. A file that holds one of these is no other game.
    stages: Vec<Stage>,
    has_warned: bool,
}

impl Saver {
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
            None if continues => kept::find(format)?,
            None => return Ok(None),
        };
        self.stages.extend(format.stage_in(&path));
        Ok(Some(path))
    }

    /// Saves a game, and says how to resume it: with the file and any `other_flags`. A failure is
    /// said too, and is no reason to end the game.
    ///
    /// A file holds the same game if it has the same [identity](SaveFormat::identified_by), and
    /// its moves lead to the game as it is now, or as it was when resumed or saved. Before another
    /// game is replaced, someone at the keyboard is asked; a script is told afterwards.
    ///
    /// # Errors
    /// As for [`Console::ask`].
    pub fn save(
        &mut self,
        format: SaveFormat,
        path: &Path,
        body: &impl Serialize,
        other_flags: &[&str],
        console: &mut Console,
    ) -> Result<(), Exit> {
        let now = format.stage_of(body);
        let holds_another = format.stage_in(path).is_some_and(|old| {
            let mut stages = now.iter().chain(&self.stages);
            !(now.as_ref().is_some_and(|now| old.has_identity_of(now))
                && stages.any(|stage| old.leads_to(stage)))
        });
        let name = printable(&path.to_string_lossy());
        let asks = holds_another && console.is_attended();
        if asks && !console.confirm(&format!("{name} holds another game. Replace it?"))? {
            return console.say("Not saved. The game goes on.");
        }
        let saved = format.write(path, body);
        if saved.is_ok() {
            self.stages.extend(now);
            if holds_another && !asks {
                console.say(format_args!("Replaced the other game that was in {name}."))?;
            }
        }
        say_saved(saved.map(|()| path), other_flags, console)
    }

    /// Keeps the game for `--continue`, if someone is at the keyboard. Call it after every move.
    /// Unless the game `is_over`, the program's last line will say that it is kept.
    /// A game that cannot be kept costs one warning.
    ///
    /// # Errors
    /// As for [`Console::say`].
    pub fn keep(
        &mut self,
        format: SaveFormat,
        body: &impl Serialize,
        is_over: bool,
        console: &mut Console,
    ) -> Result<(), Exit> {
        if !console.is_attended() {
            return Ok(());
        }
        let farewell =
            format!("The game is kept. To go on with it: {} --continue", console.program);
        let kept = kept::write(format, body);
        console.set_last_words((kept.is_ok() && !is_over).then_some(farewell));
        match kept {
            Err(cause) if !std::mem::replace(&mut self.has_warned, true) => {
                console.say(format_args!(
                    "This game is not kept for --continue: {cause}. To keep it, type save FILE."
                ))
            }
            _ => Ok(()),
        }
    }
}

pub(super) fn say_saved(
    saved: Result<&Path, FileError>,
    other_flags: &[&str],
    console: &mut Console,
) -> Result<(), Exit> {
    match saved {
        Ok(path) => {
            let mut path = printable(&path.to_string_lossy());
            if path.starts_with('-') {
                // It would be taken for a flag.
                path.insert_str(0, "./");
            }
            let flags = ["--resume", &path].into_iter().chain(other_flags.iter().copied());
            let flags = crate::quoting::for_shell(flags);
            console.say(format_args!("Saved. To go on later, start with: {flags}"))
        }
        Err(cause) => console.say(format_args!("Not saved: {cause}. The game goes on.")),
    }
}
