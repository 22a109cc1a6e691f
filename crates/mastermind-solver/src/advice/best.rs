//! The best guesses in one position, within a budget.

use super::candidates::Candidates;
use super::census::Census;
use super::position::Position;
use super::rating::Rating;
use crate::optimal::Search;
use crate::packed::{Clue, Code};
use crate::request::{Meter, Request, SolveError, Steps, Strategy, Threads};
use crate::scoring::Scorer;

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

    /// The strategy's guess.
    pub fn best(&self) -> Rating {
        self.ratings[0]
    }

    /// The strategy's guess, and then the next best. There is always at least one.
    ///
    /// Guesses that tell nothing are left out, and so are most mirror images of a guess that is
    /// listed. With [`Strategy::Optimal`], only the first guess is proved to be the best, and the
    /// others are ranked by entropy.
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
    mut request: Request,
    clues: &[Clue],
    strategy: Strategy,
    how_many: usize,
) -> Result<Advice, SolveError> {
    if strategy == Strategy::Optimal {
        // A proof needs every secret.
        request.budget.work = u64::MAX;
    }
    let how_many = how_many.clamp(1, Candidates::MAX_LISTED);
    let everything = Census::new(request.rules);
    let census = everything.fitting(clues);
    let position = Position::new(request, clues, &census, &everything)?;
    let meter = Meter::new(request.control);
    let steps = meter.steps();
    let guesses = match Scorer::new(strategy, position.secrets().len()) {
        Some(scorer) => position.best(&scorer, how_many, steps)?,
        None if strategy == Strategy::Optimal => {
            optimal_first(request, clues, &position, how_many, steps)?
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
    request: Request,
    clues: &[Clue],
    position: &Position,
    how_many: usize,
    steps: Steps,
) -> Result<Vec<Code>, SolveError> {
    let secrets = position.secrets();
    let mut guesses =
        position.best(&Scorer::entropy(secrets.len()), how_many.max(2), steps.none())?;
    // Where all guesses are alike, as at the start of Bulls and Cows, there is nothing to prove.
    if guesses.len() > 1 {
        let best = Threads::run(request.budget, |threads| {
            let search = Search::new(request, None, threads);
            search.best_guess(&Clue::guesses(clues), secrets, request.budget.width, steps)
        })?;
        guesses.retain(|&guess| guess != best);
        guesses.insert(0, best);
    }
    Ok(guesses)
}
