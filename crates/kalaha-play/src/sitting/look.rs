//! How the user wants to see the board, and to type its houses.

use std::str::FromStr;

use kalaha_core::Numbering;
use serde::{Deserialize, Serialize};

/// How a game is shown. It changes nothing in the game.
#[derive(Clone, Copy, Debug, Default, Deserialize, PartialEq, Eq, Serialize)]
pub struct Look {
    /// What the houses are called.
    pub numbering: Numbering,
    /// How the board lies.
    pub view: View,
}

/// How the board lies on the screen.
#[derive(Clone, Copy, Debug, Default, Deserialize, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum View {
    /// As on a table.
    #[default]
    Across,
    /// As on a phone.
    Upright,
}

impl View {
    /// Every view.
    pub const ALL: &[Self] = &[Self::Across, Self::Upright];

    /// The word that `FromStr` reads.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Across => "across",
            Self::Upright => "upright",
        }
    }
}

impl FromStr for View {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, &'static str> {
        let named = |view: &Self| view.name().eq_ignore_ascii_case(text.trim());
        Self::ALL.iter().copied().find(named).ok_or("a view is across or upright")
    }
}
