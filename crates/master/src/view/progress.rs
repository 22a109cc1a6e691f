//! Waiting for the solver: progress on the screen, and Ctrl-C to stop it.

use game_console::{Console, Exit};
use mastermind_core::Row;
use mastermind_solver::{Control, Progress, RowReview, SolveError, Solver};

/// The answer of `search`, or `None` if the user stopped it.
pub fn think<T>(
    console: &Console,
    search: impl FnOnce(Control) -> Result<T, SolveError>,
) -> Result<Option<T>, Exit> {
    watch(console, |_| "Thinking".into(), search)
}

/// The review of `rows`, or `None` if the user stopped it.
pub fn watch_review(
    console: &Console,
    solver: &Solver,
    rows: &[Row],
) -> Result<Option<Vec<RowReview>>, Exit> {
    let task = |done: u64| {
        format!("Reviewing guess {} of {}", rows.len().min(done as usize + 1), rows.len())
    };
    watch(console, task, |control| solver.review_under(rows, control))
}

pub fn exit_for(error: SolveError) -> Exit {
    match error {
        SolveError::TooLargeForOptimal { .. } | SolveError::TooManyPegsForOptimal { .. } => {
            Exit::BadArguments(format!(
                "{error}\nWith --width 10 it takes larger games, but proves nothing."
            ))
        }
        _ if error.is_bad_request() => Exit::bad_arguments(error),
        _ => Exit::failure(error),
    }
}

/// For a command that has no prompt to return to.
pub fn stopped() -> Exit {
    exit_for(SolveError::Stopped)
}

/// `task` says what is going on once so many steps are done.
fn watch<T>(
    console: &Console,
    task: impl Fn(u64) -> String + Sync,
    search: impl FnOnce(Control) -> Result<T, SolveError>,
) -> Result<Option<T>, Exit> {
    let stop = console.stop_signal(None)?;
    let bar = console.progress_bar_for(task(0));
    let show = |at: Progress| bar.show_part(&task(at.done()), at.done(), at.total());
    match search(Control::default().with_stop(stop.flag()).with_progress(&show)) {
        Err(SolveError::Stopped) => Ok(None),
        answer => answer.map(Some).map_err(exit_for),
    }
}
