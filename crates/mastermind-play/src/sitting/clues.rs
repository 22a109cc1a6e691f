//! The clues and the other help that a player has had.

use mastermind_core::{Move, Row, Rules};
use mastermind_solver::{Guide, Notes, Nudge, SolveError, Solver, Step};
use serde::{Deserialize, Serialize};

/// What is stored is when each clue was asked for. The guide follows from that.
#[derive(Default, Deserialize, Serialize)]
pub struct Clues {
    /// Those of the last help.
    rows: Vec<Row>,
    /// How many of them there were at each clue.
    asked_at: Vec<usize>,
    /// The help that was given with just these rows.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    given: Vec<Help>,
    #[serde(skip)]
    guide: Option<Guide>,
}

/// Help that says the same until there is another row.
#[derive(Clone, Copy, Deserialize, PartialEq, Serialize)]
pub enum Help {
    /// The clue that comes when no step is left.
    Plan,
    Notes,
    List,
    Review,
    /// The judgement of this guess, by the hint, `why` or the tutor.
    Verdict(Move),
}

impl Clues {
    /// The next clue, and the reminders that come before it.
    pub fn next(
        &mut self,
        solver: &Solver,
        rows: &[Row],
    ) -> Result<(Vec<Step>, Nudge), SolveError> {
        self.go_to(rows);
        let mut reminders = Vec::new();
        loop {
            let nudge = solver.nudge(rows, self.guide(solver)?)?;
            self.asked_at.push(rows.len());
            match nudge {
                Nudge::Reminder(step) => reminders.push(*step),
                clue => return Ok((reminders, clue)),
            }
        }
    }

    /// Notes that this `help` is given, and tells whether it is news.
    pub fn give(&mut self, help: Help, rows: &[Row]) -> bool {
        self.go_to(rows);
        let is_news = !self.given.contains(&help);
        self.given.extend(is_news.then_some(help));
        is_news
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

    fn go_to(&mut self, rows: &[Row]) {
        if !rows.starts_with(&self.rows) {
            *self = Self::default();
        }
        if rows != self.rows {
            (self.rows, self.given) = (rows.to_vec(), Vec::new());
        }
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
