//! A scoring strategy, made quick for the thousands of positions of a whole tree.

use std::sync::atomic::{AtomicU64, Ordering};

use mastermind_core::Rules;

use crate::code::{Clue, Code};
use crate::guess_lists::GuessLists;
use crate::palette::Palette;
use crate::partition::perfect_guess;
use crate::ranking::best_guesses;
use crate::score::Scorer;
use crate::sieve::Guesses;
use crate::symmetry::Symmetry;

/// From so many secrets up, a list of guesses made for the one position can repay its making.
const MANY_SECRETS: usize = 250;

pub struct Heuristic {
    rules: Rules,
    scorer: Scorer,
    lists: GuessLists,
    nodes: AtomicU64,
}

impl Heuristic {
    pub fn new(rules: Rules, scorer: Scorer) -> Self {
        Self { rules, scorer, lists: GuessLists::new(rules), nodes: AtomicU64::new(0) }
    }

    pub fn nodes(&self) -> u64 {
        self.nodes.load(Ordering::Relaxed)
    }

    /// The guess for `secrets`, which are all that `clues` allow, in order.
    pub fn choose(&self, clues: &[Clue], secrets: &[Code]) -> Code {
        if let Some(guess) = perfect_guess(self.rules, secrets) {
            return guess;
        }
        self.nodes.fetch_add(1, Ordering::Relaxed);
        let played = Clue::guesses(clues);
        let palette = Palette::new(self.rules, &played, secrets);
        if secrets.len() >= MANY_SECRETS {
            let symmetry = Symmetry::new(self.rules, &played, palette);
            if !symmetry.is_trivial() {
                return self.with_own_list(secrets, symmetry.codes());
            }
        }
        self.with_shared_list(secrets, palette)
    }

    fn with_own_list(&self, secrets: &[Code], guesses: Vec<Code>) -> Code {
        let winners = guesses.iter().copied().filter(|guess| secrets.binary_search(guess).is_ok());
        let winners = Guesses::new(self.rules, winners.collect());
        best_guesses(&self.scorer, secrets, &winners, &Guesses::new(self.rules, guesses), 1)[0]
    }

    /// Solves the position in the colors of its squeezed palette, whose list is likely to be there.
    fn with_shared_list(&self, secrets: &[Code], palette: Palette) -> Code {
        let (palette, old_colors) = palette.squeeze(self.rules);
        let mut new_colors = [0; Rules::MAX_COLORS];
        old_colors.iter().enumerate().for_each(|(new, &old)| new_colors[old] = new);
        let secrets: Vec<_> = secrets.iter().map(|secret| secret.recolor(&new_colors)).collect();
        let winners = Guesses::new(self.rules, secrets.clone());
        let best = best_guesses(&self.scorer, &secrets, &winners, self.lists.get(palette), 1);
        best[0].recolor(&old_colors)
    }
}
