//! How a caller watches a search and stops it.

use std::fmt;
use std::sync::atomic::{AtomicBool, Ordering};

use super::checkpoint::Checkpoint;
use super::error::SolveError;

/// A stop signal, a progress callback and checkpoints for a running search. All are optional.
///
/// ```
/// # use std::sync::atomic::AtomicBool;
/// # use mastermind_core::Rules;
/// # use mastermind_solver::*;
/// # let solver = Solver::new(Rules::default(), Budget::default());
/// let stop = AtomicBool::new(true);
/// let show = |progress: Progress| eprintln!("{} of {}", progress.done(), progress.total());
/// let control = Control::default().with_stop(&stop).with_progress(&show);
/// assert_eq!(solver.advise_under(&[], Strategy::Knuth, 1, control), Err(SolveError::Stopped));
/// ```
#[derive(Clone, Copy, Default)]
pub struct Control<'a> {
    stop: Option<&'a AtomicBool>,
    progress: Option<&'a (dyn Fn(Progress) + Sync)>,
    pub(crate) keeps_best: bool,
    keeper: Option<&'a (dyn Fn(Checkpoint) + Sync)>,
    pub(crate) earlier: Option<&'a Checkpoint>,
}

impl<'a> Control<'a> {
    /// Once `stop` is true, the search ends with [`SolveError::Stopped`].
    #[must_use]
    pub fn with_stop(self, stop: &'a AtomicBool) -> Self {
        Self { stop: Some(stop), ..self }
    }

    /// `progress` is called as the work goes on, by one of the solver's threads at a time.
    #[must_use]
    pub fn with_progress(self, progress: &'a (dyn Fn(Progress) + Sync)) -> Self {
        Self { progress: Some(progress), ..self }
    }

    /// Makes an analysis of [`Optimal`](crate::Strategy::Optimal) return the best strategy that it
    /// has completed, unproved, when it is stopped. It then fails only if it has completed none.
    #[must_use]
    pub const fn keeping_best(self) -> Self {
        Self { keeps_best: true, ..self }
    }

    /// Makes an analysis of [`Optimal`](crate::Strategy::Optimal) hand `keeper` a [`Checkpoint`]
    /// every few minutes, and once more when it ends or is stopped, unless bounds have turned out to
    /// be false.
    #[must_use]
    pub fn with_checkpoints(self, keeper: &'a (dyn Fn(Checkpoint) + Sync)) -> Self {
        Self { keeper: Some(keeper), ..self }
    }

    /// Makes an analysis of [`Optimal`](crate::Strategy::Optimal) start from what `checkpoint`
    /// holds. That saves time, and changes no answer, as long as the checkpoint is true. If it
    /// turns out not to be, the analysis ends with [`SolveError::FalseCheckpoint`].
    #[must_use]
    pub const fn resuming(self, checkpoint: &'a Checkpoint) -> Self {
        Self { earlier: Some(checkpoint), ..self }
    }

    pub(crate) const fn has_checkpoints(self) -> bool {
        self.keeper.is_some() || self.earlier.is_some()
    }

    /// The revision of the checkpoint that the search rests on, if there is one that holds anything.
    pub(crate) fn earlier_revision(self) -> Option<u16> {
        self.earlier.filter(|earlier| !earlier.records.is_empty()).map(Checkpoint::revision)
    }

    pub(crate) fn keep(self, checkpoint: impl FnOnce() -> Checkpoint) {
        if let Some(keeper) = self.keeper {
            keeper(checkpoint());
        }
    }

    /// The same stop signal, for work whose progress is not reported.
    pub(crate) const fn silent(self) -> Self {
        Self { progress: None, ..self }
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

/// How far a search has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Progress {
    done: u64,
    total: u64,
}

impl Progress {
    /// The steps that are done. This never falls, and ends at [`total`](Self::total).
    pub const fn done(self) -> u64 {
        self.done
    }

    /// The steps in all. It stays the same throughout a search.
    pub const fn total(self) -> u64 {
        self.total
    }
}
