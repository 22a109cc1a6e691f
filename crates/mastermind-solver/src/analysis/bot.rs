//! Analyzing a strategy that may fail, such as another program.

use std::fmt;

use mastermind_core::{Board, Move, MoveError, Row, Rules};
use thiserror::Error;

use super::constraints::Constraints;
use super::report::Analysis;
use crate::packed::{Clue, Code, Partition};
use crate::request::{Meter, Request, SolveError, Steps};
use crate::tree::Tree;

/// Why [`Solver::analyze_bot`](crate::Solver::analyze_bot) has no answer.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
pub enum BotError<E> {
    /// The bot is to blame.
    #[error("at guess {}, {fault}", rows.len() + 1)]
    Fault {
        /// The rows that it was given.
        rows: Vec<Row>,
        /// What it did.
        fault: Fault<E>,
    },
    /// The analysis was refused or stopped, or a game was longer than its cap.
    #[error(transparent)]
    Solve(#[from] SolveError),
}

/// What a bot did wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault<E> {
    /// It returned this error.
    Failed(E),
    /// Its guess breaks the rules.
    BadGuess(Move, MoveError),
    /// It has not won after as many guesses as the largest board has rows.
    Endless,
}

impl<E: fmt::Display> fmt::Display for Fault<E> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Failed(error) => error.fmt(f),
            Self::BadGuess(guess, why) => write!(f, "{guess} cannot be played: {why}"),
            Self::Endless => write!(f, "the game has not ended"),
        }
    }
}

/// A strategy that is given the rows so far, and may fail.
pub type Bot<'a, E> = &'a mut dyn FnMut(&[Row]) -> Result<Move, E>;

pub fn analyze_bot<E>(
    request: Request,
    bot: Bot<E>,
    constraints: &Constraints,
) -> Result<Analysis, BotError<E>> {
    let secrets = constraints.secrets(request.rules)?;
    let meter = Meter::new(request.control);
    let tree = Examiner { request, constraints, bot }.grow(&[], &secrets, meter.steps())?;
    Ok(Analysis::new(tree, constraints)?)
}

/// Takes a bot through its positions one by one, on the caller's thread.
struct Examiner<'a, E> {
    request: Request<'a>,
    constraints: &'a Constraints,
    bot: Bot<'a, E>,
}

impl<E> Examiner<'_, E> {
    fn grow(
        &mut self,
        clues: &[Clue],
        secrets: &[Code],
        steps: Steps,
    ) -> Result<Tree, BotError<E>> {
        steps.check_stop()?;
        let rows: Vec<_> = clues.iter().map(|clue| clue.to_row()).collect();
        let guess = ask(self.bot, self.request.rules, self.constraints, &rows)?;
        let mut branches = Vec::new();
        for part in Partition::new(self.request.rules, guess, secrets).parts() {
            let clue = Clue::between(guess, part[0]);
            let steps = steps.take(part.len() as u64, secrets.len() as u64);
            branches.push((clue.response(), self.grow(&[clues, &[clue]].concat(), part, steps)?));
        }
        Ok(Tree::new(guess, secrets.len(), branches))
    }
}

/// The bot's guess after `rows`, held to the rules.
pub(super) fn ask<E>(
    bot: Bot<E>,
    rules: Rules,
    constraints: &Constraints,
    rows: &[Row],
) -> Result<Code, BotError<E>> {
    if let Some(guess) = constraints.forced_guess(rows.len()) {
        return Ok(guess);
    }
    let blame = |fault| BotError::Fault { rows: rows.to_vec(), fault };
    if rows.len() == Board::MAX_ROWS {
        return Err(blame(Fault::Endless));
    }
    let guess = bot(rows).map_err(|error| blame(Fault::Failed(error)))?;
    rules.check_guess(rows, guess).map_err(|why| blame(Fault::BadGuess(guess, why)))?;
    Ok(guess.into())
}
