//! How much a search may use.

use std::num::NonZeroUsize;

/// The most codes that a game may have to be analyzed: 6 pegs in 10 colors, or 10 pegs in 4.
/// The time grows with the square of the number of codes, and at this limit it is many minutes.
pub const MAX_ANALYZE_CODES: u64 = 1 << 20;

/// What a [`Solver`](crate::Solver) may spend. It counts work and never time, so that an answer is
/// the same on every machine.
///
/// ```
/// # use mastermind_core::Rules;
/// # use mastermind_solver::*;
/// let hasty = Solver::new(Rules::new(6, 9)?, Budget::default().with_work(1 << 20));
/// assert!(!hasty.advise(&[], Strategy::Knuth, 1)?.is_exact());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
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
    /// The most threads that are started. More would only get in each other's way.
    pub const MAX_THREADS: usize = 256;

    /// The threads for an analysis and for optimal advice. No answer depends on their number.
    #[must_use]
    pub const fn with_threads(self, threads: NonZeroUsize) -> Self {
        Self { threads, ..self }
    }

    /// The pairs of a guess and a secret that may be compared for one advice, and for each row of
    /// a review. Where an exact answer needs more, it is estimated from a sample. An analysis and
    /// the optimal strategy use every secret, and ignore this.
    #[must_use]
    pub const fn with_work(self, work: u64) -> Self {
        Self { work, ..self }
    }
}
