//! Keeping every unfinished game under a name of its own, and taking one up again.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use serde::Serialize;

use super::folder::{Folder, KeptGame, last_move_in, set_last_move_in};
use super::format::SaveFormat;
use super::name::GameName;
use super::saver::Saver;
use super::stage::Stage;
use crate::arguments::path;
use crate::console::Console;
use crate::exit::Exit;
use crate::file::FileError;
use crate::quoting::for_shell;
use crate::text::sentence;

pub(super) const NOTHING_KEPT: &str =
    "there is no game to continue; a game on a terminal is kept from its first move";

// The flags that take up an earlier game. clap would show a doc comment as the command's own.
#[allow(missing_docs)]
#[derive(Clone, Debug, Default, clap::Args)]
#[non_exhaustive]
pub struct KeptArgs {
    /// Go on with a saved game
    #[arg(long, value_name = "FILE", value_parser = path())]
    pub resume: Option<PathBuf>,
    /// Go on with the kept game that was last moved in
    #[arg(long = "continue", conflicts_with_all = ["resume", "name"])]
    pub continues: bool,
    /// Go on with the kept game of this name, or start it
    #[arg(long, value_name = "NAME", conflicts_with = "resume")]
    pub name: Option<GameName>,
}

/// Where the game in progress is kept.
#[derive(Default)]
pub(super) struct Slot {
    /// A game that the user has not named gets its name when it is first written.
    name: Option<GameName>,
    /// What this program last read or wrote there. Anything else is another program's work.
    stage: Option<Stage>,
    is_wanted: bool,
}

impl Saver {
    /// The file that the flags ask for, if they ask for one that is there. `--continue` takes the
    /// latest game that `suits` the command, or with none the game that was finished last.
    ///
    /// # Errors
    /// If the game is to continue and none is kept.
    pub fn take_up(
        &mut self,
        flags: &KeptArgs,
        suits: impl Fn(&Path) -> bool,
    ) -> Result<Option<PathBuf>, Exit> {
        let (name, path) = match flags {
            KeptArgs { resume: Some(path), .. } => {
                self.stages.extend(self.format.stage_in(path));
                return Ok(Some(path.clone()));
            }
            KeptArgs { name: Some(name), .. } => {
                self.given_name = Some(name.clone());
                (Some(name.clone()), Folder::of(self.format)?.game(name))
            }
            KeptArgs { continues: true, .. } => self.latest(suits)?,
            _ => return Ok(None),
        };
        self.occupy(name, &path);
        Ok(Some(path).filter(|path| path.exists()))
    }

    /// The word `continue`: leaves the game in progress for the kept one of this name, or else for
    /// the latest other one. `open` reads it, and gives `None` if it is a game for another command.
    /// If there is no game to go on with, the user is told why.
    ///
    /// # Errors
    /// As for [`Console::say`].
    pub fn switch<G>(
        &mut self,
        name: Option<GameName>,
        open: impl Fn(&Path) -> Result<Option<G>, FileError>,
        console: &mut Console,
    ) -> Result<Option<G>, Exit> {
        let is_meant = |game: &KeptGame| match &name {
            Some(name) => game.name == *name,
            None => Some(&game.name) != self.name(),
        };
        let refusal = match self.kept_games().map(|games| games.into_iter().find(is_meant)) {
            Err(cause) => sentence(cause),
            Ok(None) => "No such game is kept. Type games for the list.".into(),
            Ok(Some(game)) if Some(&game.name) == self.name() => "That is this game.".into(),
            Ok(Some(KeptGame { name, path })) => match open(&path) {
                Err(cause) => sentence(cause),
                Ok(None) => {
                    format!(
                        "That game is of another kind. Type quit, and run: {}",
                        command(&console.program, &name)
                    )
                }
                Ok(game) => {
                    self.next_game(console)?;
                    self.occupy(Some(name), &path);
                    return Ok(game);
                }
            },
        };
        console.say(refusal).and(Ok(None))
    }

    /// The games that are kept. The one last moved in comes first.
    ///
    /// # Errors
    /// If the state folder cannot be read.
    pub fn kept_games(&self) -> Result<Vec<KeptGame>, FileError> {
        Folder::of(self.format)?.games()
    }

    /// Tells someone at the keyboard who starts a new game that an unfinished one is kept.
    ///
    /// # Errors
    /// As for [`Console::say`].
    pub fn mention_kept_games(&self, console: &mut Console) -> Result<(), Exit> {
        let is_new = !self.slot.is_wanted && self.stages.is_empty();
        if is_new && console.is_attended() && self.kept_games().is_ok_and(|it| !it.is_empty()) {
            console.say("To go on with the game that you left, type continue.")?;
        }
        Ok(())
    }

    /// The name under which the game in progress is kept.
    pub fn name(&self) -> Option<&GameName> {
        self.slot.name.as_ref()
    }

