//! The words that only show something, and those that people try and that no prompt has.

use game_dialogue::{Reply, common};

use super::Word;
use crate::sitting::Place::{Assist, Respond};
use crate::sitting::Sitting;
use crate::text::{commentary, welcome};

pub fn rules(sitting: &Sitting) -> Word {
    common::rules(|it: &mut Sitting, _, _| Ok(welcome::rules(it.place(), it.notation()).into()))
        .help("see how the game is played, with an example")
        .on_first_screen(!sitting.is_at(&[Assist]))
        .tried_as(
            &["colors", "colours", "palette", "pegs", "size"],
            "Type rules to see the colors. For others, start with --pegs, --colors or --palette.",
        )
}

pub fn board(_: &Sitting) -> Word {
    common::board(|sitting: &mut Sitting, _, _| {
        Ok(match sitting.place() {
            Assist => sitting.advise_again(),
            Respond => Reply::from(sitting.computers_board()).and(sitting.computers_guess()),
            _ => commentary::board(sitting.rows(), sitting.notation()).into(),
        })
    })
    .tried_as(&["guesses", "history", "moves"], "To see the guesses so far, type board.")
}

pub fn signposts() -> [Word; 2] {
    [
        common::commands("master", &["analyze", "assist", "master", "solve"]),
        Word::elsewhere(&["h"], "For the words that work here, type help."),
    ]
}
