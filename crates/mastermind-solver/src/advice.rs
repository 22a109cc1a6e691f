//! The best guesses in one position, within a budget.

use mastermind_core::Rules;

use crate::census::Census;
use crate::code::{Clue, Code};
use crate::optimal::Search;
use crate::position::Position;
use crate::progress::Share;
use crate::score::Scorer;
use crate::{Budget, Candidates, Control, Rating, SolveError, Strategy};

/// What to play next, and why.
#[derive(Clone, Debug, PartialEq)]
pub struct Advice {
    candidates: Candidates,
    ratings: Vec<Rating>,
    is_exact: bool,
}

impl Advice {
    /// The codes that can still be the secret.
    pub const fn candidates(&self) -> &Candidates {
        &self.candidates
    }

    /// The strategy's guess, and then the next best. There is always at least one.
    ///
    /// Guesses that tell nothing are left out, and so are most that differ from a lower one only
    /// by a symmetry. [`Strategy::Optimal`] proves only its first; the others go by entropy.
    pub fn ratings(&self) -> &[Rating] {
        &self.ratings
    }

    /// False if the budget allowed only a sample of the guesses or of the secrets. Then there may
    /// be a better guess, and the ratings are estimates.
    pub const fn is_exact(&self) -> bool {
        self.is_exact
    }
}

pub fn advise(
    rules: Rules,
    mut budget: Budget,
    clues: &[Clue],
    strategy: Strategy,
    how_many: usize,
) -> Result<Advice, SolveError> {
    if strategy == Strategy::Optimal {
        // A proof needs every secret.
        budget.work = u64::MAX;
    }
    let how_many = how_many.clamp(1, Candidates::MAX_LISTED);
    let everything = Census::new(rules);
    let census = everything.fitting(clues);
    let position = Position::new(rules, clues, &census, &everything, budget.work)?;
    let guesses = match Scorer::new(strategy, position.secrets().len()) {
        Some(scorer) => position.best(&scorer, how_many),
        None if strategy == Strategy::Optimal => {
            optimal_first(rules, budget, clues, &position, how_many)?
        }
        None => position.secrets().to_vec(),
    };
    Ok(Advice {
        candidates: Candidates::new(&census),
        ratings: guesses.into_iter().take(how_many).map(|guess| position.rate(guess)).collect(),
        is_exact: position.is_exact(),
    })
}

/// The optimal guess, and then the best others by entropy.
fn optimal_first(
    rules: Rules,
    budget: Budget,
    clues: &[Clue],
    position: &Position,
    how_many: usize,
) -> Result<Vec<Code>, SolveError> {
    let secrets = position.secrets();
    let mut guesses = position.best(&Scorer::entropy(secrets.len()), how_many.max(2));
    // Where all guesses are alike, as at the start of Bulls and Cows, there is nothing to prove.
    if guesses.len() > 1 {
        let search = Search::new(rules, None, Control::default());
        let (best, _) =
            budget.run(|| search.best(&Clue::guesses(clues), secrets, Share::default()))?;
        guesses.retain(|&guess| guess != best);
        guesses.insert(0, best);
    }
    Ok(guesses)
}
