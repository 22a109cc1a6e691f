//! The tree of the optimal strategy, checked against the rules.

use mastermind_core::Genie;

use super::constraints::Constraints;
use super::grower::Grower;
use super::report::Analysis;
use crate::optimal::Search;
use crate::packed::{Clue, Code};
use crate::request::{Meter, Request, SolveError, Steps, Threads};

pub fn analyze(
    request: Request,
    constraints: &Constraints,
    secrets: &[Code],
) -> Result<Analysis, SolveError> {
    let rules = request.rules;
    Threads::run(request.budget, |threads| {
        let search = Search::new(rules, constraints.guesses, threads);
        let meter = Meter::new(request.control);
        let (opening, total) = match constraints.forced_guess(0) {
            Some(guess) => (guess, search.cost_of_opening(guess, secrets, meter.steps())?),
            None => search.best(&[], secrets, meter.steps())?,
        };
        let choose = |clues: &[Clue], secrets: &[Code], steps: Steps| match clues {
            [] => Ok(opening),
            _ => Ok(search.best(&Clue::guesses(clues), secrets, steps)?.0),
        };
        // The search has reported its progress, and what is left is quick.
        let meter = Meter::new(request.control.silent());
        let tree = Grower { rules, constraints, choose: &choose, threads }.grow(
            &[],
            secrets,
            meter.steps(),
        )?;
        let analysis = Analysis::new(tree, constraints)?;

        let mut played = 0;
        for secret in rules.codes() {
            let guesses = analysis.tree().play(Genie::new(rules, secret)?);
            played += guesses.ok_or(SolveError::Unverified)?;
        }
        if played != total || played != analysis.total() {
            return Err(SolveError::Unverified);
        }
        Ok(analysis.searched(search.nodes(), true))
    })
}
