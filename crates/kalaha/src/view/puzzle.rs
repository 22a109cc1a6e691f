//! A puzzle, and what is wrong with an answer.

use game_console::wrapped;
use kalaha_core::Game;
use kalaha_solver::Explanation;

use super::advice::verdict;
use super::board::BoardView;
use super::look::Look;
use super::reasons::line;

pub fn puzzle(game: &Game, look: Look) -> String {
    format!(
        "{}\n\
         {} to move. Only one house wins against best play: which?\n\
         Also: try HOUSE, hint, give up, rules, help, quit.",
        BoardView::new(game, look),
        game.active_player(),
    )
}

pub fn seed_of_puzzle(seed: u64) -> String {
    format!("To get this puzzle again: --rng-seed {seed}")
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
