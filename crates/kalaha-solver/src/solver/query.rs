//! What a search is asked for.

use kalaha_core::Game;

use crate::Budget;

/// What is wanted of a position. Houses are counted from 1.
#[derive(Debug)]
pub(crate) struct Query {
    /// The legal houses. Of those that are found equally good, the earliest is named as the best.
    pub preference: Vec<usize>,
    /// The houses whose own values are wanted.
    pub also: Vec<usize>,
    /// Whether best play is wanted to the end of the game, and not only its first turn.
    pub whole_line: bool,
    /// Whether a move that is only estimated is wanted with its extra turns. Under relay sowing
    /// there can be hundreds, and to choose them takes longer than a small search.
    pub whole_turns: bool,
    pub budget: Budget,
}

impl Query {
    /// Asks for the value and the line.
    pub fn new(game: &Game, budget: Budget) -> Self {
        let mut preference: Vec<_> = game.valid_moves().collect();
        preference.reverse();
        Self { preference, also: Vec::new(), whole_line: true, whole_turns: true, budget }
    }
}
