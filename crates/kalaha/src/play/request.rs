//! What a person can ask for at the prompt.

use std::path::PathBuf;

use game_console::{Console, Exit, Prompt};
use kalaha_core::Game;

use crate::view::{self, Numbering};

#[derive(Clone, Debug)]
pub enum Request {
    Sow(usize),
    Position,
    Hint,
    Undo,
    Review,
    Save(PathBuf),
}

impl Request {
    /// Asks until the answer is a word or a valid move. A finished game still takes words.
    pub fn ask(game: &Game, numbering: Numbering, console: &mut Console) -> Result<Self, Exit> {
        let text = if game.is_over() {
            "Game over> ".into()
        } else {
            format!("{}> ", game.active_player())
        };
        let help = view::help(game.rules());
        let prompt = Prompt::new(text, &help)
            .word("position", Self::Position)
            .word("hint", Self::Hint)
            .word("undo", Self::Undo)
            .word("review", Self::Review)
            .word_with_file("save", Self::Save)
            .several_numbers();
        console.ask(&prompt, |typed| numbering.read_move(game, typed).map(Self::Sow))
    }
}
