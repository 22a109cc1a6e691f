//! The name of a kept game.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

const MAX_CHARACTERS: usize = 40;

/// The name of a kept game. It is part of a file's name, so it has only characters that every
/// system allows there, and it is in lower case, since some systems do not tell the cases apart.
#[derive(Clone, Debug, Deserialize, PartialEq, Eq, Serialize)]
#[serde(try_from = "String")]
pub struct GameName(pub(super) String);

impl TryFrom<String> for GameName {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.parse()
    }
}

impl FromStr for GameName {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let name = text.trim();
        let is_allowed = |c: char| c.is_alphanumeric() || " -_.'".contains(c);
        if name.starts_with(char::is_alphanumeric)
            && name.chars().all(is_allowed)
            && name.chars().count() <= MAX_CHARACTERS
        {
            // The lower case of a letter can have an accent of its own, which is no letter.
            return Ok(Self(name.to_lowercase().chars().filter(|&c| is_allowed(c)).collect()));
        }
        Err(format!(
            "a name starts with a letter or digit, and has up to {MAX_CHARACTERS} letters, \
             digits, spaces, dots and dashes"
        ))
    }
}

impl fmt::Display for GameName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}
