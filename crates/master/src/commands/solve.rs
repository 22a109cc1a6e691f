//! `master solve`.

use game_console::{Console, Exit, counted};
use mastermind_core::{Board, Genie, Outcome, Row};
use mastermind_solver::Solver;
use serde_json::json;

use crate::args::{BreakerArgs, read_argument};
use crate::view::{self, exit_for, stopped, think};

#[derive(Debug, clap::Args)]
pub struct SolveArgs {
    /// The code to crack
    pub code: String,
    /// Print one JSON object
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub breaker: BreakerArgs,
}

pub fn run(args: &SolveArgs, console: &mut Console) -> Result<(), Exit> {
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
        let figures = json!({ "after": after, "exact": exact });
        rows.push(view::json::row(Row::new(guess, response), &notation, figures));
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
        return console.say_json(
            &json!({ "strategy": strategy.name(), "guesses": rows.len(), "rows": rows }),
        );
    }
    console.say(format_args!("Solved in {}.", counted(rows.len(), "guess")))
}
