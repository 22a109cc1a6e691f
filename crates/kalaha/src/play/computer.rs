//! A side that the computer plays.

use game_console::{Console, Exit};
use kalaha_core::{MoveError, Player};
use kalaha_solver::{Level, Opponent};

use crate::record::{Record, Settings, Who};
use crate::stop::{Seconds, StopSignal};
use crate::watch::watch;

pub enum Computer {
    Random,
    Engine { opponent: Opponent, think: Option<Seconds> },
}

/// A computer's move, with the final margin if it has proved one.
pub struct Decision {
    pub house: usize,
    pub proved: Option<i32>,
}

impl Computer {
    /// `None` where a human plays.
    pub fn playing(side: Player, settings: &Settings) -> Option<Self> {
        let (opponent, think) = match settings.who(side) {
            Who::Human => return None,
            Who::Random => return Some(Self::Random),
            Who::Engine(Level::Best) => {
                (Opponent::new(Level::Best).with_budget(settings.budget()), settings.think)
            }
            Who::Engine(level) => (Opponent::new(level), None),
        };
        Some(Self::Engine { opponent, think })
    }

    pub fn decide(&self, record: &Record, console: &Console) -> Result<Decision, Exit> {
        let (game, mut rng) = (record.game(), record.rng_for_next_move());
        let Self::Engine { opponent, think } = self else {
            let house = game.random_move(&mut rng).ok_or(Exit::failure(MoveError::GameOver))?;
            return Ok(Decision { house, proved: None });
        };
        // With no human in the game there is no prompt to return to, so Ctrl-C must end it.
        let stop =
            StopSignal::in_play(*think, console.is_interactive() && record.settings.has_human())?;
        let choice = watch(console, &stop, |control| opponent.choose(game, &mut rng, control));
        let choice = choice.map_err(Exit::failure)?;
        Ok(Decision { house: choice.house(), proved: choice.proved() })
    }
}
