//! The record of finished games.

use std::cmp::Ordering;
use std::fmt;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::folder::Folder;
use super::format::SaveFormat;
use super::saver::Saver;
use crate::console::Console;
use crate::exit::Exit;
use crate::file::FileError;

/// Room for some hundred thousand games.
const MAX_MIB: usize = 64;

#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
struct Record<E> {
    finished: Vec<E>,
}

impl Saver {
    /// The entries of the record, oldest first. It is a file of this `format`.
    ///
    /// # Errors
    /// If there is a record that cannot be read.
    pub fn finished<E: DeserializeOwned>(&self, format: SaveFormat) -> Result<Vec<E>, FileError> {
        let path = Folder::of(self.format)?.record();
        if !path.exists() {
            return Ok(Vec::new());
        }
        format.up_to(MAX_MIB).read(&path).map(|record: Record<E>| record.finished)
    }

    /// Adds a finished game to the record, and returns all entries. There are none in a run that
    /// keeps nothing. A record that cannot be read is left as it is, and the user is told.
    ///
    /// # Errors
    /// As for [`Console::say`].
    pub fn record<E: DeserializeOwned + Serialize>(
        &mut self,
        format: SaveFormat,
        entry: E,
        console: &mut Console,
    ) -> Result<Vec<E>, Exit> {
        if !self.is_active(console) {
            return Ok(Vec::new());
        }
        self.add_to_record(format, entry).or_else(|cause| {
            console.say(format_args!("This game is not in your record: {cause}."))?;
            Ok(Vec::new())
        })
    }

    fn add_to_record<E: DeserializeOwned + Serialize>(
        &self,
        format: SaveFormat,
        entry: E,
    ) -> Result<Vec<E>, FileError> {
        let folder = Folder::of(self.format)?;
        let _lock = folder.lock()?;
        let mut record = Record { finished: self.finished(format)? };
        record.finished.push(entry);
        format.up_to(MAX_MIB).overwrite(&folder.record(), &record)?;
        Ok(record.finished)
    }
}

/// A player's results against one opponent. A win is collected as [`Ordering::Greater`].
///
/// ```
/// use std::cmp::Ordering::{Greater, Less};
///
/// let tally = game_console::Tally::from_iter([Less, Greater, Greater, Greater]);
/// assert_eq!(tally.to_string(), "3 won, 0 tied, 1 lost");
/// assert!(tally.is_mastered());
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    won: usize,
    tied: usize,
    lost: usize,
    wins_in_a_row: usize,
}

impl Tally {
    /// Whether the last three games were won.
    pub const fn is_mastered(self) -> bool {
        self.wins_in_a_row >= 3
    }

    /// Whether there is no result.
    pub const fn is_empty(self) -> bool {
        self.won + self.tied + self.lost == 0
    }
}

impl FromIterator<Ordering> for Tally {
    fn from_iter<I: IntoIterator<Item = Ordering>>(results: I) -> Self {
        results.into_iter().fold(Self::default(), |it, result| match result {
            Ordering::Greater => {
                Self { won: it.won + 1, wins_in_a_row: it.wins_in_a_row + 1, ..it }
            }
            Ordering::Equal => Self { tied: it.tied + 1, wins_in_a_row: 0, ..it },
            Ordering::Less => Self { lost: it.lost + 1, wins_in_a_row: 0, ..it },
        })
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} won, {} tied, {} lost", self.won, self.tied, self.lost)
    }
}
