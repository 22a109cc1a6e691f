//! The commands besides play.

mod analyze;
mod assist;
mod notebook;
mod solve;

use game_console::{Console, Exit};
use mastermind_core::Genie;
use mastermind_solver::{Budget, SolveError, Solver};

pub use analyze::analyze;
pub use assist::assist;
pub use solve::solve;

use crate::args::ScoreArgs;
use crate::play::Record;
use crate::view;

pub fn score(args: &ScoreArgs, console: &mut Console) -> Result<(), Exit> {
    let notation = args.game.notation()?;
    let secret = notation.read_argument("SECRET", &args.secret)?;
    let guess = notation.read_argument("GUESS", &args.guess)?;
    let response = Genie::new(notation.rules, secret).and_then(|genie| genie.evaluate(guess));
    console.say(response.map_err(Exit::bad_arguments)?)
}

pub fn review(record: &Record, console: &mut Console) -> Result<(), Exit> {
    let solver = Solver::new(record.notation.rules, Budget::default());
    let reviews = solver.review(record.board().rows()).map_err(exit_for)?;
    console.say(view::review(record, &reviews))
}

/// A size past the solver's limits is a fault of the arguments.
fn exit_for(error: SolveError) -> Exit {
    match error {
        SolveError::TooLargeToAnalyze(_) | SolveError::TooLargeForOptimal { .. } => {
            Exit::bad_arguments(error)
        }
        _ => Exit::failure(error),
    }
}
