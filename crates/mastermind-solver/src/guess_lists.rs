//! The guesses worth trying in a position, laid out for the sieve and kept for the next like it.

use std::sync::OnceLock;

use mastermind_core::Rules;

use crate::palette::Palette;
use crate::sieve::Guesses;

/// For each palette of a game its guesses, made when they are first asked for.
pub struct GuessLists {
    rules: Rules,
    lists: Vec<OnceLock<Box<Guesses>>>,
}

impl GuessLists {
    pub fn new(rules: Rules) -> Self {
        Self { rules, lists: (0..Palette::index_bound(rules)).map(|_| OnceLock::new()).collect() }
    }

    pub fn get(&self, palette: Palette) -> &Guesses {
        let make = || Box::new(Guesses::new(self.rules, palette.codes(self.rules)));
        self.lists[palette.index()].get_or_init(make)
    }
}
