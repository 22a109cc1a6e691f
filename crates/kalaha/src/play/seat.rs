//! Who answers for a side of the board, from the first move to the last.

use game_console::Exit;
use kalaha_core::MoveError;
use kalaha_solver::{Level, Opponent};

use crate::record::Who;
use crate::session::{self, Answer, Session};
use crate::view;
use crate::watch::watch;

pub enum Seat {
    Human,
    Random,
    Engine(Level),
}

impl Seat {
    pub fn new(who: Who) -> Self {
        match who {
            Who::Human => Self::Human,
            Who::Random => Self::Random,
            Who::Engine(level) => Self::Engine(level),
        }
    }

    pub fn ask(&mut self, session: &mut Session) -> Result<Answer, Exit> {
        match self {
            Self::Human => session::ask(session),
            Self::Random => {
                let house = session.game().random_move(&mut session.record.rng_for_next_move());
                house.map(Answer::Sow).ok_or(Exit::failure(MoveError::GameOver))
            }
            Self::Engine(level) => think(*level, session).map(Answer::Sow),
        }
    }
}

fn think(level: Level, Session { record, console, .. }: &mut Session) -> Result<usize, Exit> {
    let (game, settings, mut rng) =
        (record.history.game(), record.settings, record.rng_for_next_move());
    let limit = settings.think.filter(|_| level == Level::Best);
    // With no human in the game there is no prompt to return to, so Ctrl-C must end it.
    let stop = if settings.has_human() {
        console.stop_signal(limit)?
    } else {
        game_console::StopSignal::after(limit)?
    };
    let opponent = Opponent::new(level).with_budget(settings.budget());
    let choice = watch(console, &stop, |control| opponent.choose(game, &mut rng, control));
    let choice = choice.map_err(Exit::failure)?;
    if let Some(margin) = choice.proved() {
        let (mover, verdict) = (game.active_player(), view::verdict(game.active_player(), margin));
        console.say(format_args!("{mover} has proved it: with best play, {verdict}."))?;
    }
    Ok(choice.house())
}
