//! The person at the keyboard: typed input becomes moves and requests.

use std::path::PathBuf;

use game_console::{Console, Exit, Prompt};
use mastermind_core::Move;

use crate::notation::Notation;
use crate::record::{Origin, Record};
use crate::view;

#[derive(Clone)]
pub enum Request {
    Guess(Move),
    GiveUp,
    Hint,
    Undo,
    Review,
    Save(PathBuf),
    PlayAgain,
    Leave,
}

pub struct Player {
    notation: Notation,
    help: String,
}

impl Player {
    pub fn new(notation: Notation) -> Self {
        Self { notation, help: view::help(notation) }
    }

    /// Asks until the answer is something that can be done now.
    pub fn ask(&self, record: &Record, console: &mut Console) -> Result<Request, Exit> {
        match (record.is_over(), record.origin()) {
            (false, _) => self.ask_for_guess(record, console),
            (true, Origin::Seed(_)) => {
                console.ask(&self.prompt("Play again? (y/n) "), read_yes_or_no)
            }
            (true, Origin::Given(_)) => console.ask(&self.prompt("Game over> "), |_| {
                Err("The game is over. Type review, undo, save FILE or quit.".into())
            }),
        }
    }

    fn ask_for_guess(&self, record: &Record, console: &mut Console) -> Result<Request, Exit> {
        let board = record.board();
        let text = format!("Guess {} of {}> ", board.rows().len() + 1, board.num_rows());
        let prompt =
            self.prompt(&text).word("hint", Request::Hint).word("give up", Request::GiveUp);
        console.ask(&prompt, |typed| self.notation.read(typed).map(Request::Guess))
    }

    fn prompt(&self, text: &str) -> Prompt<'_, Request> {
        Prompt::new(text, &self.help)
            .word("undo", Request::Undo)
            .word("review", Request::Review)
            .word_with_file("save", Request::Save)
    }
}

fn read_yes_or_no(typed: &str) -> Result<Request, String> {
    match typed.to_lowercase().as_str() {
        "y" | "yes" => Ok(Request::PlayAgain),
        "n" | "no" => Ok(Request::Leave),
        _ => Err("The game is over. Type y or n; or review, undo or save FILE.".into()),
    }
}