    /// Marks the game as worth keeping, as it is once the user has moved in it.
    pub fn start_keeping(&mut self) {
        self.slot.is_wanted = true;
    }

    /// Leaves the game in progress where it is kept, and says so, after any line that was
    /// [postponed](Console::postpone) until its end. The next game gets a name of its own: the one
    /// from `--name` if that has become free.
    ///
    /// # Errors
    /// As for [`Console::say`].
    pub fn next_game(&mut self, console: &mut Console) -> Result<(), Exit> {
        let left = std::mem::take(&mut self.slot);
        if console.is_attended() && !left.is_wanted {
            // It would seem to be about the next game, since this one has not begun.
            console.postponed.pop();
        }
        console.catch_up()?;
        console.set_last_words(None);
        match left.name.filter(|_| left.stage.is_some()) {
            Some(name) if self.is_active(console) => console.say(format_args!(
                "The unfinished game is kept. To go back to it, type: continue {name}"
            )),
            _ => {
                self.slot.name = self.given_name.clone().filter(|name| self.is_free(name));
                Ok(())
            }
        }
    }

    /// Keeps the game, if someone is at the keyboard or has named it. Call it after every change.
    /// Unless the game `is_over`, the program's last line will say that it is kept. A game that
    /// cannot be kept costs one warning.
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
        if !self.slot.is_wanted || !self.is_active(console) {
            return Ok(());
        }
        let asked_for = self.slot.name.clone();
        let kept = self.write(format, body, is_over);
        let name = self.slot.name.clone().filter(|_| kept.is_ok() && !is_over);
        console.set_last_words(name.as_ref().map(|name| farewell(&console.program, name)));
        match (kept, asked_for, name) {
            (Err(cause), ..) => self.warn_once(&cause, console),
            (Ok(()), Some(asked_for), Some(name)) if asked_for != name => console.say(format_args!(
                "Another program has moved in the game \"{asked_for}\", so this one is now kept \
                 as \"{name}\"."
            )),
            _ => Ok(()),
        }
    }

    pub(super) fn is_active(&self, console: &Console) -> bool {
        console.is_attended() || self.given_name.is_some()
    }

    pub(super) fn warn_once(
        &mut self,
        cause: &FileError,
        console: &mut Console,
    ) -> Result<(), Exit> {
        if std::mem::replace(&mut self.has_warned, true) {
            return Ok(());
        }
        console.say(format_args!(
            "This game is not kept for --continue: {cause}. To keep it, type save FILE."
        ))
    }

    fn occupy(&mut self, name: Option<GameName>, path: &Path) {
        self.slot = Slot { name, stage: self.format.stage_in(path), is_wanted: true };
        self.stages.extend(self.slot.stage.clone());
    }

    fn latest(&self, suits: impl Fn(&Path) -> bool) -> Result<(Option<GameName>, PathBuf), Exit> {
        let folder = Folder::of(self.format)?;
        let unfinished = folder.games()?.into_iter().map(|game| (Some(game.name), game.path));
        let mut games = unfinished.chain([(None, folder.last_finished_game())]);
        games.find(|(_, path)| path.exists() && suits(path)).ok_or(Exit::failure(NOTHING_KEPT))
    }

    fn is_free(&self, name: &GameName) -> bool {
        Folder::of(self.format).is_ok_and(|folder| !folder.game(name).exists())
    }

    fn write(
        &mut self,
        format: SaveFormat,
        body: &impl Serialize,
        is_over: bool,
    ) -> Result<(), FileError> {
        let (folder, stage) = (Folder::of(format)?, format.stage_of(body));
        let _lock = folder.lock()?;
        let is_ours = |path: &Path| {
            !path.exists() || self.slot.stage.is_some() && format.stage_in(path) == self.slot.stage
        };
        let own_name = self.slot.name.clone().filter(|name| is_ours(&folder.game(name)));
        let has_moved = stage != self.slot.stage;

        if is_over {
            format.overwrite(&folder.last_finished_game(), body)?;
            // A file that cannot be removed is only listed as unfinished.
            let _ = own_name.as_ref().map(|name| fs::remove_file(folder.game(name)));
            self.slot.name = own_name.filter(|name| self.given_name.as_ref() == Some(name));
            self.slot.stage = None;
        } else if has_moved || own_name.is_some() {
            let name = own_name.unwrap_or_else(|| folder.free_name());
            let path = folder.game(&name);
            let last_move = last_move_in(&path).filter(|_| !has_moved);
            format.overwrite(&path, body)?;
            set_last_move_in(&path, last_move.unwrap_or_else(SystemTime::now));
            (self.slot.name, self.slot.stage) = (Some(name), stage);
        }
        Ok(())
    }
}

fn farewell(program: &str, name: &GameName) -> String {
    format!("The game is kept. To go on: {}, or --continue for the latest.", command(program, name))
}

fn command(program: &str, GameName(name): &GameName) -> String {
    for_shell([program, "--name", name])
}
