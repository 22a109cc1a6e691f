//! The front door: it checks what it is given and hands over.

use mastermind_core::{Move, Row, Rules};

use crate::analysis::Job;
use crate::census::Census;
use crate::code::Clue;
use crate::{
    Advice, Analysis, Budget, Candidates, Constraints, Control, RowReview, SolveError, Strategy,
    advice, review, suspects,
};

/// A codebreaker for one set of rules. It keeps nothing between calls.
///
/// Every method fails with [`SolveError::Move`] or [`SolveError::Response`] if it is given a guess
/// or a response that does not fit the rules.
#[derive(Clone, Debug)]
pub struct Solver {
    rules: Rules,
    budget: Budget,
}

impl Solver {
    /// A solver for games under `rules`.
    pub const fn new(rules: Rules, budget: Budget) -> Self {
        Self { rules, budget }
    }

    /// The codes that can still be the secret after `rows`. There are none if the rows contradict
    /// each other.
    pub fn candidates(&self, rows: &[Row]) -> Result<Candidates, SolveError> {
        Ok(Candidates::new(&Census::new(self.rules, &Clue::from_rows(self.rules, rows)?)))
    }

    /// The best guesses after `rows`: at least one, and at most `how_many`. Whoever always plays
    /// the first is sure to win.
    pub fn advise(
        &self,
        rows: &[Row],
        strategy: Strategy,
        how_many: usize,
    ) -> Result<Advice, SolveError> {
        let clues = Clue::from_rows(self.rules, rows)?;
        advice::advise(self.rules, self.budget, &clues, strategy, how_many)
    }

    /// The indices of rows of which one must be wrong, in order; none if some code fits all rows.
    /// No row of them can be left out: any fewer are consistent.
    pub fn suspects(&self, rows: &[Row]) -> Result<Vec<usize>, SolveError> {
        Ok(suspects::suspects(self.rules, &Clue::from_rows(self.rules, rows)?))
    }

    /// How good each guess of a game was.
    pub fn review(&self, rows: &[Row]) -> Result<Vec<RowReview>, SolveError> {
        review::review(self.rules, self.budget.work, &Clue::from_rows(self.rules, rows)?)
    }

    /// Plays `strategy` against every secret.
    pub fn analyze(
        &self,
        strategy: Strategy,
        constraints: &Constraints,
        control: Control<'_>,
    ) -> Result<Analysis, SolveError> {
        let job = Job::new(self.rules, *constraints, control)?;
        self.budget.run(|| job.built_in(strategy))
    }

    /// Plays a strategy of your own against every secret. It is given the rows so far and the
    /// codes that they leave, in order and at least one, and returns its guess.
    pub fn analyze_with(
        &self,
        strategy: impl Fn(&[Row], &[Move]) -> Move + Sync,
        constraints: &Constraints,
        control: Control<'_>,
    ) -> Result<Analysis, SolveError> {
        let job = Job::new(self.rules, *constraints, control)?;
        self.budget.run(|| job.custom(&strategy))
    }
}
