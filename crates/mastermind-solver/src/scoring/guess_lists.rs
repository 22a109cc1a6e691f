//! A cache of the lists of guesses worth trying. Positions whose colors fall into the same classes
//! share one list, which is laid out for the sieve only once.

use std::sync::OnceLock;

use mastermind_core::Rules;

use super::color_classes::ColorClasses;
use crate::sieve::Guesses;

/// A list of guesses for each value of [`ColorClasses`], made when it is first asked for.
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
