//! Waiting for the solver: progress on the screen, and Ctrl-C to stop it.

use game_dialogue::{Exit, Host};
use mastermind_solver::{Control, Progress, SolveError};

/// The answer of `search`, or `None` if the user stopped it.
pub fn think<T>(
    host: &dyn Host,
    search: impl FnOnce(Control) -> Result<T, SolveError>,
) -> Result<Option<T>, Exit> {
    watch(host, |_| "Thinking".into(), search)
}

/// How a command ends at this error of the solver's.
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

/// `task` says what is going on once so many steps are done.
pub fn watch<T>(
    host: &dyn Host,
    task: impl Fn(u64) -> String + Sync,
    search: impl FnOnce(Control) -> Result<T, SolveError>,
) -> Result<Option<T>, Exit> {
    let watch = host.watch(None)?;
    watch.show(task(0));
    let show = |at: Progress| watch.show_part(&task(at.done()), at.done(), at.total());
    match search(Control::default().with_stop(watch.stop()).with_progress(&show)) {
        Err(SolveError::Stopped) => Ok(None),
        answer => answer.map(Some).map_err(exit_for),
    }
}
