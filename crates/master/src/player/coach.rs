//! The solver beside the player. It is given the rows, which the player sees, and never the board.

use game_console::{Console, Exit};
use mastermind_core::{Move, Rules};
use mastermind_solver::{Budget, Solver, Strategy};

use crate::player::Session;
use crate::view::{self, exit_for, think};

const GUESSES_IN_A_HINT: usize = 4;

#[derive(Clone, Copy)]
pub enum Question {
    Hint,
    /// About this code, or else about the best guess.
    Why(Option<Move>),
    Review,
}

pub struct Coach {
    solver: Solver,
}

impl Coach {
    pub fn new(rules: Rules) -> Self {
        Self { solver: Solver::new(rules, Budget::default()) }
    }

    /// What to say, unless the user stopped the search.
    pub fn answer(
        &self,
        question: Question,
        session: &Session,
        console: &Console,
    ) -> Result<Option<String>, Exit> {
        let (solver, rows) = (&self.solver, session.board().rows());
        match question {
            Question::Hint => think(console, |control| {
                let advice =
                    solver.advise_under(rows, Strategy::default(), GUESSES_IN_A_HINT, control)?;
                Ok(view::hint(&advice, &session.notation))
            }),
            Question::Why(code) => think(console, |control| {
                let code = match code {
                    Some(code) => code,
                    None => {
                        solver.advise_under(rows, Strategy::default(), 1, control)?.best().guess()
                    }
                };
                Ok(view::why(&solver.explain(rows, code, control)?, session))
            }),
            Question::Review => {
                let reviews = view::watch_review(console, solver, rows)?;
                Ok(reviews.map(|reviews| view::review(session, &reviews)))
            }
        }
    }

    /// What the tutor has against `guess`, if anything.
    pub fn warning(&self, session: &Session, guess: Move) -> Result<Option<String>, Exit> {
        let board = session.board();
        let guesses_left = board.num_rows() - board.rows().len();
        let explanation = self.solver.warn(board.rows(), guess, guesses_left).map_err(exit_for)?;
        Ok(explanation.map(|explanation| view::warning(&explanation, guesses_left, session)))
    }
}
