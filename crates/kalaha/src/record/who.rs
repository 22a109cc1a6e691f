//! Who sits on a side of the board.

use std::{fmt, str::FromStr};

use game_console::listed;
use kalaha_solver::Level;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Who {
    #[default]
    Human,
    Random,
    Engine(Level),
    /// Someone else's program. Its command is not here, so that no saved game can hold one.
    Bot,
}

impl Who {
    /// Those that their name alone can seat.
    pub fn all() -> impl Iterator<Item = Self> {
        [Self::Human, Self::Random].into_iter().chain(Level::ALL.iter().copied().map(Self::Engine))
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Human => "human",
            Self::Random => "random",
            Self::Engine(level) => level.name(),
            Self::Bot => "bot",
        }
    }
}

impl fmt::Display for Who {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Who {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let named =
            Self::all().chain([Self::Bot]).find(|who| who.name().eq_ignore_ascii_case(text.trim()));
        named.ok_or_else(|| format!("{text:?} is not {}", listed(Self::all(), "or")))
    }
}
