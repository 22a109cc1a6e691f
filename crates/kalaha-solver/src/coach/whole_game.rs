//! Going over a game, move by move.

use kalaha_core::{Game, History};

use super::margins::reconcile;
use super::move_review::{MoveReview, query_for};
use crate::solver::{Limits, Query};
use crate::{Control, Progress, SolveError, Solver};

/// A review spreads this many times its budget evenly over the moves, and has as much again in
/// reserve for moves that need more.
const BUDGETS: u64 = 3;

impl Solver {
    /// Compares each of `moves`, played from `start`, with the best move.
    ///
    /// The margin before each move equals the margin after the move before it, whether proved or
    /// not. The review works back from the end, so that each proof helps the next; if the stop
    /// signal comes, the first moves stay [unexamined](MoveReview::is_examined). No move gets more
    /// work than the budget, and the whole game, however long, no more than about six times that.
    ///
    /// [`Budget::quick`](crate::Budget::quick) allows more work in a game no larger than the usual
    /// one. If such a game has the rules of a [`RuleSet`](kalaha_core::RuleSet), the work has no
    /// limit, and every move is proved. Only then does a quick review use more than one thread, so
    /// it is the same with any number of them.
    ///
    /// ```
    /// use kalaha_core::{Game, Rules};
    /// use kalaha_solver::{Budget, Control, MoveReview, Solver};
    ///
    /// let start = Game::new(4, 3, Rules::default())?;
    /// let review = Solver::new(Budget::quick()).review(&start, &[1, 2], Control::default())?;
    /// assert_eq!((review[0].best(), review[0].best_value()), (2, 6));
    /// assert_eq!(review[0].loss(), 12);
    /// assert_eq!(MoveReview::mistakes(&review)[0], 0);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If a move is not legal, and as for [`solve`](Self::solve).
    pub fn review(
        &mut self,
        start: &Game,
        moves: &[usize],
        control: Control<'_>,
    ) -> Result<Vec<MoveReview>, SolveError> {
        let history = History::replay(start.clone(), moves.iter().copied())?;
        self.engine_for(start)?;
        let Some(last) = moves.len().checked_sub(1) else { return Ok(Vec::new()) };

        let budget = Limits::new(self.budget(), start).review;
        let most = budget.nodes();
        let mut reserve = most.saturating_mul(BUDGETS);
        let ration = reserve / (moves.len() + 1) as u64;
        let mut search = |index: usize, game: &Game, mut query: Query| {
            control.report(Progress::Review { number: index + 1, total: moves.len() });
            query.budget = budget.with_nodes(most.min(ration.saturating_add(reserve)));
            let solution = self.search(game, &query, control)?;
            reserve = reserve.saturating_sub(solution.work.saturating_sub(ration));
            Ok::<_, SolveError>(solution)
        };

        let query = Query { whole_line: false, ..Query::new(history.game(), budget) };
        let end = search(last, history.game(), query)?;
        let games: Vec<_> = history.games().collect();
        let mut solutions = vec![None; moves.len()];
        for (index, &house) in moves.iter().enumerate().rev() {
            let game = &games[index];
            let solution = search(index, game, query_for(game, house, budget))?;
            if control.is_stopped() {
                break;
            }
            solutions[index] = Some(solution);
        }
        Ok(reconcile(&history, &solutions, &end))
    }
}
