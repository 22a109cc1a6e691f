//! The strengths of the computer.

use std::fmt;
use std::str::FromStr;

use thiserror::Error;

use crate::networks::evaluation::SEED;

/// How well an [`Opponent`](crate::Opponent) plays.
///
/// ```
/// use kalaha_solver::Level;
///
/// assert_eq!("Hard".parse(), Ok(Level::Hard));
/// assert_eq!(Level::Hard.to_string(), "hard");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Level {
    /// Looks at its own move only, and often misjudges it.
    Easy,
    /// Looks at its own move only, and seldom misjudges it by much.
    Medium,
    /// Looks a few turns ahead.
    Hard,
    /// Plays perfectly when it can prove the position, and else looks as far ahead as it can.
    Best,
}

impl Level {
    /// Every level, the weakest first.
    pub const ALL: &[Self] = &[Self::Easy, Self::Medium, Self::Hard, Self::Best];

    /// The word that `Display` writes and `FromStr` reads.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Best => "best",
        }
    }

    /// What holds the level back, or `None` if it plays as well as it can.
    pub(crate) const fn handicap(self) -> Option<Handicap> {
        match self {
            Self::Easy => Some(Handicap { depth: 0, noise: 12 * SEED }),
            Self::Medium => Some(Handicap { depth: 0, noise: 4 * SEED }),
            Self::Hard => Some(Handicap { depth: 3, noise: 2 * SEED }),
            Self::Best => None,
        }
    }
}

/// What keeps a level from playing perfectly, and from playing the same game twice.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Handicap {
    /// The moves that it looks at beyond its own.
    pub depth: u32,
    /// It misjudges the gain of each move at random, by up to this much either way.
    pub noise: i32,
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
#[error("a level is easy, medium, hard or best")]
#[non_exhaustive]
pub struct ParseLevelError;
