//! `master solve`.

use game_console::{Console, Exit, counted};
use mastermind_core::{Board, Genie, Outcome, Row};
use mastermind_solver::Solver;
use serde::Serialize;

use super::json::{self, PlainRow};
use crate::args::SolveArgs;
use crate::setup::read_argument;
use crate::thinking::{exit_for, stopped, think};
use crate::view;

#[derive(Serialize)]
struct Report {
    strategy: &'static str,
    guesses: usize,
    rows: Vec<Step>,
}

#[derive(Serialize)]
struct Step {
    #[serde(flatten)]
    row: PlainRow,
    after: u64,
    exact: bool,
}

pub fn solve(args: &SolveArgs, console: &mut Console) -> Result<(), Exit> {
    let notation = args.breaker.game.notation()?;
    let (strategy, budget) = args.breaker.plan()?;
    let genie = Genie::new(notation.rules(), read_argument("CODE", &args.code, &notation)?);
    let board = Board::with_rows(genie.map_err(Exit::bad_arguments)?, Board::MAX_ROWS);
    let mut board = board.map_err(Exit::failure)?;
    let solver = Solver::new(notation.rules(), budget);

    let mut rows = Vec::new();
    while board.outcome() != Some(Outcome::Won) {
        let advice =
            think(console, |control| solver.advise_under(board.rows(), strategy, 1, control))?;
        let advice = advice.ok_or_else(stopped)?;
        let (guess, exact) = (advice.best().guess(), advice.is_exact());
        let response = board.do_move(guess).map_err(Exit::failure)?;
        let after = solver.candidates(board.rows()).map_err(exit_for)?.count();
        rows.push(Step { row: PlainRow::of(Row::new(guess, response), &notation), after, exact });
        if !args.json {
            console.say(format_args!(
                "{:>2}. {}  {}  {} left{}",
                rows.len(),
                notation.write(guess),
                view::chits(response, &notation),
                counted(after, "code"),
                if exact { "" } else { " (guess chosen by estimate)" },
            ))?;
        }
    }
    if args.json {
        return json::say(
            &Report { strategy: strategy.name(), guesses: rows.len(), rows },
            console,
        );
    }
    console.say(format_args!("Solved in {}.", counted(rows.len(), "guess")))
}
