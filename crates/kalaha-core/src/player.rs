//! The two sides.

use core::{fmt, str::FromStr};

use rand::Rng;

use crate::{ParseError, choice::parse_name, choose};

/// One of the two players, named for their side of the board.
///
/// ```
/// use kalaha_core::Player;
///
/// assert_eq!("north".parse(), Ok(Player::North));
/// assert_eq!(Player::North.opponent().to_string(), "South");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Player {
    /// The player who starts, unless a position says otherwise.
    South,
    /// The other player.
    North,
}

impl Player {
    /// Both players, South first.
    pub const ALL: [Self; 2] = [Self::South, Self::North];

    /// Tosses a coin for who starts.
    pub fn random(rng: &mut (impl Rng + ?Sized)) -> Self {
        *choose(rng, &Self::ALL).unwrap_or(&Self::South)
    }

    /// The place in [`Self::ALL`]: 0 for South and 1 for North. It indexes a pair of anything.
    pub const fn index(self) -> usize {
        self as usize
    }

    /// The player across the board.
    #[must_use]
    pub const fn opponent(self) -> Self {
        match self {
            Self::South => Self::North,
            Self::North => Self::South,
        }
    }

    /// The name in lower case, as it stands in a position.
    pub const fn name(self) -> &'static str {
        match self {
            Self::South => "south",
            Self::North => "north",
        }
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::South => "South",
            Self::North => "North",
        })
    }
}

impl FromStr for Player {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        parse_name(text, &Self::ALL, Self::name)
    }
}
