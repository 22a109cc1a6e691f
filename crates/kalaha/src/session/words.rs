//! The prompt: typed input becomes moves and requests.

use std::path::{Path, PathBuf};

use game_console::{Exit, Prompt, sentence};
use kalaha_core::Numbering;

use super::state::Session;
use crate::watch::watch;
use crate::{tools, view};

/// What came of asking for a move.
#[derive(Clone, Copy, Debug)]
pub enum Answer {
    Sow(usize),
    /// The game is at another position now, as after `undo`.
    Elsewhere,
}

#[derive(Clone, Debug)]
enum Request {
    Sow(usize),
    Position,
    Hint,
    Undo,
    Review,
    Save(PathBuf),
}

/// Carries out requests until a valid move is typed, or the position changes.
pub fn ask(session: &mut Session) -> Result<Answer, Exit> {
    loop {
        match read_request(session)? {
            Request::Sow(house) => return Ok(Answer::Sow(house)),
            Request::Position => session.console.say(view::position(session.game()))?,
            Request::Hint => hint(session)?,
            Request::Undo if undo(session)? => return Ok(Answer::Elsewhere),
            Request::Undo => {}
            Request::Review => review(session)?,
            Request::Save(path) => save(session, &path)?,
        }
    }
}

fn read_request(session: &mut Session) -> Result<Request, Exit> {
    let (game, look) = (session.record.history.game(), session.look);
    let text =
        if game.is_over() { "Game over> ".into() } else { format!("{}> ", game.active_player()) };
    let help = view::help(game.rules());
    let prompt = Prompt::new(text, &help)
        .word("position", Request::Position)
        .word("hint", Request::Hint)
        .word("undo", Request::Undo)
        .word("review", Request::Review)
        .word_with_file("save", Request::Save)
        .several_numbers();
    session.console.ask(&prompt, |typed| look.read_move(game, typed).map(Request::Sow))
}

fn hint(Session { record, look, solver, console }: &mut Session) -> Result<(), Exit> {
    let game = record.history.game();
    if game.is_over() {
        return console.say(view::GAME_IS_OVER);
    }
    let stop = console.stop_signal(record.settings.think)?;
    match watch(console, &stop, |control| solver.solve_all(game, control)) {
        Ok(solution) => console.say(view::ranking(game, &solution, *look)),
        Err(error) => console.say(sentence(error)),
    }
}

/// Whether there was a move to take back.
fn undo(session: &mut Session) -> Result<bool, Exit> {
    let moves = session.record.undo().to_vec();
    session.console.say(view::taken_back(&moves, session.game(), session.look))?;
    Ok(!moves.is_empty())
}

/// A review that fails must not cost the game.
fn review(Session { record, look, console, .. }: &mut Session) -> Result<(), Exit> {
    let solver = &mut kalaha_solver::Solver::new(kalaha_solver::Budget::quick());
    match tools::review(&record.history, solver, *look, console) {
        Err(Exit::Failure(cause)) => console.say(sentence(cause)),
        ended => ended,
    }
}

fn save(session: &mut Session, path: &Path) -> Result<(), Exit> {
    // The file does not hold the numbering, so the way back must mention it.
    let flags = ["--numbering", session.look.numbering.name()];
    let flags = if session.look.numbering == Numbering::default() { &[][..] } else { &flags };
    session.console.say_saved(session.record.save(path).map(|()| path), flags)
}
