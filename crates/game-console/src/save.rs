//! What the saved games of both programs share: TOML under a header.

use std::fmt::Display;
use std::fs::{self, File};
use std::io::{Read, Write};
use std::path::Path;
use std::str::FromStr;

use serde::de::{DeserializeOwned, Error as _};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use toml::de::DeTable;

use crate::file::expand_home;
use crate::{FileError, write_file};

/// The largest saved game, in bytes.
const MAX_SIZE: usize = 1_048_576;

/// One program's kind of saved game: a TOML file that starts with `game` and `version`.
#[derive(Clone, Copy, Debug)]
pub struct SaveFormat {
    game: &'static str,
    version: u64,
}

#[derive(Deserialize, Serialize)]
struct Header {
    game: String,
    version: u64,
}

impl SaveFormat {
    /// The format that writes this version, and reads it and those before it.
    pub const fn new(game: &'static str, version: u64) -> Self {
        Self { game, version }
    }

    /// Saves `body` under the header, atomically.
    ///
    /// # Errors
    /// If the file cannot be written, or `path` is taken by anything but such a saved game.
    pub fn write(self, path: &Path, body: &impl Serialize) -> Result<(), FileError> {
        let refuse = |cause: &dyn Display| FileError::writing(path, cause);
        if !self.may_replace(&expand_home(path)) {
            let cause = format!("it exists and is not a saved game of {}", self.game);
            return Err(refuse(&cause));
        }
        let header = Header { game: self.game.into(), version: self.version };
        let parts: Result<String, _> =
            [toml::to_string(&header), toml::to_string(body)].into_iter().collect();
        let text = parts.map_err(|cause| refuse(&cause))?;
        check_size(text.as_bytes()).map_err(|cause| refuse(&cause))?;
        write_file(path, |file| file.write_all(text.as_bytes()))
    }

    /// Reads the keys besides the header.
    ///
    /// # Errors
    /// With the place and the cause, if the file is damaged, too large, of another game or
    /// of a newer version.
    pub fn read<T: DeserializeOwned>(self, path: &Path) -> Result<T, FileError> {
        let body = read_text(&expand_home(path)).and_then(|text| self.parse(&text));
        body.map_err(|cause| FileError::reading(path, cause))
    }

    fn may_replace(self, path: &Path) -> bool {
        let is_ours = |text: String| self.parse::<serde::de::IgnoredAny>(&text).is_ok();
        // Only a regular file is opened: reading a pipe could wait for ever.
        fs::symlink_metadata(path).is_err() || path.is_file() && read_text(path).is_ok_and(is_ours)
    }

    fn parse<T: DeserializeOwned>(self, text: &str) -> Result<T, String> {
        let placed = |error| with_place(text, &error);
        let mut table = DeTable::parse(text)
            .map_err(|error| format!("not a saved game, or damaged: {}", placed(error)))?;
        let header = Header::deserialize(toml::de::Deserializer::from(table.clone()));
        self.check(&header.map_err(|error| format!("not a saved game: {}", placed(error)))?)?;
        for key in ["game", "version"] {
            table.get_mut().remove(key);
        }
        T::deserialize(toml::de::Deserializer::from(table)).map_err(placed)
    }

    fn check(self, Header { game, version }: &Header) -> Result<(), String> {
        if !game.trim().eq_ignore_ascii_case(self.game) {
            Err(format!("its `game` is {game:?}, and this program plays {:?}", self.game))
        } else if *version > self.version {
            Err(format!(
                "its `version` is {version}, and this program reads up to {}; \
                 a newer release is needed",
                self.version
            ))
        } else if *version == 0 {
            Err("its `version` is 0, and the first is 1".into())
        } else {
            Ok(())
        }
    }
}

fn read_text(path: &Path) -> Result<String, String> {
    let mut bytes = Vec::new();
    let read =
        File::open(path).and_then(|file| file.take(MAX_SIZE as u64 + 1).read_to_end(&mut bytes));
    read.map_err(|cause| cause.to_string())?;
    check_size(&bytes)?;
    match str::from_utf8(&bytes) {
        Ok(text) => Ok(text.trim_start_matches('\u{feff}').to_owned()),
        Err(error) => Err(format!("line {}: not UTF-8 text", line_at(&bytes, error.valid_up_to()))),
    }
}

fn check_size(bytes: &[u8]) -> Result<(), &'static str> {
    if bytes.len() > MAX_SIZE { Err("a saved game is at most 1 MiB") } else { Ok(()) }
}

fn with_place(text: &str, error: &toml::de::Error) -> String {
    // An error of the whole table, such as a missing key, has no place.
    match error.span().filter(|span| span.end > 0) {
        Some(span) => format!("line {}: {}", line_at(text.as_bytes(), span.start), error.message()),
        None => error.message().to_owned(),
    }
}

fn line_at(bytes: &[u8], offset: usize) -> usize {
    1 + bytes.iter().take(offset).filter(|&&byte| byte == b'\n').count()
}

/// A value that is saved as its `Display` text and read by `FromStr`, so that a saved game
/// takes the same spellings as the command line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Word<T>(pub T);

impl<T: Display> Serialize for Word<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.0)
    }
}

impl<'de, T: FromStr<Err: Display>> Deserialize<'de> for Word<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map(Self).map_err(D::Error::custom)
    }
}
