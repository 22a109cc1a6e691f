//! A puzzle, and what is wrong with an answer.

use game_console::wrapped;
use kalaha_core::{Game, Rules};
use kalaha_solver::Explanation;

use super::advice::verdict;
use super::board::BoardView;
use super::look::Look;
use super::reasons::line;

pub fn puzzle(game: &Game, seed: u64, look: Look) -> String {
    format!(
        "To get this puzzle again: --rng-seed {seed}\n{}\n\
         {} to move. Only one house wins against best play: which?\n\
         Also: give up, help (the rules), quit.",
        BoardView::new(game, look),
        game.active_player(),
    )
}

pub fn puzzle_help(rules: Rules) -> String {
    wrapped(&format!(
        "{}\n\nType the house that wins. After any other, best play ties or loses.\n  \
         give up    show the answer\n  \
         position   print the position, to play it out with kalaha --position\n  \
         quit       leave",
        rules.description()
    ))
}

/// How a wrong answer fails, without a word of the right one.
pub fn refutation(why: &Explanation, look: Look) -> String {
    let review = why.review();
    wrapped(&format!(
        "No, then {}: {}\nTry another house, or give up.",
        verdict(review.player(), review.value()),
        line(why.line(), usize::MAX, look),
    ))
}
