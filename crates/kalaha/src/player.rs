//! The person at the keyboard: typed input becomes a move, or a word.

mod coach;
mod session;
mod words;

use game_console::Exit;
use kalaha_core::History;
use kalaha_match::Fault;

pub use self::coach::{review, show_review};
pub use self::session::Session;
pub use self::words::Query;
use crate::view::{self, GAME_IS_OVER};

/// What came of asking for a move.
#[derive(Clone, Debug)]
pub enum Answer {
    /// A house of the player to move. It may be empty.
    Sow(usize),
    /// The game is at another position now, as after `undo`.
    Elsewhere,
    Forfeit(Fault),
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

/// Carries out words until a house is typed, or the position changes.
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
            Request::Sow(house) if !session.tutor_allows(house)? => false,
            Request::Sow(house) => {
                session.is_kept |= session.game().is_valid_move(house);
                return Ok(Answer::Sow(house));
            }
            Request::Undo => session.undo()?,
            Request::Redo => session.redo()?,
            Request::Goto(number) => session.goto(number).and(Ok(true))?,
            Request::Query(query) => query.answer(session).and(Ok(false))?,
        };
        if has_moved {
            return session.keep().and(Ok(Answer::Elsewhere));
        }
    }
}

fn read_request(session: &mut Session, is_over: bool) -> Result<Request, Exit> {
    let (timeline, look) = (&session.timeline, session.look());
    let (history, game) = (timeline.history(), timeline.game());
    let text = if is_over {
        "Game over> ".into()
    } else if timeline.is_looking_back() {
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
    session.console.ask(&prompt, |typed| {
        if is_over {
            Err(GAME_IS_OVER.into())
        } else {
            look.read_house(game, typed).map(Request::Sow)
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
