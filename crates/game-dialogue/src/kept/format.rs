//! A saved game is TOML under a header.

use std::path::Path;

use serde::de::{DeserializeOwned, IgnoredAny};
use serde::{Deserialize, Serialize};
use toml::de::{DeTable, Deserializer};

use crate::host::{FileError, FileKind, Files, Writing};

/// One kind of stored thing: TOML that starts with `game` and `version`.
#[derive(Clone, Copy, Debug)]
pub struct SaveFormat {
    game: &'static str,
    version: u64,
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
        Self { game, version, max_mib: 1 }
    }

    /// The header, and `body` under it.
    ///
    /// # Errors
    /// If `body` has no form in TOML, or is too large to be read again.
    pub fn to_text(self, body: &impl Serialize) -> Result<String, String> {
        let header = Header { game: self.game.into(), version: self.version };
        let parts: Result<String, _> =
            [toml::to_string(&header), toml::to_string(body)].into_iter().collect();
        match parts.map_err(|cause| cause.to_string())? {
            text if text.len() <= self.max_mib << 20 => Ok(text),
            _ => Err(format!("such a file is at most {} MiB", self.max_mib)),
        }
    }

    /// Reads the keys besides the header.
    ///
    /// # Errors
    /// With the line and the cause, if the text is damaged, of another game or of a newer version.
    pub fn parse<T: DeserializeOwned>(self, text: &str) -> Result<T, String> {
        if let Some(index) = text.lines().position(has_bad_byte) {
            return Err(format!("line {}: not UTF-8 text", index + 1));
        }
        let placed = |error: toml::de::Error| match error.span().filter(|span| span.end > 0) {
            Some(span) => {
                let line = 1 + text.bytes().take(span.start).filter(|&it| it == b'\n').count();
                format!("line {line}: {}", error.message())
            }
            None => error.message().into(),
        };
        let mut table = DeTable::parse(text)
            .map_err(|error| format!("not a saved game, or damaged: {}", placed(error)))?;
        let header = Header::deserialize(Deserializer::from(table.clone()));
        self.check(&header.map_err(|error| format!("not a saved game: {}", placed(error)))?)?;
        for key in ["game", "version"] {
            table.get_mut().remove(key);
        }
        T::deserialize(Deserializer::from(table)).map_err(placed)
    }

    /// As [`Self::parse`], for a file.
    ///
    /// # Errors
    /// Also if it cannot be read, or is too large.
    pub fn read<T: DeserializeOwned>(self, path: &Path, files: &dyn Files) -> Result<T, FileError> {
        self.parse(&files.read(path, self.max_mib)?).map_err(|why| FileError::reading(path, why))
    }

    /// Saves `body` under the header.
    ///
    /// # Errors
    /// If the file cannot be written, or holds anything but such a saved game.
    pub fn write(
        self,
        path: &Path,
        body: &impl Serialize,
        files: &dyn Files,
    ) -> Result<(), FileError> {
        let is_free = match files.kind(path) {
            FileKind::Missing => true,
            FileKind::Plain => files.read(path, self.max_mib).is_ok_and(|text| text.is_empty()),
            FileKind::Other => false,
        };
        if !is_free && !self.is_in(path, files) {
            let cause = format!("it exists and is not a saved game of {}", self.game);
            return Err(FileError::writing(path, cause));
        }
        self.overwrite(path, body, Writing::Move, files)
    }

    pub(super) fn overwrite(
        self,
        path: &Path,
        body: &impl Serialize,
        writing: Writing,
        files: &dyn Files,
    ) -> Result<(), FileError> {
        let text = self.to_text(body).map_err(|cause| FileError::writing(path, cause))?;
        files.write(path, &text, writing)
    }

    /// Whether the file has this format's header.
    pub(super) fn is_in(self, path: &Path, files: &dyn Files) -> bool {
        files.kind(path) == FileKind::Plain && self.read::<IgnoredAny>(path, files).is_ok()
    }

    pub(super) const fn up_to(self, max_mib: usize) -> Self {
        Self { max_mib, ..self }
    }

    pub(super) fn game(self) -> &'static str {
        self.game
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

/// In a comment such a byte does no harm. A `#` between quotes starts none.
fn has_bad_byte(line: &str) -> bool {
    let Some((before, _)) = line.split_once(char::REPLACEMENT_CHARACTER) else { return false };
    let is_outside_quotes = |end: usize| before[..end].matches(['"', '\'']).count() % 2 == 0;
    !before.match_indices('#').any(|(place, _)| is_outside_quotes(place))
}
