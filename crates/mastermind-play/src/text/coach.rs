//! The solver beside the player. It is given the rows, which the player sees, and never the secret.

use game_dialogue::{Audience, Detail, Exit, Host, sentence};
use mastermind_core::{History, Move, Notation, Row};
use mastermind_solver::{Budget, RowReview, Solver, Strategy};

use super::narrator::Narrator;
use super::search::{exit_for, think, watch};
use super::{advice, facts, reasons};
use crate::sitting::{Scoresheet, broken_rule};

const GUESSES_IN_A_HINT: usize = 4;

/// Each search gives `None` if the user stops it.
#[derive(Clone, Copy)]
pub struct Coach<'a> {
    pub rows: &'a [Row],
    pub notation: &'a Notation,
    /// The game that the rows belong to, if it is played here.
    pub game: Option<&'a History>,
}

impl<'a> Coach<'a> {
    pub fn of(game: &'a Scoresheet) -> Self {
        let history = game.play().ok().map(|play| &play.history);
        Self { rows: game.rows(), notation: game.notation(), game: history }
    }

    pub fn notes(self) -> Result<String, Exit> {
        Ok(facts::notes(&self.solver().notes(self.rows).map_err(exit_for)?, self.notation))
    }

    pub fn list(self, detail: Detail, host: &dyn Host) -> Result<String, Exit> {
        // A script has no screen to fill.
        let detail = if host.audience() == Audience::Screen { detail } else { Detail::All };
        let left = self.solver().candidates(self.rows).map_err(exit_for)?;
        Ok(advice::list(&left, self.notation, detail))
    }

    pub fn hint(self, host: &dyn Host) -> Result<Option<String>, Exit> {
        let (solver, strategy) = (self.solver(), Strategy::default());
        think(host, |control| {
            let advice = solver.advise_under(self.rows, strategy, GUESSES_IN_A_HINT, control)?;
            Ok(advice::hint(&advice, self.notation))
        })
    }

    /// About this code, or else about the best guess.
    pub fn why(self, code: Option<Move>, host: &dyn Host) -> Result<Option<String>, Exit> {
        let (solver, Self { rows, notation, .. }) = (self.solver(), self);
        think(host, |control| {
            let code = match code {
                Some(code) => code,
                None => solver.advise_under(rows, Strategy::default(), 1, control)?.best().guess(),
            };
            Ok(reasons::why(&solver.explain(rows, code, control)?, self.objection(code), notation))
        })
    }

    pub fn reviews(self, host: &dyn Host) -> Result<Option<Vec<RowReview>>, Exit> {
        let all = self.rows.len();
        let task = |done: u64| format!("Reviewing guess {} of {all}", all.min(done as usize + 1));
        watch(host, task, |control| self.solver().review_under(self.rows, control))
    }

    /// What the tutor has against `guess`, if anything.
    pub fn warning(self, guess: Move) -> Result<Option<String>, Exit> {
        let guesses_left =
            self.game.map_or(usize::MAX, |game| game.board().num_rows() - self.rows.len());
        let explanation = self.solver().warn(self.rows, guess, guesses_left).map_err(exit_for)?;
        Ok(explanation
            .map(|it| reasons::warning(&it, guesses_left, self.objection(guess), self.notation)))
    }

    /// Why `code` cannot be the secret, if it cannot.
    pub fn objection(self, code: Move) -> Option<String> {
        if let Some(index) = self.rows.iter().position(|row| row.guess() == code && !row.is_win()) {
            return Some(format!("It was played in row {}, and did not win.", index + 1));
        }
        if let Err(why) = self.notation.rules().check_secret(code) {
            return Some(sentence(broken_rule(why, self.notation)));
        }
        let broken = self.rows.iter().position(|row| !row.allows(code))?;
        let oversight = self.solver().oversight(self.rows, code).ok().flatten();
        Some(reasons::objection(code, broken, oversight.as_ref(), self.narrator()))
    }

    pub fn narrator(self) -> Narrator<'a> {
        Narrator { rows: self.rows, notation: self.notation }
    }

    pub fn solver(self) -> Solver {
        Solver::new(self.notation.rules(), Budget::default())
    }
}
