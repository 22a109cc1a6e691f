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
/// let hasty = Solver::new(Rules::new(6, 9)?, Budget::default().with_nodes(1 << 20));
/// assert!(!hasty.advise(&[], Strategy::Knuth, 1)?.is_exact());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Budget {
    pub(crate) threads: NonZeroUsize,
    pub(crate) work: u64,
    pub(crate) width: Option<NonZeroUsize>,
    pub(crate) memory_mib: usize,
}

impl Default for Budget {
    /// One thread, and work that takes about a second at most.
    fn default() -> Self {
        Self {
            threads: NonZeroUsize::MIN,
            work: 1 << 30,
            width: None,
            memory_mib: Self::DEFAULT_MEMORY_MIB,
        }
    }
}

impl Budget {
    /// The most threads that are started. More would only get in each other's way.
    pub const MAX_THREADS: usize = 256;

    /// The memory for what a search remembers, unless it is told otherwise.
    pub const DEFAULT_MEMORY_MIB: usize = 1024;

    /// The threads for an analysis and for optimal advice. No answer depends on their number.
    #[must_use]
    pub const fn with_threads(self, threads: NonZeroUsize) -> Self {
        Self { threads, ..self }
    }

    /// Limits the work for one piece of advice, and for each row of a review. A node is here one
    /// comparison of a guess with a secret, which is a far smaller unit than that of
    /// [`Analysis::nodes`](crate::Analysis::nodes).
    ///
    /// Where an exact answer needs more, it is estimated from a sample. An analysis and the optimal
    /// strategy use every secret, and ignore this limit.
    #[must_use]
    pub const fn with_nodes(self, nodes: u64) -> Self {
        Self { work: nodes, ..self }
    }

    /// Makes [`Optimal`](crate::Strategy::Optimal) try only the `width` most promising guesses in
    /// each position, and fewer where hundreds of codes are left. Its result is then not proved to
    /// be the best, but it accepts any game of up to [`MAX_ANALYZE_CODES`] codes. A greater width
    /// never gives a greater total.
    ///
    /// ```
    /// # use mastermind_core::Rules;
    /// # use mastermind_solver::*;
    /// let solver = Solver::new(Rules::default(), Budget::default().with_width(3.try_into()?));
    /// let good = solver.analyze(Strategy::Optimal, &Constraints::default(), Control::default())?;
    /// assert!(good.total() < 5650 && !good.is_proved());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub const fn with_width(self, width: NonZeroUsize) -> Self {
        Self { width: Some(width), ..self }
    }

    /// Limits what a search remembers in order to save time: lists of guesses, and the
    /// transposition table of [`Optimal`](crate::Strategy::Optimal). Both grow only as they are
    /// needed. A low limit costs time, and changes no answer.
    ///
    /// An analysis needs memory besides. To limit all of it, use [`within_mib`](Self::within_mib).
    #[must_use]
    pub const fn with_memory_mib(self, memory_mib: usize) -> Self {
        Self { memory_mib, ..self }
    }
}
