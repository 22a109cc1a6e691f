//! Who answers for a side of the board, from the first move to the last.

use game_console::{Exit, Seconds, StopSignal};
use kalaha_core::MoveError;
use kalaha_match::{Fault, NoMove};
use kalaha_solver::{Level, Opponent};

use crate::session::{self, Answer, Session};
use crate::view;
use crate::watch::watch;

pub enum Seat {
    Human,
    Random,
    Engine(Level),
    /// Its process or connection lasts as long as the seat.
    Bot(Box<dyn kalaha_match::Seat>),
}

impl Seat {
    /// The seat's answer, or the fault by which it forfeits the game.
    pub fn ask(&mut self, session: &mut Session) -> Result<Result<Answer, Fault>, Exit> {
        match self {
            Self::Human => session::ask(session).map(Ok),
            Self::Random => {
                let house = session.game().random_move(&mut session.record.rng_for_next_move());
                Ok(Ok(Answer::Sow(house.ok_or(Exit::failure(MoveError::GameOver))?)))
            }
            Self::Engine(level) => Ok(Ok(Answer::Sow(think(*level, session)?))),
            Self::Bot(bot) => ask_bot(bot.as_mut(), session),
        }
    }
}

/// With no human in the game there is no prompt to return to, so Ctrl-C must end it.
fn stop_signal(session: &Session, limit: Option<Seconds>) -> Result<StopSignal, Exit> {
    if session.record.settings.has_human() {
        session.console.stop_signal(limit)
    } else {
        StopSignal::after(limit)
    }
}

fn ask_bot(
    bot: &mut dyn kalaha_match::Seat,
    session: &mut Session,
) -> Result<Result<Answer, Fault>, Exit> {
    let (mover, missed) = (session.game().active_player(), bot.missed_moves());
    let chosen = {
        let stop = stop_signal(session, None)?;
        let _bar =
            session.console.progress_bar_for(format_args!("Waiting for {mover}. Ctrl-C stops."));
        bot.choose(session.game(), &mut session.record.rng_for_next_move(), stop.flag())
    };
    if bot.missed_moves() > missed {
        session
            .console
            .say(format_args!("{mover} sent no move in time, and gets a random one."))?;
    }
    match chosen {
        Ok(house) => Ok(Ok(Answer::Sow(house))),
        Err(NoMove::Forfeit(fault)) => Ok(Err(fault)),
        Err(NoMove::Failed(cause)) => Err(Exit::Failure(cause)),
        Err(NoMove::Stopped) => {
            session
                .console
                .say(format_args!("Stopped waiting. You can move for {mover}, or undo."))?;
            session::ask(session).map(Ok)
        }
    }
}

fn think(level: Level, session: &mut Session) -> Result<usize, Exit> {
    let settings = session.record.settings;
    let stop = stop_signal(session, settings.think.filter(|_| level == Level::Best))?;
    let Session { record, solver, console, .. } = session;
    let (game, mut rng) = (record.history.game(), record.rng_for_next_move());
    let opponent = Opponent::new(level);
    let choice =
        watch(console, &stop, |control| opponent.choose_with(solver, game, &mut rng, control));
    let choice = choice.map_err(Exit::failure)?;
    if let Some(margin) = choice.proved() {
        let (mover, verdict) = (game.active_player(), view::verdict(game.active_player(), margin));
        console.say(format_args!("{mover} has proved it: with best play, {verdict}."))?;
    }
    Ok(choice.house())
}
