//! `review`, at the prompt and as a command.

use game_console::{Console, Exit};
use mastermind_solver::{Budget, Solver};

use super::exit_for;
use crate::record::Record;
use crate::view;

pub fn review(record: &Record, console: &mut Console) -> Result<(), Exit> {
    let solver = Solver::new(record.notation.rules, Budget::default());
    let reviews = solver.review(record.board().rows()).map_err(exit_for)?;
    console.say(view::review(record, &reviews))
}
