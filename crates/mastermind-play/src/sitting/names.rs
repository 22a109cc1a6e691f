//! The two people of a match.

use std::fmt;
use std::str::FromStr;

use game_dialogue::{Spelled, printable};
use mastermind_core::{Contestant, Match};
use serde::{Deserialize, Serialize};

/// Two different names, written `NAME,NAME`.
#[derive(Clone, Debug)]
pub struct Names([String; 2]);

#[derive(Clone, Deserialize, Serialize)]
pub struct Players {
    #[serde(with = "Spelled")]
    pub names: Names,
    pub score: Match,
}

impl Players {
    pub fn name(&self, contestant: Contestant) -> &str {
        &self.names.0[contestant.index()]
    }

    pub fn setter(&self) -> &str {
        self.name(self.score.setter())
    }

    pub fn guesser(&self) -> &str {
        self.name(self.score.setter().other())
    }
}

impl fmt::Display for Names {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.join(","))
    }
}

impl FromStr for Names {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let is_name = |name: &str| !name.is_empty() && printable(name) == name;
        match text.split(',').map(str::trim).collect::<Vec<_>>()[..] {
            [first, second] if is_name(first) && is_name(second) && first != second => {
                Ok(Self([first.into(), second.into()]))
            }
            _ => Err("expected two different names with a comma between, such as Left,Right"),
        }
    }
}
