//! The clues that a player has had.

use mastermind_core::{Row, Rules};
use mastermind_solver::{Guide, Notes, Nudge, SolveError, Solver};
use serde::{Deserialize, Serialize};

/// What is stored is when each clue was asked for. The guide follows from that.
#[derive(Default, Deserialize, Serialize)]
pub struct Clues {
    /// Those of the last clue.
    rows: Vec<Row>,
    /// How many of them there were at each clue.
    asked_at: Vec<usize>,
    #[serde(skip)]
    guide: Option<Guide>,
}

impl Clues {
    pub fn next(&mut self, solver: &Solver, rows: &[Row]) -> Result<Nudge, SolveError> {
        if !rows.starts_with(&self.rows) {
            *self = Self::default();
        }
        let nudge = solver.nudge(rows, self.guide(solver)?)?;
        self.rows = rows.to_vec();
        self.asked_at.push(rows.len());
        Ok(nudge)
    }

    /// What they have shown so far.
    pub fn notes(
        &mut self,
        solver: &Solver,
        rules: Rules,
        rows: &[Row],
    ) -> Result<Notes, SolveError> {
        Ok(self.guide(solver)?.notes(rules, rows))
    }

    fn guide(&mut self, solver: &Solver) -> Result<&mut Guide, SolveError> {
        if self.guide.is_none() {
            let mut guide = Guide::default();
            for rows in self.asked_at.iter().filter_map(|&count| self.rows.get(..count)) {
                solver.nudge(rows, &mut guide)?;
            }
            self.guide = Some(guide);
        }
        Ok(self.guide.get_or_insert_default())
    }
}
