//! The person at the keyboard: typed input becomes a move, or a word.

mod coach;
mod names;
mod session;
mod words;

use game_console::{Console, Exit, GameName, Prompt};
use mastermind_core::{Move, Notebook, Response, TypedRow};
use mastermind_solver::Level;

pub use self::coach::{Coach, Detail, Question};
pub use self::names::{Names, Players};
pub use self::session::{Against, Aids, Company, Origin, Session};
pub use self::words::Query;
use crate::view::{self, Place};

#[derive(Clone)]
pub enum Request {
    Guess(Move),
    /// To the computer's guess.
    Respond(TypedRow),
    /// The code that the user has in mind.
    Reveal(Move),
    GiveUp,
    Undo,
    Ask(Query),
    Change(Change),
    Leave,
}

/// A word that changes which game is played, or how.
#[derive(Clone)]
pub enum Change {
    New,
    Daily,
    /// Without a level, the user plays alone.
    Opponent(Option<Level>),
    /// Without a choice, the tutor comes if it is away, and else goes.
    Tutor(Option<bool>),
    Puzzle,
    Continue(Option<GameName>),
}

impl From<Query> for Request {
    fn from(query: Query) -> Self {
        Self::Ask(query)
    }
}

/// What the next prompt is about, if it is not simply the next guess.
#[derive(Default)]
pub struct Player {
    /// The guess that the tutor has spoken against.
    pub doubted: Option<Move>,
    pub computers_guess: Option<Move>,
    /// The computer's rows, if no code fits them with the last response.
    pub contradiction: Option<Notebook>,
}

impl Player {
    /// Asks until the answer is something that can be done now.
    pub fn ask(&mut self, session: &Session, console: &mut Console) -> Result<Request, Exit> {
        match (self.computers_guess, self.doubted) {
            _ if self.contradiction.is_some() => ask_for_code(session, console),
            (Some(guess), _) => ask_for_response(guess, session, console),
            _ if session.history.is_over() => ask_after_game(session, console),
            (_, Some(doubted)) => match ask_if_meant(doubted, session, console)? {
                Some(request) => Ok(request),
                None => {
                    self.doubted = None;
                    ask_for_guess(session, console)
                }
            },
            (_, None) => ask_for_guess(session, console),
        }
    }
}

fn ask_for_guess(session: &Session, console: &mut Console) -> Result<Request, Exit> {
    let board = session.board();
    let guess = session.players().map_or("Guess".into(), |it| format!("{}, guess", it.guesser()));
    let text = format!("{guess} {} of {}> ", board.rows().len() + 1, board.num_rows());
    let prompt = with_giving_up(prompt(&text, session));
    console.ask(&prompt, |typed| read_guess(typed, session))
}

/// The answer is `None` if the player wants to think again.
fn ask_if_meant(
    doubted: Move,
    session: &Session,
    console: &mut Console,
) -> Result<Option<Request>, Exit> {
    let prompt = with_giving_up(prompt("Play it anyway? (y, n, why, or another guess) ", session));
    let prompt = prompt.yes_or_no(Request::Guess(doubted), Request::Leave);
    Ok(match console.ask(&prompt, |typed| read_guess(typed, session))? {
        Request::Leave => None,
        Request::Ask(Query::Coach(Question::Why(None))) => {
            Some(Query::Coach(Question::Why(Some(doubted))).into())
        }
        request => Some(request),
    })
}

fn ask_after_game(session: &Session, console: &mut Console) -> Result<Request, Exit> {
    let new = Request::Change(Change::New);
    let prompt =
        |text| prompt(text, session).word("again", new.clone()).word("rematch", new.clone());
    if session.origin().seed().is_none() {
        let refusal = "The game is over. Type new, review, undo or quit.";
        return console.ask(&prompt("Game over> "), |_| Err(refusal.into()));
    }
    let prompt = prompt("Play again? (y/n) ").yes_or_no(new.clone(), Request::Leave);
    console.ask(&prompt, |_| Err("The game is over. Type y or n; or review or undo.".into()))
}

fn ask_for_response(
    guess: Move,
    session: &Session,
    console: &mut Console,
) -> Result<Request, Exit> {
    let notation = &session.notation;
    let prompt =
        Prompt::new("Your response> ", &view::help(Place::Respond, notation, Detail::Brief))
            .word_that_shows("hint", view::how_to_respond(notation))
            .word_with_text("why", move |typed| {
                Err(view::response_of_code(typed, guess, notation))
            });
    let prompt = with_words_of_play(Query::add_to(prompt, Place::Respond, notation));
    console.ask(&prompt, |typed| match notation.read_row(typed, Some(guess)) {
        Ok(typed) if typed.row().guess() == guess => Ok(Request::Respond(typed)),
        refused => Err(view::refused_response(refused.err(), notation)),
    })
}

fn ask_for_code(session: &Session, console: &mut Console) -> Result<Request, Exit> {
    let notation = &session.notation;
    let prompt = view::code_prompt("Your code> ", view::CALL_FOR_CODE, notation)
        .word_that_shows("hint", view::CALL_FOR_CODE)
        .word_with_text("why", |_| Err(view::CALL_FOR_CODE.into()));
    let prompt = with_words_of_play(Query::add_to(prompt, Place::Respond, notation));
    console.ask(&prompt, |typed| match notation.read_code(typed) {
        Err(_) if typed.parse::<Response>().is_ok() => Err(view::CODE_BEFORE_RESPONSE.into()),
        _ => view::read_secret(typed, notation, false).map(Request::Reveal),
    })
}

fn read_guess(typed: &str, session: &Session) -> Result<Request, String> {
    let (board, notation) = (session.board(), &session.notation);
    let guess = view::read_code(typed, notation, board.rows().is_empty())?;
    match board.rules().check_guess(board.rows(), guess) {
        Ok(()) => Ok(Request::Guess(guess)),
        Err(why) => Err(view::refused_guess(why, guess, board.rows(), notation)),
    }
}

fn prompt<'a>(text: &str, session: &'a Session) -> Prompt<'a, Request> {
    if session.players().is_none() {
        return with_words_of_play(Query::prompt(text, Place::Play, &session.notation));
    }
    Query::prompt(text, Place::Friends, &session.notation)
        .word("new", Request::Change(Change::New))
        .word_with_text("continue", read_continue)
}

fn with_words_of_play(prompt: Prompt<Request>) -> Prompt<Request> {
    let levels = Level::ALL.iter().map(|&level| (level.name(), Change::Opponent(Some(level))));
    let changes = [
        ("alone", Change::Opponent(None)),
        ("new", Change::New),
        ("daily", Change::Daily),
        ("tutor", Change::Tutor(None)),
        ("tutor on", Change::Tutor(Some(true))),
        ("tutor off", Change::Tutor(Some(false))),
        ("puzzle", Change::Puzzle),
    ];
    let read_level = |typed: &str| {
        let level = typed.parse().map_err(game_console::sentence)?;
        Ok(Request::Change(Change::Opponent(Some(level))))
    };
    levels
        .chain(changes)
        .fold(prompt, |prompt, (word, change)| prompt.word(word, Request::Change(change)))
        .word_with_text("against", read_level)
        .word_with_text("continue", read_continue)
        .word("undo", Request::Undo)
}

fn with_giving_up(prompt: Prompt<Request>) -> Prompt<Request> {
    prompt.word("give up", Request::GiveUp).word("resign", Request::GiveUp)
}

fn read_continue(typed: &str) -> Result<Request, String> {
    GameName::read(typed).map(|name| Request::Change(Change::Continue(name)))
}
