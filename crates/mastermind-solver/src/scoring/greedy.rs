//! A scoring strategy, made quick for the thousands of positions of a whole tree.

use std::sync::atomic::{AtomicU64, Ordering};

use mastermind_core::Rules;

use super::color_classes::ColorClasses;
use super::guess_lists::GuessLists;
use super::score::Scorer;
use super::shortlist::best_guesses;
use super::symmetry::Symmetry;
use crate::packed::{Code, perfect_guess};
use crate::request::{Budget, SolveError, Steps};
use crate::sieve::Guesses;

/// Always plays the guess with the best score.
pub struct Greedy {
    rules: Rules,
    scorer: Scorer,
    lists: GuessLists,
    nodes: AtomicU64,
}

impl Greedy {
    pub fn new(rules: Rules, scorer: Scorer, budget: Budget) -> Self {
        let lists = GuessLists::new(rules, budget.bytes_for_lists(rules));
        Self { rules, scorer, lists, nodes: AtomicU64::new(0) }
    }

    pub fn nodes(&self) -> u64 {
        self.nodes.load(Ordering::Relaxed)
    }

    /// The guess for `secrets`, which are all that are left after `played`, in order.
    pub fn choose(
        &self,
        played: &[Code],
        secrets: &[Code],
        steps: Steps,
    ) -> Result<Code, SolveError> {
        if let Some(guess) = perfect_guess(self.rules, secrets) {
            return Ok(guess);
        }
        self.nodes.fetch_add(1, Ordering::Relaxed);
        let classes = ColorClasses::new(self.rules, played, secrets);
        let symmetry = Symmetry::worth_a_list(self.rules, played, classes, secrets.len());
        let (winners, others) = match (symmetry, self.rules.requires_consistency()) {
            (Some(symmetry), true) => (symmetry.codes_among(secrets), Vec::new()),
            (None, true) => (secrets.to_vec(), Vec::new()),
            (Some(symmetry), false) => (symmetry.codes_among(secrets), symmetry.codes()),
            (None, false) => return self.with_shared_list(secrets, classes, steps),
        };
        let [winners, others] = [winners, others].map(|codes| Guesses::new(self.rules, codes));
        Ok(best_guesses(&self.scorer, secrets, &winners, &others, 1, steps)?[0])
    }

    /// Chooses the guess with the colors renumbered by [`ColorClasses::squeeze`]. An earlier
    /// position has probably made the list of guesses for those classes already.
    fn with_shared_list(
        &self,
        secrets: &[Code],
        classes: ColorClasses,
        steps: Steps,
    ) -> Result<Code, SolveError> {
        let (classes, old_colors) = classes.squeeze(self.rules);
        let mut new_colors = [0; Rules::MAX_COLORS];
        old_colors.iter().enumerate().for_each(|(new, &old)| new_colors[old] = new);
        let secrets: Vec<_> = secrets.iter().map(|secret| secret.recolor(&new_colors)).collect();
        let winners = Guesses::new(self.rules, secrets.clone());
        let best =
            best_guesses(&self.scorer, &secrets, &winners, &self.lists.get(classes), 1, steps)?;
        Ok(best[0].recolor(&old_colors))
    }
}

/// Estimates which fraction of the work on a tree goes into choosing its first guess, as a
/// numerator and a denominator. It is used only to report progress.
///
/// Each level of the tree scores every secret against every guess, and so takes about the same
/// work. A guess leaves about a sixteenth of the secrets, which gives the number of levels. The
/// first two guesses of a game take less, since symmetry leaves few to try.
pub fn own_work(played: usize, secrets: usize) -> (u64, u64) {
    let levels = u64::from(secrets.ilog(16)).max(1);
    match played {
        0 => (1, 1000),
        1 => (1, 8 * levels),
        _ => (1, levels),
    }
}
