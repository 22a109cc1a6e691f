//! The strategies, and their names.

use std::fmt;
use std::str::FromStr;

use thiserror::Error;

/// A way to choose the next guess.
///
/// A guess splits the codes that are left into *parts*, one for each response. Four of the
/// strategies score every guess by the sizes of its parts, and play the one with the best score.
/// Among equal scores they prefer a guess that can still be the secret, and then the lowest code.
///
/// ```
/// use mastermind_solver::Strategy;
///
/// assert_eq!("most-parts".parse(), Ok(Strategy::MostParts));
/// assert_eq!(Strategy::default().to_string(), "knuth");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Strategy {
    /// The guess whose largest part is smallest.
    #[default]
    Knuth,
    /// The lowest code that can still be the secret.
    FirstConsistent,
    /// The guess with the most parts.
    MostParts,
    /// The guess that leaves the fewest codes on average: the least sum of squared sizes.
    ExpectedSize,
    /// The guess whose response carries the most information.
    Entropy,
    /// The least total of guesses over all secrets, proved by search.
    Optimal,
}

impl Strategy {
    /// Every strategy, the default first.
    pub const ALL: &'static [Self] = &[
        Self::Knuth,
        Self::FirstConsistent,
        Self::MostParts,
        Self::ExpectedSize,
        Self::Entropy,
        Self::Optimal,
    ];

    /// The name that is shown and parsed.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Knuth => "knuth",
            Self::FirstConsistent => "first-consistent",
            Self::MostParts => "most-parts",
            Self::ExpectedSize => "expected-size",
            Self::Entropy => "entropy",
            Self::Optimal => "optimal",
        }
    }
}

impl fmt::Display for Strategy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Strategy {
    type Err = ParseStrategyError;

    fn from_str(text: &str) -> Result<Self, ParseStrategyError> {
        let named = |strategy: &Self| strategy.name().eq_ignore_ascii_case(text.trim());
        Self::ALL.iter().copied().find(named).ok_or(ParseStrategyError)
    }
}

/// A text names no [`Strategy`].
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
#[error("a strategy is one of {}", Strategy::ALL.iter().map(|s| s.name()).collect::<Vec<_>>().join(", "))]
#[non_exhaustive]
pub struct ParseStrategyError;
