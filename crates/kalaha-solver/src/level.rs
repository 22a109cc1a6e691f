//! The strengths of the computer.

use std::fmt;
use std::str::FromStr;

use thiserror::Error;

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
    /// Overlooks one of its moves, and never thinks of the reply.
    Easy,
    /// Looks at the reply.
    Medium,
    /// Looks several turns ahead.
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

    /// How far the level looks beyond its own move, or `None` if it has no horizon.
    pub(crate) const fn horizon(self) -> Option<u32> {
        match self {
            Self::Easy => Some(0),
            Self::Medium => Some(3),
            Self::Hard => Some(8),
            Self::Best => None,
        }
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
#[error("a level is easy, medium, hard or best")]
#[non_exhaustive]
pub struct ParseLevelError;
