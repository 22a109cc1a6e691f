//! The front door: it checks what it is given and hands over.

use mastermind_core::{Move, Row, Rules};

use crate::analysis::Job;
use crate::census::Census;
use crate::code::Clue;
use crate::{
    Advice, Analysis, Budget, Candidates, Constraints, Control, RowReview, SolveError, Strategy,
    advice, optimal, review, suspects,
};

/// A codebreaker for one set of rules. It keeps nothing between calls.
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
    ///
    /// ```
    /// # use mastermind_core::{Row, Rules};
    /// # use mastermind_solver::{Budget, Solver};
    /// let solver = Solver::new(Rules::new(10, 10)?, Budget::default());
    /// let no_red = Row::new("RRRRRRRRRR".parse()?, "0 0".parse()?);
    /// assert_eq!(solver.candidates(&[no_red])?.count(), 9_u64.pow(10));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If a row does not fit the rules.
    pub fn candidates(&self, rows: &[Row]) -> Result<Candidates, SolveError> {
        let clues = Clue::from_rows(self.rules, rows)?;
        Ok(Candidates::new(&Census::new(self.rules).fitting(&clues)))
    }

    /// The best guesses after `rows`: at least one, and at most `how_many`. Whoever always plays
    /// the first is sure to win.
    ///
    /// ```
    /// # use mastermind_core::{Row, Rules};
    /// # use mastermind_solver::*;
    /// # let solver = Solver::new(Rules::default(), Budget::default());
    /// let best = solver.advise(&[], Strategy::Knuth, 1)?.ratings()[0];
    /// assert_eq!((best.guess(), best.worst()), ("RRWW".parse()?, 256));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If a row does not fit the rules, if the rows contradict each other, or if the game is too
    /// large for [`Strategy::Optimal`] and that is asked for.
    pub fn advise(
        &self,
        rows: &[Row],
        strategy: Strategy,
        how_many: usize,
    ) -> Result<Advice, SolveError> {
        self.check_limits(strategy)?;
        let clues = Clue::from_rows(self.rules, rows)?;
        advice::advise(self.rules, self.budget, &clues, strategy, how_many)
    }

    /// The indices of rows of which one must be wrong, in order; none if some code fits all rows.
    /// No row of them can be left out: any fewer are consistent.
    ///
    /// ```
    /// # use mastermind_core::{Row, Rules};
    /// # use mastermind_solver::*;
    /// # let solver = Solver::new(Rules::default(), Budget::default());
    /// let rows = [
    ///     Row::new("RRRR".parse()?, "0 0".parse()?),
    ///     Row::new("GGBB".parse()?, "1 0".parse()?),
    ///     Row::new("RRWW".parse()?, "3 0".parse()?),
    /// ];
    /// assert_eq!(solver.suspects(&rows)?, [0, 2]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If a row does not fit the rules.
    pub fn suspects(&self, rows: &[Row]) -> Result<Vec<usize>, SolveError> {
        Ok(suspects::suspects(self.rules, &Clue::from_rows(self.rules, rows)?))
    }

    /// How good each guess of a game was.
    ///
    /// ```
    /// # use mastermind_core::{Row, Rules};
    /// # use mastermind_solver::*;
    /// # let solver = Solver::new(Rules::default(), Budget::default());
    /// let review = solver.review(&[Row::new("RRRR".parse()?, "0 0".parse()?)])?[0];
    /// assert_eq!((review.before(), review.after()), (1296, 625));
    /// assert_eq!((review.played().worst(), review.best().worst()), (625, 256));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If a row does not fit the rules, or if the rows contradict each other.
    pub fn review(&self, rows: &[Row]) -> Result<Vec<RowReview>, SolveError> {
        review::review(self.rules, self.budget.work, &Clue::from_rows(self.rules, rows)?)
    }

    /// Plays `strategy` against every secret.
    ///
    /// ```
    /// # use mastermind_core::{Row, Rules};
    /// # use mastermind_solver::*;
    /// # let solver = Solver::new(Rules::default(), Budget::default());
    /// let in_five = Constraints::default().with_guesses(5);
    /// let analysis = solver.analyze(Strategy::Optimal, &in_five, Control::default())?;
    /// assert_eq!((analysis.total(), analysis.worst()), (5626, 5));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// At once if the game is too large or the opening does not fit the rules. Later if the cap on
    /// guesses cannot be kept, or if the analysis is stopped.
    pub fn analyze(
        &self,
        strategy: Strategy,
        constraints: &Constraints,
        control: Control<'_>,
    ) -> Result<Analysis, SolveError> {
        self.check_limits(strategy)?;
        let job = Job::new(self.rules, *constraints, control)?;
        self.budget.run(|| job.built_in(strategy))
    }

    /// Plays a strategy of your own against every secret. It is given the rows so far and the
    /// codes that they leave, in order and at least one, and returns its guess.
    ///
    /// ```
    /// # use mastermind_core::{Row, Rules};
    /// # use mastermind_solver::*;
    /// # let solver = Solver::new(Rules::default(), Budget::default());
    /// let analysis = solver.analyze_with(
    ///     |_rows, codes| codes[codes.len() / 2],
    ///     &Constraints::default(),
    ///     Control::default(),
    /// )?;
    /// assert_eq!(analysis.games(), 1296);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// As for [`analyze`](Self::analyze), and if the strategy plays a guess that does not fit the
    /// rules, or has not won when the largest board is full.
    pub fn analyze_with(
        &self,
        strategy: impl Fn(&[Row], &[Move]) -> Move + Sync,
        constraints: &Constraints,
        control: Control<'_>,
    ) -> Result<Analysis, SolveError> {
        let job = Job::new(self.rules, *constraints, control)?;
        self.budget.run(|| job.custom(&strategy))
    }

    fn check_limits(&self, strategy: Strategy) -> Result<(), SolveError> {
        if strategy == Strategy::Optimal { optimal::check_limits(self.rules) } else { Ok(()) }
    }
}
