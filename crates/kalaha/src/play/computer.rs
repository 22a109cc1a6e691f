//! A side that the computer plays.

use game_console::{Console, Exit};
use kalaha_solver::{Level, Opponent};

use super::{Record, Settings, Who};
use crate::stop::{Seconds, StopSignal};
use crate::watch::watch;

pub enum Computer {
    Random,
    Engine { opponent: Box<Opponent>, think: Option<Seconds> },
}

/// A computer's move, with the final margin if it has proved one.
pub struct Decision {
    pub house: usize,
    pub proved: Option<i32>,
}

impl Computer {
    /// `None` for a human.
    pub fn playing_as(who: Who, settings: &Settings) -> Option<Self> {
        let (opponent, think) = match who {
            Who::Human => return None,
            Who::Random => return Some(Self::Random),
            Who::Engine(Level::Best) => {
                (Opponent::new(Level::Best).with_budget(settings.budget()), settings.think)
            }
            Who::Engine(level) => (Opponent::new(level), None),
        };
        Some(Self::Engine { opponent: Box::new(opponent), think })
    }

    /// The next move, or `None` if the game is over.
    pub fn decide(&mut self, record: &Record, console: &Console) -> Result<Option<Decision>, Exit> {
        let (game, mut rng) = (record.game(), record.rng_for_next_move());
        match self {
            Self::Engine { opponent, think } if !game.is_over() => {
                let stop = StopSignal::after(*think)?;
                let choice =
                    watch(console, &stop, |control| opponent.choose(game, &mut rng, control));
                let choice = choice.map_err(Exit::failure)?;
                Ok(Some(Decision { house: choice.house(), proved: choice.proved() }))
            }
            _ => Ok(game.random_move(&mut rng).map(|house| Decision { house, proved: None })),
        }
    }
}
