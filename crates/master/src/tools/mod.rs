//! The commands besides play.

mod analyze;
mod assist;
mod notebook;
mod review;
mod score;
mod solve;

use game_console::Exit;
use mastermind_solver::SolveError;

pub use analyze::analyze;
pub use assist::assist;
pub use review::review;
pub use score::score;
pub use solve::solve;

/// A size past the solver's limits is a fault of the arguments.
fn exit_for(error: SolveError) -> Exit {
    match error {
        SolveError::TooLargeToAnalyze(_) | SolveError::TooLargeForOptimal { .. } => {
            Exit::bad_arguments(error)
        }
        _ => Exit::failure(error),
    }
}
