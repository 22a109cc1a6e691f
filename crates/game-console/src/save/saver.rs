//! Saving a game to a file of the user's choice, and what is said about it.

use std::path::Path;

use serde::Serialize;

use super::format::SaveFormat;
use super::keeping::Slot;
use super::name::GameName;
use super::stage::Stage;
use crate::console::Console;
use crate::exit::Exit;
use crate::file::FileError;
use crate::quoting::for_shell;
use crate::text::printable;

/// Saves, keeps and records the games of one run of a program, and tells the user how that went.
pub struct Saver {
    pub(super) format: SaveFormat,
    /// What was resumed and what has been saved. A file that holds one of these is no other game.
    pub(super) stages: Vec<Stage>,
    pub(super) slot: Slot,
    /// The name from `--name`, with which a piped run keeps its games too.
    pub(super) given_name: Option<GameName>,
    pub(super) has_warned: bool,
}

impl Saver {
    /// A saver of games in this format.
    pub fn new(format: SaveFormat) -> Self {
        Self {
            format,
            stages: Vec::new(),
            slot: Slot::default(),
            given_name: None,
            has_warned: false,
        }
    }

    /// Saves a game, and says how to resume it: with the file and any `other_flags`, of which the
    /// first may be a command. A failure is said too, and is no reason to end the game.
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
            let command = other_flags.iter().take_while(|word| !word.starts_with('-')).count();
            let (command, other_flags) = other_flags.split_at(command);
            let flags = for_shell([command, &["--resume", &path], other_flags].concat());
            console.say(format_args!("Saved. To go on later, start with: {flags}"))
        }
        Err(cause) => console.say(format_args!("Not saved: {cause}. The game goes on.")),
    }
}
