//! The prompt of a game: typed input becomes moves and requests.

use game_console::{Exit, counted};
use kalaha_core::History;

use super::query::Query;
use super::state::Session;
use crate::look::GAME_IS_OVER;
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
    Undo,
    Redo,
    Goto(usize),
    Query(Query),
}

impl From<Query> for Request {
    fn from(query: Query) -> Self {
        Self::Query(query)
    }
}

/// Carries out requests until a valid move is typed, or the position changes.
pub fn ask(session: &mut Session) -> Result<Answer, Exit> {
    converse(session, false)
}

/// Takes no move, since a game that was forfeited still has valid ones.
pub fn ask_after_game(session: &mut Session) -> Result<(), Exit> {
    converse(session, true).map(drop)
}

fn converse(session: &mut Session, is_over: bool) -> Result<Answer, Exit> {
    loop {
        let has_moved = match read_request(session, is_over)? {
            Request::Sow(house) if !is_confirmed(session, house)? => false,
            Request::Sow(house) => return session.start_keeping().and(Ok(Answer::Sow(house))),
            Request::Undo => undo(session)?,
            Request::Redo => redo(session)?,
            Request::Goto(number) => goto(session, number).and(Ok(true))?,
            Request::Query(query) => query.answer(session).and(Ok(false))?,
        };
        if has_moved {
            return session.keep().and(Ok(Answer::Elsewhere));
        }
    }
}

fn is_confirmed(session: &mut Session, house: usize) -> Result<bool, Exit> {
    let Session { record, look, solver, console, has_tutor, .. } = session;
    Ok(!*has_tutor || tools::tutor_allows(record.history.game(), house, solver, *look, console)?)
}

fn read_request(session: &mut Session, is_over: bool) -> Result<Request, Exit> {
    let Session { record, look, console, .. } = session;
    let (history, game, look) = (&record.history, record.history.game(), *look);
    let text = if is_over {
        "Game over> ".into()
    } else if record.is_looking_back() {
        format!("{}, {}> ", game.active_player(), view::place(history))
    } else {
        format!("{}> ", game.active_player())
    };
    let split = |word: &str| {
        let moves = look.numbering.split_word(game.num_houses(), word)?;
        Some(moves.into_iter().map(String::from).collect())
    };
    let help = view::help(game, look);
    let prompt = Query::add_to(look.prompt(game, text, &help), game, look)
        .word("undo", Request::Undo)
        .word("redo", Request::Redo)
        .word_with_text("goto", |typed| read_move_number(history, typed).map(Request::Goto))
        .several(split);
    console.ask(&prompt, |typed| {
        if is_over {
            Err(GAME_IS_OVER.into())
        } else {
            look.read_move(game, typed).map(Request::Sow)
        }
    })
}

fn read_move_number(history: &History, typed: &str) -> Result<usize, String> {
    let last = history.moves().len() + history.later_moves().len();
    typed.parse().ok().filter(|&number| number <= last).ok_or(match last {
        0 => "There are no moves yet.".into(),
        _ => format!("Type goto and the number of a move, from 0 (the start) to {last}."),
    })
}

/// Whether there was a move to take back.
fn undo(session: &mut Session) -> Result<bool, Exit> {
    let moves = session.record.undo();
    session.console.say(view::taken_back(&moves, session.game(), session.look))?;
    Ok(!moves.is_empty())
}

/// Whether there was a move to play again.
fn redo(session: &mut Session) -> Result<bool, Exit> {
    let start = session.game().clone();
    let moves = session.record.redo();
    let again = History::replay(start, moves.iter().map(|it| it.house())).map_err(Exit::failure)?;
    for (before, &played) in again.games().zip(&moves) {
        session.console.say(view::announce(played, &before, session.look))?;
    }
    if moves.is_empty() {
        session.console.say("There is no later move to play again.")?;
    }
    Ok(!moves.is_empty())
}

fn goto(session: &mut Session, number: usize) -> Result<(), Exit> {
    session.record.goto(number);
    match session.record.history.later_moves().len() {
        0 => session.console.say("This is where the game stands."),
        later => session.console.say(format_args!(
            "Type redo to step on, or goto {} to return. Another move drops the {}.",
            number + later,
            counted(later, "later move"),
        )),
    }
}
