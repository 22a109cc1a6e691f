//! The game in progress, which is kept in the user's state folder.

use std::fs;
use std::path::PathBuf;

use etcetera::BaseStrategy;
use serde::Serialize;

use super::format::SaveFormat;
use crate::exit::Exit;
use crate::file::FileError;

/// The file of the kept game, if there is one.
pub(super) fn find(format: SaveFormat) -> Result<PathBuf, Exit> {
    let path = place(format).map_err(Exit::Failure)?;
    match path.try_exists() {
        Ok(false) => Err(Exit::failure(
            "there is no game to continue; a game on a terminal is kept from its first move",
        )),
        _ => Ok(path),
    }
}

pub(super) fn write(format: SaveFormat, body: &impl Serialize) -> Result<(), String> {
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
