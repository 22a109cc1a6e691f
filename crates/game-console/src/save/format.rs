//! A saved game is TOML under a header.

use std::fmt::Display;
use std::fs::{self, File};
use std::io::{Read, Write};
use std::path::Path;

use serde::de::{DeserializeOwned, IgnoredAny};
use serde::{Deserialize, Serialize};
use toml::de::DeTable;

use super::mistakes::{Mistake, bad_bytes};
use super::stage::Stage;
use super::typed::Value;
use crate::file::{FileError, expand_home, write_file};
use crate::input::decoded;

/// One program's kind of saved game: a TOML file that starts with `game` and `version`.
#[derive(Clone, Copy, Debug)]
pub struct SaveFormat {
    game: &'static str,
    newest_version: u64,
    written_version: u64,
    identity: &'static [&'static str],
    max_mib: usize,
}

#[derive(Deserialize, Serialize)]
struct Header {
    game: String,
    version: u64,
}

impl SaveFormat {
    /// The format that writes this version, and reads it and those before it.
    pub const fn new(game: &'static str, version: u64) -> Self {
        Self { game, newest_version: version, written_version: version, identity: &[], max_mib: 1 }
    }

    /// Writes an earlier version, so that an earlier release can open a save that needs nothing
    /// new. What is read stays the same.
    #[must_use]
    pub const fn written_as(self, version: u64) -> Self {
        Self { written_version: version, ..self }
    }

    /// Names the keys that never change in the course of a game. With the lists under `moves`
    /// and `rows`, they tell one game from another.
    #[must_use]
    pub const fn identified_by(self, keys: &'static [&'static str]) -> Self {
        Self { identity: keys, ..self }
    }

    /// Saves `body` under the header, atomically.
    ///
    /// # Errors
    /// If the file cannot be written, or holds anything but such a saved game.
    pub fn write(self, path: &Path, body: &impl Serialize) -> Result<(), FileError> {
        let is_empty = |file: fs::Metadata| file.is_file() && file.len() == 0;
        let is_free = fs::metadata(expand_home(path)).map_or(true, is_empty);
        if !is_free && self.stage_in(path).is_none() {
            let cause = format!("it exists and is not a saved game of {}", self.game);
            return Err(FileError::writing(path, cause));
        }
        self.overwrite(path, body)
    }

    /// Reads the keys besides the header.
    ///
    /// # Errors
    /// With the place and the cause, if the file is damaged, too large, of another game or
    /// of a newer version.
    pub fn read<T: DeserializeOwned>(self, path: &Path) -> Result<T, FileError> {
        let body = self.read_text(&expand_home(path)).and_then(|text| self.parse(&text));
        body.map_err(|cause| FileError::reading(path, cause))
    }

    pub(super) const fn up_to(self, max_mib: usize) -> Self {
        Self { max_mib, ..self }
    }

    pub(super) fn game(self) -> &'static str {
        self.game
    }

    pub(super) fn overwrite(self, path: &Path, body: &impl Serialize) -> Result<(), FileError> {
        let refuse = |cause: &dyn Display| FileError::writing(path, cause);
        let header = Header { game: self.game.into(), version: self.written_version };
        let parts: Result<String, _> =
            [toml::to_string(&header), toml::to_string(body)].into_iter().collect();
        let text = parts.map_err(|cause| refuse(&cause))?;
        self.check_size(text.as_bytes()).map_err(|cause| refuse(&cause))?;
        write_file(path, |file| file.write_all(text.as_bytes()))
    }

    pub(super) fn stage_of(self, body: &impl Serialize) -> Option<Stage> {
        Stage::of(&toml::to_string(body).ok()?, self.identity)
    }

    /// `None` unless the file is a saved game of this format.
    pub(super) fn stage_in(self, path: &Path) -> Option<Stage> {
        // Only a regular file is opened: reading a pipe would empty it, or wait for ever.
        let path = Some(expand_home(path)).filter(|path| path.is_file())?;
        let text = self.read_text(&path).ok()?;
        self.parse::<IgnoredAny>(&text).ok()?;
        Stage::of(&text, self.identity)
    }

    fn parse<T: DeserializeOwned>(self, text: &str) -> Result<T, String> {
        bad_bytes(text).map_or(Ok(()), Err)?;
        let placed = |mistake: Mistake| mistake.explain(text);
        let mut table = DeTable::parse(text)
            .map_err(|error| format!("not a saved game, or damaged: {}", placed(error.into())))?;
        let header = Header::deserialize(Value::of_table(table.clone()));
        self.check(&header.map_err(|error| format!("not a saved game: {}", placed(error)))?)?;
        for key in ["game", "version"] {
            table.get_mut().remove(key);
        }
        T::deserialize(Value::of_table(table)).map_err(placed)
    }

    fn check(self, Header { game, version }: &Header) -> Result<(), String> {
        if !game.trim().eq_ignore_ascii_case(self.game) {
            Err(format!("its `game` is {game:?}, and this program plays {:?}", self.game))
        } else if *version > self.newest_version {
            Err(format!(
                "its `version` is {version}, and this program reads up to {}; \
                 a newer release is needed",
                self.newest_version
            ))
        } else if *version == 0 {
            Err("its `version` is 0, and the first is 1".into())
        } else {
            Ok(())
        }
    }

    fn read_text(self, path: &Path) -> Result<String, String> {
        let (mut bytes, mut text) = (Vec::new(), Vec::new());
        let too_many = (self.max_mib << 20) as u64 + 1;
        let read = File::open(path).and_then(|file| file.take(too_many).read_to_end(&mut bytes));
        read.map_err(|cause| cause.to_string())?;
        self.check_size(&bytes)?;
        decoded(&bytes[..]).read_to_end(&mut text).map_err(|cause| cause.to_string())?;
        Ok(String::from_utf8_lossy(&text).trim_start_matches('\u{feff}').to_owned())
    }

    fn check_size(self, bytes: &[u8]) -> Result<(), String> {
        match self.max_mib {
            mib if bytes.len() > mib << 20 => Err(format!("such a file is at most {mib} MiB")),
            _ => Ok(()),
        }
    }
}
