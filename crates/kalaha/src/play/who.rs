//! Who sits on a side of the board, and how a computer picks its move.

use std::{fmt, str::FromStr};

use game_console::{Exit, listed};
use kalaha_core::Game;
use kalaha_solver::{Level, Opponent};

use super::Record;
use crate::stop::StopSignal;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Who {
    #[default]
    Human,
    Random,
    Engine(Level),
}

/// A computer's move, with the final margin if it has proved one.
pub struct Decision {
    pub house: usize,
    pub proved: Option<i32>,
}

impl Who {
    pub fn all() -> impl Iterator<Item = Self> {
        [Self::Human, Self::Random].into_iter().chain(Level::ALL.iter().copied().map(Self::Engine))
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Human => "human",
            Self::Random => "random",
            Self::Engine(level) => level.name(),
        }
    }

    /// The computer's next move, or `None` if it is for a person to type what comes next.
    pub fn decide(self, record: &Record) -> Result<Option<Decision>, Exit> {
        let game: &Game = record.game();
        let mut rng = record.rng_for_next_move();
        match self {
            Self::Random => {
                Ok(game.random_move(&mut rng).map(|house| Decision { house, proved: None }))
            }
            Self::Engine(level) if !game.is_over() => {
                let think = record.settings.think.filter(|_| level == Level::Best);
                let mut opponent = Opponent::new(level);
                if think.is_some() {
                    opponent = opponent.with_budget(record.settings.budget());
                }
                let stop = StopSignal::after(think)?;
                let choice =
                    opponent.choose(game, &mut rng, stop.control()).map_err(Exit::failure)?;
                Ok(Some(Decision { house: choice.house(), proved: choice.proved() }))
            }
            Self::Human | Self::Engine(_) => Ok(None),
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
        let named = Self::all().find(|who| who.name().eq_ignore_ascii_case(text.trim()));
        named.ok_or_else(|| format!("{text:?} is not {}", listed(Self::all(), "or")))
    }
}
