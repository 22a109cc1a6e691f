//! The name of a kept game.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

const MAX_CHARACTERS: usize = 40;
/// Persian and the scripts of India need these within words.
const JOINERS: [char; 2] = ['\u{200c}', '\u{200d}'];

/// The name of a kept game. It is part of a file's name, so it has only characters that every
/// system allows there, and it is in lower case, since some systems do not tell the cases apart.
#[derive(Clone, Debug, Deserialize, PartialEq, Eq, Hash, Serialize)]
#[serde(try_from = "String")]
pub struct GameName(String);

impl GameName {
    pub(super) fn number(number: u64) -> Self {
        Self(number.to_string())
    }
}

impl TryFrom<String> for GameName {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.parse()
    }
}

impl FromStr for GameName {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        // In lower case, a Turkish İ would get a second dot.
        let name = String::from_iter(text.trim().to_lowercase().replace("i\u{307}", "i").nfc());
        let is_allowed = |c: char| {
            c.is_alphanumeric()
                || is_combining_mark(c)
                || " -_.'".contains(c)
                || JOINERS.contains(&c)
        };
        if name.starts_with(char::is_alphanumeric)
            && name.chars().all(is_allowed)
            && name.chars().count() <= MAX_CHARACTERS
        {
            return Ok(Self(name));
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
