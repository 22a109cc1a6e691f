//! The record of finished games.

use std::cmp::Ordering;
use std::fmt;

use serde::{Deserialize, Serialize};

use super::Kept;
use super::folder::Folder;
use super::saver::Saver;
use crate::host::{FileError, FileKind, Files, Host, Writing};
use crate::reply::Reply;

/// Room for some hundred thousand games.
const MAX_MIB: usize = 64;

#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
struct Record<E> {
    finished: Vec<E>,
}

impl<G: Kept> Saver<G> {
    /// Adds a finished game to the record, unless this sitting keeps nothing. The reply is what
    /// `comment` says of the whole record. One that cannot be read is left as it is.
    pub fn record(
        &self,
        entry: G::Finished,
        comment: impl FnOnce(&[G::Finished]) -> Option<String>,
        host: &dyn Host,
    ) -> Reply {
        let add = || {
            let folder = Folder::of::<G>(host)?;
            let _lock = folder.lock()?;
            let mut record = Record { finished: read_record::<G>(host)? };
            record.finished.push(entry);
            G::RECORD.up_to(MAX_MIB).overwrite(&folder.record(), &record, Writing::Move, host)?;
            Ok(comment(&record.finished))
        };
        let excuse = |cause: FileError| Some(format!("This game is not in your record: {cause}."));
        self.is_active(host).then(|| add().unwrap_or_else(excuse)).into()
    }
}

/// The entries, oldest first.
pub(super) fn read_record<G: Kept>(files: &dyn Files) -> Result<Vec<G::Finished>, FileError> {
    let path = Folder::of::<G>(files)?.record();
    if files.kind(&path) == FileKind::Missing {
        return Ok(Vec::new());
    }
    G::RECORD.up_to(MAX_MIB).read(&path, files).map(|record: Record<_>| record.finished)
}

/// A player's results against one opponent. A win is collected as [`Ordering::Greater`].
///
/// ```
/// use std::cmp::Ordering::{Greater, Less};
///
/// let tally = game_dialogue::Tally::from_iter([Less, Greater, Greater, Greater]);
/// assert_eq!(tally.to_string(), "3 won, 0 tied, 1 lost");
/// assert_eq!(tally.advice(Some("hard")), " You are ready for hard: type hard.");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    won: usize,
    tied: usize,
    lost: usize,
    wins_in_a_row: usize,
}

impl Tally {
    /// After three wins in a row, the advice to go on to the `next` level, if there is one.
    pub fn advice(self, next: Option<impl fmt::Display>) -> String {
        let next = next.filter(|_| self.wins_in_a_row >= 3);
        next.map_or(String::new(), |next| format!(" You are ready for {next}: type {next}."))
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
