//! How much a search may use, and how its caller watches and stops it.

use std::fmt;
use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicBool, Ordering};

use crate::SolveError;

/// What a [`Solver`](crate::Solver) may spend. It counts work and never time, so that an answer is
/// the same on every machine.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Budget {
    pub(crate) threads: NonZeroUsize,
    pub(crate) work: u64,
}

impl Default for Budget {
    /// One thread, and work that takes about a second at most.
    fn default() -> Self {
        Self { threads: NonZeroUsize::MIN, work: 1 << 30 }
    }
}

impl Budget {
    /// Threads past this many would only get in each other's way.
    const MAX_THREADS: usize = 256;

    /// The threads for an analysis and for optimal advice. No answer depends on their number.
    #[must_use]
    pub const fn with_threads(self, threads: NonZeroUsize) -> Self {
        Self { threads, ..self }
    }

    /// The pairs of a guess and a secret that may be compared for one advice, and for each row of a review. Where an exact
    /// answer needs more, it is estimated from a sample. An analysis and the optimal strategy are
    /// always exact, and ignore this.
    #[must_use]
    pub const fn with_work(self, work: u64) -> Self {
        Self { work, ..self }
    }

    /// Runs `job`, and whatever it does in parallel, on this budget's threads.
    pub(crate) fn run<T: Send>(
        self,
        job: impl FnOnce() -> Result<T, SolveError> + Send,
    ) -> Result<T, SolveError> {
        rayon::ThreadPoolBuilder::new()
            .num_threads(self.threads.get().min(Self::MAX_THREADS))
            .build()
            .map_err(|error| SolveError::Threads(error.to_string()))?
            .install(job)
    }
}

/// The caller's hold on a running analysis.
#[derive(Clone, Copy, Default)]
pub struct Control<'a> {
    stop: Option<&'a AtomicBool>,
    progress: Option<&'a (dyn Fn(Progress) + Sync)>,
}

impl<'a> Control<'a> {
    /// Once `stop` is true, the analysis ends with [`SolveError::Stopped`].
    #[must_use]
    pub fn with_stop(self, stop: &'a AtomicBool) -> Self {
        Self { stop: Some(stop), ..self }
    }

    /// `progress` is called as the work goes on, by one of the solver's threads at a time.
    #[must_use]
    pub fn with_progress(self, progress: &'a (dyn Fn(Progress) + Sync)) -> Self {
        Self { progress: Some(progress), ..self }
    }

    pub(crate) fn check_stop(self) -> Result<(), SolveError> {
        match self.stop {
            Some(stop) if stop.load(Ordering::Relaxed) => Err(SolveError::Stopped),
            _ => Ok(()),
        }
    }

    pub(crate) fn report(self, done: u64, total: u64) {
        if let Some(progress) = self.progress {
            progress(Progress { done, total });
        }
    }
}

impl fmt::Debug for Control<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Control").field("stop", &self.stop).finish_non_exhaustive()
    }
}

/// How far an analysis has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Progress {
    done: u64,
    total: u64,
}

impl Progress {
    /// The steps behind. It never falls, and ends at [`total`](Self::total).
    pub const fn done(self) -> u64 {
        self.done
    }

    /// The steps in all. It stays the same throughout an analysis.
    pub const fn total(self) -> u64 {
        self.total
    }
}
