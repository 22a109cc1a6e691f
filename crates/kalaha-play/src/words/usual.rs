//! The words that only show something, and those that people try and that no prompt has.

use game_dialogue::{Detail, common};

use super::Word;
use crate::sitting::Place::{Play, Puzzle};
use crate::sitting::Sitting;
use crate::text::{commentary, rules};

pub fn rules(sitting: &Sitting) -> Word {
    common::rules(|sitting: &mut Sitting, _, _| Ok(rules::rules(sitting.game()).into()))
        .help("see how the game is played, with pictures")
        .on_first_screen(sitting.is_at(&[Play, Puzzle]))
}

pub fn board(_: &Sitting) -> Word {
    common::board(|sitting: &mut Sitting, _, _| Ok(sitting.board(None))).firm(true)
}

pub fn position(_: &Sitting) -> Word {
    Word::doing(&["position"], |sitting, _, _| Ok(commentary::position(sitting.game()).into()))
        .help_in(Detail::All, "print the position, for --position and kalaha solve")
        .firm(true)
}

pub fn signposts() -> [Word; 3] {
    [
        common::commands("kalaha", &["assist", "match", "solve", "tables", "kalaha"]),
        Word::elsewhere(
            &["avalanche"],
            "For those rules, type quit and run kalaha --rules avalanche.",
        ),
        Word::elsewhere(&["pass", "skip"], "Nobody may pass in Kalaha. For advice, type hint."),
    ]
}
