//! Running work on several threads, or on the caller's own where there are none to be had.

use rayon::{ThreadPool, ThreadPoolBuilder};

use crate::system::memory;

const STACK_BYTES: usize = 1 << 20;

/// So many new threads, unless the system cannot start them.
pub(crate) fn pool(threads: usize) -> Option<ThreadPool> {
    // A thread that gets its stack and then finds no memory at all would abort the process.
    memory::check_available((threads * STACK_BYTES) as u64).ok()?;
    ThreadPoolBuilder::new().num_threads(threads).stack_size(STACK_BYTES).build().ok()
}

/// Runs `work` once on each of so many threads, and returns the results.
///
/// `work` must finish the job however many threads run it, since the calling thread runs it alone
/// if no others can be started.
pub(crate) fn run_together<T: Send>(threads: usize, work: impl Fn() -> T + Sync) -> Vec<T> {
    match (threads > 1).then(|| pool(threads)).flatten() {
        Some(pool) => pool.broadcast(|_| work()),
        None => vec![work()],
    }
}
