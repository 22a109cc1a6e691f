//! Running one job on several threads.

use std::thread;

/// Runs `job` on the calling thread and on `threads - 1` others, and returns the results.
///
/// The job must get done by however many run it, so a thread that cannot be started is left out.
pub(crate) fn run_together<T: Send>(threads: usize, job: impl Fn() -> T + Sync) -> Vec<T> {
    thread::scope(|scope| {
        let helpers: Vec<_> = (1..threads)
            .filter_map(|_| thread::Builder::new().spawn_scoped(scope, &job).ok())
            .collect();
        let mut results = vec![job()];
        for helper in helpers {
            results.push(helper.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
        }
        results
    })
}
