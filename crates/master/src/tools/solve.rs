//! `master solve`.

use game_console::{Console, Exit, counted};
use mastermind_core::{Board, Genie, Outcome};
use mastermind_solver::{Budget, Solver};

use super::exit_for;
use crate::args::SolveArgs;

pub fn solve(args: &SolveArgs, console: &mut Console) -> Result<(), Exit> {
    let notation = args.breaker.game.notation()?;
    let genie = Genie::new(notation.rules, notation.read_argument("CODE", &args.code)?);
    let board = Board::with_rows(genie.map_err(Exit::bad_arguments)?, Board::MAX_ROWS);
    let mut board = board.map_err(Exit::failure)?;
    let solver = Solver::new(notation.rules, Budget::default());

    while board.outcome() != Some(Outcome::Won) {
        let advice = solver.advise(board.rows(), args.breaker.strategy, 1).map_err(exit_for)?;
        let guess = advice.ratings()[0].guess();
        let response = board.do_move(guess).map_err(Exit::failure)?;
        let left = solver.candidates(board.rows()).map_err(exit_for)?.count();
        console.say(format_args!(
            "{:>2}. {}  {response}  {} left{}",
            board.rows().len(),
            notation.write(guess),
            counted(left, "code"),
            if advice.is_exact() { "" } else { " (guess chosen by estimate)" },
        ))?;
    }
    console.say(format_args!("Solved in {}.", counted(board.rows().len(), "guess")))
}
