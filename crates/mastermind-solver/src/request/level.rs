//! The three levels of opponents and puzzles.

use std::fmt;
use std::str::FromStr;

use thiserror::Error;

/// How well the computer cracks a code, or how hard a puzzle is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Level {
    /// The computer heeds the last row, and forgets most others. A puzzle takes one row at a time.
    Easy,
    /// The computer forgets every other row. A puzzle needs two rows side by side.
    Medium,
    /// The computer plays the guess that tells most. A puzzle needs a supposition.
    Hard,
}

impl Level {
    /// Every level, the easiest first.
    pub const ALL: &[Self] = &[Self::Easy, Self::Medium, Self::Hard];

    /// The word that `Display` writes and `FromStr` reads.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
        }
    }

    /// The next level, unless this is the hardest.
    pub fn harder(self) -> Option<Self> {
        Self::ALL.iter().copied().find(|&level| level > self)
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Level {
    type Err = ParseLevelError;

    fn from_str(text: &str) -> Result<Self, ParseLevelError> {
        let named = |level: &Self| level.name().eq_ignore_ascii_case(text.trim());
        Self::ALL.iter().copied().find(named).ok_or(ParseLevelError)
    }
}

/// The text names no [`Level`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[error("a level is easy, medium or hard")]
#[non_exhaustive]
pub struct ParseLevelError;
