//! Sharing work among threads. A budget of one thread starts none, so that the solver also runs on
//! wasm32, where none can be started.

use rayon::ThreadPoolBuilder;
use rayon::prelude::*;

use super::budget::Budget;
use super::error::SolveError;

/// The threads that a piece of work may use.
#[derive(Clone, Copy)]
pub enum Threads {
    Current,
    Pool,
}

impl Threads {
    /// Runs `work` with the threads of `budget`, or on the current one if they cannot be started.
    pub fn run<T: Send>(
        budget: Budget,
        work: impl FnOnce(Self) -> Result<T, SolveError> + Send,
    ) -> Result<T, SolveError> {
        let count = budget.threads.get().min(Budget::MAX_THREADS);
        match (count > 1).then(|| ThreadPoolBuilder::new().num_threads(count).build()) {
            Some(Ok(pool)) => pool.install(|| work(Self::Pool)),
            Some(Err(_)) | None => work(Self::Current),
        }
    }

    /// These threads for work that is large enough to repay them, and otherwise the current one.
    pub const fn only_if(self, is_large: bool) -> Self {
        if is_large { self } else { Self::Current }
    }

    /// Starts `work` on the `items` in order, until one fails.
    pub fn try_for_each<T: Send>(
        self,
        mut items: impl Iterator<Item = T> + Send,
        work: impl Fn(T) -> Result<(), SolveError> + Send + Sync,
    ) -> Result<(), SolveError> {
        match self {
            Self::Current => items.try_for_each(work),
            Self::Pool => items.par_bridge().try_for_each(work),
        }
    }

    /// The results of `work` in the order of the `items`, or the first error in that order.
    pub fn try_map<T: Sync, U: Send>(
        self,
        items: &[T],
        work: impl Fn(&T) -> Result<U, SolveError> + Send + Sync,
    ) -> Result<Vec<U>, SolveError> {
        match self {
            Self::Current => items.iter().map(work).collect(),
            Self::Pool => {
                let results: Vec<_> = items.par_iter().with_max_len(1).map(work).collect();
                results.into_iter().collect()
            }
        }
    }
}
