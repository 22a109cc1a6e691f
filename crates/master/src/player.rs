//! The person at the keyboard: typed input becomes a move, or a word.

mod coach;
mod names;
mod session;

use std::path::PathBuf;

use game_console::{Console, Exit, Prompt};
use mastermind_core::{Move, Notation};

pub use self::coach::{Coach, Question};
pub use self::names::{Names, Players};
pub use self::session::{Aids, Origin, Session};
use crate::view;

#[derive(Clone)]
pub enum Request {
    Guess(Move),
    GiveUp,
    Ask(Question),
    Undo,
    Save(PathBuf),
    PlayAgain,
    Leave,
}

pub struct Player {
    notation: Notation,
    help: String,
    is_in_match: bool,
}

impl Player {
    pub fn new(session: &Session) -> Self {
        let (notation, is_in_match) = (session.notation.clone(), session.players.is_some());
        Self { help: view::help(&notation, is_in_match), notation, is_in_match }
    }

    /// Asks until the answer is something that can be done now.
    pub fn ask(&self, session: &Session, console: &mut Console) -> Result<Request, Exit> {
        match (session.is_over(), session.origin()) {
            (false, _) => self.ask_for_guess(session, console),
            (true, _) if self.is_in_match => Ok(Request::Leave),
            (true, Origin::Seed(_)) => {
                console.ask(&self.prompt("Play again? (y/n) "), read_yes_or_no)
            }
            (true, Origin::Given(_)) => console.ask(&self.prompt("Game over> "), |_| {
                Err("The game is over. Type review, undo, save FILE or quit.".into())
            }),
        }
    }

    fn ask_for_guess(&self, session: &Session, console: &mut Console) -> Result<Request, Exit> {
        let board = session.board();
        let guess = session
            .players
            .as_ref()
            .map_or("Guess".into(), |it| format!("{}, guess", it.guesser()));
        let text = format!("{guess} {} of {}> ", board.rows().len() + 1, board.num_rows());
        let prompt = self.with_aid(self.prompt(&text), "hint", Request::Ask(Question::Hint));
        console.ask(&prompt.word("give up", Request::GiveUp), |typed| {
            let guess = view::read_code(typed, &self.notation)?;
            match board.rules().check_guess(board.rows(), guess) {
                Ok(()) => Ok(Request::Guess(guess)),
                Err(why) => Err(view::refused_guess(why, guess, board.rows(), &self.notation)),
            }
        })
    }

    fn prompt(&self, text: &str) -> Prompt<'_, Request> {
        let prompt = view::code_prompt(text, &self.help, &self.notation)
            .word_with_file("save", Request::Save)
            .word_with_text("why", |code| self.read_why(code));
        let prompt = self.with_aid(prompt, "undo", Request::Undo);
        self.with_aid(prompt, "review", Request::Ask(Question::Review))
    }

    /// In a match the word is known too, so that its refusal can say why.
    fn with_aid<'a>(
        &self,
        prompt: Prompt<'a, Request>,
        word: &'static str,
        request: Request,
    ) -> Prompt<'a, Request> {
        if self.is_in_match {
            return prompt.word_with_text(word, |_| Err(NO_AIDS.into()));
        }
        prompt.word(word, request)
    }

    fn read_why(&self, code: &str) -> Result<Request, String> {
        let code = match code {
            _ if self.is_in_match => return Err(NO_AIDS.into()),
            "" => None,
            code => Some(view::read_code(code, &self.notation)?),
        };
        Ok(Request::Ask(Question::Why(code)))
    }
}

const NO_AIDS: &str = "A match has no hints and no undo. Type a guess, or give up.";

fn read_yes_or_no(typed: &str) -> Result<Request, String> {
    match typed.to_lowercase().as_str() {
        "y" | "yes" => Ok(Request::PlayAgain),
        "n" | "no" => Ok(Request::Leave),
        _ => Err("The game is over. Type y or n; or review, undo or save FILE.".into()),
    }
}
