//! Who can enter a match, and the seats of our own players.

use std::fmt;
use std::str::FromStr;
use std::sync::atomic::AtomicBool;

use game_console::{Console, Exit, Seconds, StopSignal, listed};
use kalaha_core::rand::Rng;
use kalaha_core::{Game, MoveError};
use kalaha_match::{Fault, NoMove, Seat};
use kalaha_solver::{Control, Level, Opponent, Solver};

use crate::bot::Bot;
use crate::record::{Settings, Who};

#[derive(Clone, Debug)]
pub enum Entrant {
    Random,
    Engine(Level),
    Bot(Bot),
}

impl Entrant {
    pub fn seat(
        &self,
        settings: &Settings,
        timeout: Option<Seconds>,
        console: &Console,
    ) -> Result<Box<dyn Seat>, Exit> {
        Ok(match self {
            Self::Random => Box::new(RandomSeat),
            Self::Engine(level) => Box::new(EngineSeat {
                opponent: Opponent::new(*level),
                solver: Solver::new(settings.budget()),
                think: settings.think.filter(|_| *level == Level::Best),
            }),
            Self::Bot(bot) => bot.seat(settings.think, timeout, console)?,
        })
    }

    /// What a saved game says of it. That is never a command, which resuming would run.
    pub fn who(&self) -> Who {
        match self {
            Self::Random => Who::Random,
            Self::Engine(level) => Who::Engine(*level),
            Self::Bot(_) => Who::Bot,
        }
    }
}

impl FromStr for Entrant {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        match text.parse() {
            Ok(Who::Random) => Ok(Self::Random),
            Ok(Who::Engine(level)) => Ok(Self::Engine(level)),
            Ok(Who::Human) => Err("a match is between programs; to play one, use --north".into()),
            Err(_) if text.contains(':') => text.parse().map(Self::Bot),
            Ok(Who::Bot) | Err(_) => {
                let levels = Level::ALL.iter().map(|level| level.name());
                let names = [Who::Random.name()].into_iter().chain(levels).chain(Bot::FORMS);
                Err(format!("expected {}", listed(names, "or")))
            }
        }
    }
}

impl fmt::Display for Entrant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Bot(bot) => bot.fmt(f),
            own => own.who().fmt(f),
        }
    }
}

struct RandomSeat;

impl Seat for RandomSeat {
    fn choose(&mut self, game: &Game, rng: &mut dyn Rng, _: &AtomicBool) -> Result<usize, NoMove> {
        game.random_move(rng).ok_or(Fault::Illegal(MoveError::GameOver).into())
    }
}

struct EngineSeat {
    opponent: Opponent,
    solver: Solver,
    think: Option<Seconds>,
}

impl Seat for EngineSeat {
    fn choose(
        &mut self,
        game: &Game,
        rng: &mut dyn Rng,
        stop: &AtomicBool,
    ) -> Result<usize, NoMove> {
        // A search looks at one flag, so the clock's must hear Ctrl-C too.
        let clock = self.think.map(|limit| StopSignal::after(Some(limit))?.or_ctrl_c()).transpose();
        let clock = clock.map_err(|_| NoMove::Failed("cannot start a timer".into()))?;
        let control = Control::default().with_stop(clock.as_ref().map_or(stop, StopSignal::flag));
        let choice = self.opponent.choose_with(&mut self.solver, game, rng, control);
        choice.map(|choice| choice.house()).map_err(|cause| NoMove::Failed(cause.to_string()))
    }
}
