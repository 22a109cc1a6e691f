//! The game in progress, which is kept in the user's state folder.

use std::fs;
use std::io::{self, Write};
use std::path::PathBuf;

use etcetera::BaseStrategy;
use serde::Serialize;

use super::format::SaveFormat;
use crate::exit::Exit;
use crate::file::FileError;
use crate::signals::{self, Hook};

/// Keeps a game, and knows what there is to say about that.
#[derive(Default)]
pub(crate) struct Keeper {
    farewell: String,
    /// While an unfinished game is kept, even a signal that ends the program says so.
    unfinished: Option<Hook>,
    has_warned: bool,
}

impl Keeper {
    pub(crate) fn new(program: &str) -> Self {
        let farewell = format!("The game is kept. To go on with it: {program} --continue");
        Self { farewell, ..Self::default() }
    }

    /// Gives a warning for the first failure.
    pub(crate) fn keep(
        &mut self,
        format: SaveFormat,
        body: &impl Serialize,
        is_over: bool,
    ) -> Option<String> {
        // Unwatched, a signal costs the farewell and not the game.
        let _ = signals::watch();
        let kept = write(format, body);
        let farewell = self.farewell.clone();
        self.unfinished = (kept.is_ok() && !is_over)
            .then(|| Hook::on_termination(move || drop(writeln!(io::stderr(), "\r\n{farewell}"))));
        let cause = kept.err().filter(|_| !self.has_warned)?;
        self.has_warned = true;
        Some(format!("This game is not kept for --continue: {cause}. To keep it, type save FILE."))
    }

    /// The line for leaving, if an unfinished game is kept.
    pub(crate) fn take_farewell(&mut self) -> Option<String> {
        self.unfinished.take().map(|_| self.farewell.clone())
    }
}

/// The file of the kept game, if there is one.
pub(crate) fn kept_game(format: SaveFormat) -> Result<PathBuf, Exit> {
    let path = place(format).map_err(Exit::Failure)?;
    match path.try_exists() {
        Ok(false) => Err(Exit::failure(
            "there is no game to continue; a game on a terminal is kept from its first move",
        )),
        _ => Ok(path),
    }
}

fn write(format: SaveFormat, body: &impl Serialize) -> Result<(), String> {
    let path = place(format)?;
    let made = path.parent().map_or(Ok(()), fs::create_dir_all);
    let made = made.map_err(|cause| FileError::writing(&path, cause));
    made.and_then(|()| format.overwrite(&path, body)).map_err(|cause| cause.to_string())
}

fn place(format: SaveFormat) -> Result<PathBuf, String> {
    let folders = etcetera::choose_base_strategy().map_err(|cause| cause.to_string())?;
    // Windows has no folder for state.
    let state = folders.state_dir().unwrap_or_else(|| folders.data_dir());
    Ok(state.join(format.game()).join("kept.toml"))
}
