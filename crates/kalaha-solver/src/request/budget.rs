//! What a caller is willing to spend.

use std::num::NonZeroUsize;
use std::time::Duration;

/// The work, memory and threads that a search may use.
///
/// A budget counts work and never time, so the same budget gives the same answer on every machine.
///
/// ```
/// use kalaha_solver::Budget;
///
/// let budget = Budget::default().with_nodes(1_000_000).with_memory_mib(64);
/// assert_ne!(budget, Budget::quick());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Budget {
    work: Work,
    memory_mib: usize,
    threads: NonZeroUsize,
    favors_estimates: bool,
    expected_stop: Option<Duration>,
}

/// How the work is limited. The solver turns this into numbers once it knows the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Work {
    /// The same number of nodes for every game.
    Nodes(u64),
    /// As much as suits a person who waits for the answer, which depends on the game.
    Quick,
}

impl Budget {
    /// The least memory that a search can work in, in MiB.
    pub const MIN_MEMORY_MIB: usize = 16;

    /// The memory of the default budget, in MiB.
    pub const DEFAULT_MEMORY_MIB: usize = 1024;

    /// The most threads that are ever used.
    pub const MAX_THREADS: usize = 256;

    /// The usual work of [`Self::quick`].
    pub(crate) const QUICK_NODES: u64 = 4_500_000;

    /// Memory that is left to the rest of the process: its code, stacks and small buffers.
    const RESERVED_MIB: usize = 10;

    /// Each thread needs a stack, so a budget allows at most one thread for so many MiB.
    const MIB_PER_THREAD: usize = 4;

    /// Less work than this is not worth starting threads for.
    const TICKS_WORTH_THREADS: u64 = 1 << 15;

    /// Work for a hint or a move: a second or two on a modest core, whatever the board.
    ///
    /// In a game no larger than the usual one, six houses of four seeds, it allows some seconds
    /// more to prove the value and the best move. Once those are proved, the other houses get
    /// little work, so a solver that has seen the line before answers at once.
    #[must_use]
    pub fn quick() -> Self {
        Self { work: Work::Quick, ..Self::default() }
    }

    /// Limits the work to that of searching so many positions of the usual game.
    ///
    /// Work that costs more, such as a position on a large board, a relay or the building of
    /// tables, counts as more positions. This limit replaces any earlier one, also that of
    /// [`quick`](Self::quick) with its extra work for a proof.
    #[must_use]
    pub fn with_nodes(self, nodes: u64) -> Self {
        Self { work: Work::Nodes(nodes), ..self }
    }

    /// Limits the memory, endgame tables included. It is taken only as the search comes to need it.
    #[must_use]
    pub fn with_memory_mib(self, memory_mib: usize) -> Self {
        Self { memory_mib, ..self }
    }

    /// Divides the work among so many threads, as far as [`threads`](Self::threads) allows.
    #[must_use]
    pub fn with_threads(self, threads: NonZeroUsize) -> Self {
        Self { threads, ..self }
    }

    /// Keeps a good estimate ready all along, for a search that is likely to be stopped. A proof
    /// then takes up to a fifth longer.
    #[must_use]
    pub fn favoring_estimates(self) -> Self {
        Self { favors_estimates: true, ..self }
    }

    /// As [`favoring_estimates`](Self::favoring_estimates), and also tells the solver when the stop
    /// signal will come, so that it wastes little on a proof that would not be done by then. The
    /// caller must still give the signal.
    #[must_use]
    pub fn expecting_stop_after(self, time: Duration) -> Self {
        Self { expected_stop: Some(time), ..self.favoring_estimates() }
    }

    /// The threads that will be used: those asked for, but at most [`MAX_THREADS`](Self::MAX_THREADS)
    /// and one for each 4 MiB of memory.
    ///
    /// ```
    /// use kalaha_solver::Budget;
    ///
    /// let budget = Budget::default().with_threads(200.try_into()?);
    /// assert_eq!(budget.threads(), 200);
    /// assert_eq!(budget.with_memory_mib(64).threads(), 16);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn threads(self) -> usize {
        let affordable = (self.memory_mib / Self::MIB_PER_THREAD).clamp(1, Self::MAX_THREADS);
        self.threads.get().min(affordable)
    }

    /// The threads for a piece of work of about so many ticks.
    pub(crate) fn threads_for(self, ticks: u64) -> usize {
        if ticks < Self::TICKS_WORTH_THREADS { 1 } else { self.threads() }
    }

    pub(crate) fn favors_estimates(self) -> bool {
        self.favors_estimates
    }

    pub(crate) fn expected_stop(self) -> Option<Duration> {
        self.expected_stop
    }

    pub(crate) fn work(self) -> Work {
        self.work
    }

    /// The nodes that it allows, leaving aside that a quick budget may stretch.
    pub(crate) fn nodes(self) -> u64 {
        match self.work {
            Work::Nodes(nodes) => nodes,
            Work::Quick => Self::QUICK_NODES,
        }
    }

    pub(crate) fn memory_mib(self) -> usize {
        self.memory_mib
    }

    /// The bytes that tables may take together.
    pub(crate) fn usable_bytes(self) -> u64 {
        (self.memory_mib.saturating_sub(Self::RESERVED_MIB) as u64).saturating_mul(1 << 20)
    }

    /// The smallest memory limit that leaves so many usable bytes.
    pub(crate) fn mib_for(bytes: u64) -> u64 {
        bytes.div_ceil(1 << 20) + Self::RESERVED_MIB as u64
    }
}

impl Default for Budget {
    /// No limit on work, 1024 MiB and one thread.
    fn default() -> Self {
        Self {
            work: Work::Nodes(u64::MAX),
            memory_mib: Self::DEFAULT_MEMORY_MIB,
            threads: NonZeroUsize::MIN,
            favors_estimates: false,
            expected_stop: None,
        }
    }
}
