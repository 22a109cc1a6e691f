//! One code, cracked row by row.

use game_dialogue::{Exit, Host, counted};
use mastermind_core::{Move, Notation, Row};
use mastermind_solver::{SolveError, Solver, Strategy};
use serde_json::{Value, json};

use crate::text::puzzle::row_json;
use crate::text::search::{exit_for, think};
use crate::text::terms::chits;

/// What `master solve` shows.
pub struct Demonstration<'a> {
    solver: &'a Solver,
    notation: &'a Notation,
    rows: Vec<Row>,
    reports: Vec<Value>,
}

impl<'a> Demonstration<'a> {
    /// One with no row yet.
    pub fn new(solver: &'a Solver, notation: &'a Notation) -> Self {
        Self { solver, notation, rows: Vec::new(), reports: Vec::new() }
    }

    /// Whether the last row has won.
    pub fn is_solved(&self) -> bool {
        self.rows.last().is_some_and(|row| row.is_win())
    }

    /// The guess that `strategy` plays next, and whether that choice is exact.
    ///
    /// # Errors
    /// If the search fails or is stopped.
    pub fn next_guess(&self, strategy: Strategy, host: &dyn Host) -> Result<(Move, bool), Exit> {
        let advice = think(host, |it| self.solver.advise_under(&self.rows, strategy, 1, it))?;
        let advice = advice.ok_or_else(|| exit_for(SolveError::Stopped))?;
        Ok((advice.best().guess(), advice.is_exact()))
    }

    /// Adds a row, and gives its line. Of a bot's guess it is not known whether it was `exact`.
    ///
    /// # Errors
    /// If the row breaks the rules.
    pub fn add(&mut self, row: Row, exact: Option<bool>) -> Result<String, Exit> {
        self.rows.push(row);
        let after = self.solver.candidates(&self.rows).map_err(exit_for)?.count();
        self.reports.push(row_json(row, self.notation, json!({ "after": after, "exact": exact })));
        Ok(format!(
            "{:>2}. {}  {}  {} left{}",
            self.rows.len(),
            self.notation.write(row.guess()),
            chits(row.response(), self.notation),
            counted(after, "code"),
            if exact == Some(false) { " (guess chosen by estimate)" } else { "" },
        ))
    }

    /// The last line.
    pub fn ending(&self) -> String {
        format!("Solved in {}.", counted(self.rows.len(), "guess"))
    }

    /// The whole game, as played by `strategy` or else by a bot.
    pub fn json(&self, strategy: Option<Strategy>) -> Value {
        let (name, guesses) = (super::name(strategy), self.rows.len());
        json!({ "strategy": name, "guesses": guesses, "rows": self.reports })
    }
}
