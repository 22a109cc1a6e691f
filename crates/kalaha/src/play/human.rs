//! A side that a person plays: typed input becomes moves and requests.

use std::path::PathBuf;

use game_console::{Console, Exit, Prompt};
use kalaha_core::Game;

use crate::numbering::Numbering;
use crate::view;

#[derive(Clone, Debug)]
pub enum Request {
    Sow(usize),
    Position,
    Hint,
    Undo,
    Review,
    Save(PathBuf),
}

/// Asks until the answer is a word or a valid move. A finished game still takes words.
pub fn ask(game: &Game, numbering: Numbering, console: &mut Console) -> Result<Request, Exit> {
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
    console.ask(&prompt, |typed| numbering.read_move(game, typed).map(Request::Sow))
}
