//! The guesses worth trying in a position, laid out for the sieve and kept for the next like it.

use std::sync::OnceLock;

use mastermind_core::Rules;

use super::color_classes::ColorClasses;
use crate::sieve::Guesses;

/// For each way to sort the colors into classes its guesses, made when they are first asked for.
pub struct GuessLists {
    rules: Rules,
    lists: Vec<OnceLock<Box<Guesses>>>,
}

impl GuessLists {
    pub fn new(rules: Rules) -> Self {
        Self {
            rules,
            lists: (0..ColorClasses::index_bound(rules)).map(|_| OnceLock::new()).collect(),
        }
    }

    pub fn get(&self, classes: ColorClasses) -> &Guesses {
        let make = || Box::new(Guesses::new(self.rules, classes.codes(self.rules)));
        self.lists[classes.index()].get_or_init(make)
    }
}
