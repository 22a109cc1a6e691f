//! The person at the keyboard: typed input becomes a move, or a word.

mod coach;
mod evening;
mod exercise;
mod ponder;
mod session;
mod words;

use game_console::{Exit, GameName, Prompt};
use kalaha_core::{History, Player};
use kalaha_match::{Fault, Who};

pub use self::coach::{Detail, review, show_review};
pub use self::exercise::{Exercise, Goal, Next};
pub use self::ponder::while_pondering;
pub use self::session::Session;
pub use self::words::Query;
use crate::view::{self, GAME_IS_OVER, Place};

/// What came of asking for a move.
#[derive(Clone, Debug)]
pub enum Answer {
    /// A house of the player to move. It may be empty, and under the pie rule it may be the swap.
    Sow(usize),
    /// The game is at another position now, as after `undo`, or has other players.
    Elsewhere,
    Resigned(Player),
    Forfeit(Fault),
}

#[derive(Clone, Debug)]
enum Request {
    Sow(usize),
    /// The move that the tutor doubts is not played after all.
    ThinkAgain,
    Undo,
    Redo,
    Goto(usize),
    Resign,
    New,
    /// Without a side, it is the other one.
    Seat(Option<Player>, Who),
    /// Without a choice, the tutor comes if it is away, and else goes.
    Tutor(Option<bool>),
    Puzzle {
        is_daily: bool,
    },
    Learn,
    Continue(Option<GameName>),
    Query(Query),
}

impl From<Query> for Request {
    fn from(query: Query) -> Self {
        Self::Query(query)
    }
}

/// What the prompt asks for.
#[derive(Clone, Copy, PartialEq)]
enum Question {
    Move,
    /// Whether this house is meant, although the tutor doubts it.
    Doubt(usize),
    AfterTheGame,
}

/// Carries out words until a house is typed, or the position changes.
pub fn ask(session: &mut Session) -> Result<Answer, Exit> {
    converse(session, Question::Move)
}

/// Takes no move, since a game that was forfeited still has valid ones.
pub fn ask_after_game(session: &mut Session) -> Result<(), Exit> {
    converse(session, Question::AfterTheGame).map(drop)
}

fn converse(session: &mut Session, mut question: Question) -> Result<Answer, Exit> {
    loop {
        let request = read_request(session, question)?;
        if let (Question::Doubt(doubted), Request::Sow(house)) = (question, &request)
            && doubted != *house
        {
            session.console.end_line()?;
        }
        let is_elsewhere = match request {
            Request::Sow(house)
                if question != Question::Doubt(house) && session.tutor_doubts(house)? =>
            {
                question = Question::Doubt(house);
                false
            }
            Request::Sow(house) => {
                session.saver.start_keeping();
                return Ok(Answer::Sow(house));
            }
            Request::ThinkAgain => {
                question = Question::Move;
                session.console.end_line().and(Ok(false))?
            }
            Request::Undo => session.undo()?,
            Request::Redo => session.redo()?,
            Request::Goto(number) => session.goto(number).and(Ok(true))?,
            Request::Resign => return session.resign().map(Answer::Resigned),
            Request::New => session.rematch(None).and(Ok(true))?,
            Request::Seat(side, who) => session.change_player(side, who).and(Ok(true))?,
            Request::Tutor(wish) => session.set_tutor(wish).and(Ok(false))?,
            Request::Puzzle { is_daily } => session.pose_puzzles(is_daily).and(Ok(true))?,
            Request::Learn => session.take_lessons().and(Ok(true))?,
            Request::Continue(name) => session.take_up(name)?,
            Request::Query(query) => query.answer(session).and(Ok(false))?,
        };
        if is_elsewhere {
            return session.keep().and(Ok(Answer::Elsewhere));
        }
    }
}

fn read_request(session: &mut Session, question: Question) -> Result<Request, Exit> {
    let (timeline, look) = (&session.timeline, session.look());
    let (history, game) = (timeline.history(), timeline.game());
    let text = match question {
        Question::AfterTheGame => "Game over> ".into(),
        Question::Doubt(_) => "Play it anyway? (y, n, why, or another house) ".into(),
        Question::Move if timeline.is_looking_back() => {
            format!("{}, {}> ", game.active_player(), view::place(history))
        }
        Question::Move => format!("{}> ", game.active_player()),
    };
    let split = |word: &str| {
        let moves = look.numbering.split_word_in(game, word)?;
        Some(moves.into_iter().map(String::from).collect())
    };
    let prompt = with_words_of_play(Query::prompt(text, Place::Play, game, look), history);
    let prompt = prompt.several(split);
    let read_house = |typed: &str| look.read_house(game, typed).map(Request::Sow);
    match question {
        Question::Move => while_pondering(&mut session.solver, game, session.console, |console| {
            console.ask(&with_resigning(prompt), read_house)
        }),
        Question::AfterTheGame => {
            let wishes = ["again", "rematch", "y", "yes"].into_iter();
            let prompt = wishes.fold(prompt, |prompt, wish| prompt.word(wish, Request::New));
            session.console.ask(&prompt, |_| Err(GAME_IS_OVER.into()))
        }
        Question::Doubt(house) => {
            let prompt = with_resigning(prompt).yes_or_no(Request::Sow(house), Request::ThinkAgain);
            Ok(match session.console.ask_aside(&prompt, read_house)? {
                Request::Query(Query::Why(None)) => Query::Why(Some(house)).into(),
                request => request,
            })
        }
    }
}

fn with_words_of_play<'a>(
    prompt: Prompt<'a, Request>,
    history: &'a History,
) -> Prompt<'a, Request> {
    Who::named()
        .fold(prompt, |prompt, who| prompt.word(who.name(), Request::Seat(None, who)))
        .word_with_text("south", |typed| read_player(Player::South, typed))
        .word_with_text("north", |typed| read_player(Player::North, typed))
        .word("undo", Request::Undo)
        .word("redo", Request::Redo)
        .word_with_text("goto", |typed| read_move_number(history, typed).map(Request::Goto))
        .word("new", Request::New)
        .word("tutor", Request::Tutor(None))
        .word("tutor on", Request::Tutor(Some(true)))
        .word("tutor off", Request::Tutor(Some(false)))
        .word("puzzle", Request::Puzzle { is_daily: false })
        .word("learn", Request::Learn)
        .word("daily", Request::Puzzle { is_daily: true })
        .word_with_text("continue", |typed| GameName::read(typed).map(Request::Continue))
}

fn with_resigning(prompt: Prompt<Request>) -> Prompt<Request> {
    prompt.word("resign", Request::Resign).word("give up", Request::Resign)
}

fn read_player(side: Player, typed: &str) -> Result<Request, String> {
    let who = Who::named().find(|who| who.name().eq_ignore_ascii_case(typed));
    let names = game_console::listed(Who::named(), "or");
    who.map(|who| Request::Seat(Some(side), who))
        .ok_or(format!("Who is to play {side}? Type {} and then {names}.", side.name()))
}

fn read_move_number(history: &History, typed: &str) -> Result<usize, String> {
    let last = history.moves().len() + history.later_moves().len();
    typed.parse().ok().filter(|&number| number <= last).ok_or(match last {
        0 => "There are no moves yet.".into(),
        _ => format!("Type goto and the number of a move, from 0 (the start) to {last}."),
    })
}
