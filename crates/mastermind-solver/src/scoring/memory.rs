//! How the memory of a search is reckoned and shared out.

use std::num::NonZeroUsize;

use mastermind_core::Rules;

use crate::request::{Budget, MAX_ANALYZE_CODES, SolveError};
use crate::sieve::Guesses;

const MIB: usize = 1 << 20;

/// What an analysis holds for each code of the game: its tree, the tree of an earlier pass, and the
/// copies of the secrets on the way down. This and the next two are measured, with a margin.
const BYTES_PER_CODE: usize = 240;
/// What each thread adds for each code, besides the list of guesses that it is working on.
const BYTES_PER_CODE_AND_THREAD: usize = 120;
/// The stack of a thread, and what the allocator keeps at hand for it.
const BYTES_PER_THREAD: usize = 128 << 10;
/// There is always room for this many lists of all codes. With less, a search spends most of its
/// time on making the same lists again.
const FEWEST_LISTS: usize = 3;
/// One in this many bytes of a budget's memory goes to further lists, and the rest to the table.
const SHARE_OF_LISTS: usize = 4;

impl Budget {
    /// This budget, cut down so that a whole analysis under `rules` takes at most `mib`. It keeps only
    /// as many threads as there is ample room for, and what is left becomes its
    /// [memory](Self::with_memory_mib). No answer depends on either.
    ///
    /// ```
    /// # use mastermind_core::Rules;
    /// # use mastermind_solver::Budget;
    /// assert!(Budget::default().within_mib(64, Rules::new(5, 8)?).is_ok());
    /// assert!(Budget::default().within_mib(64, Rules::new(6, 10)?).is_err());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If there is no room even for one thread, or the game is too large to analyze.
    pub fn within_mib(self, mib: usize, rules: Rules) -> Result<Self, SolveError> {
        let codes = match rules.code_count() {
            codes @ ..=MAX_ANALYZE_CODES => codes as usize,
            codes => return Err(SolveError::TooLargeToAnalyze(codes)),
        };
        let list = Guesses::bytes_for(rules, codes);
        // One more list holds all guesses by their mix.
        let shared = codes * BYTES_PER_CODE + (FEWEST_LISTS + 1) * list;
        let per_thread = codes * BYTES_PER_CODE_AND_THREAD + list + BYTES_PER_THREAD;
        let room = mib.saturating_mul(MIB).saturating_sub(shared);
        if room < per_thread {
            return Err(SolveError::TooLittleMemory {
                needed_mib: (shared + per_thread).div_ceil(MIB),
            });
        }
        // Threads get at most half of the room, since a search that can remember nothing is slow.
        let most_threads = NonZeroUsize::new(room / 2 / per_thread).unwrap_or(NonZeroUsize::MIN);
        let threads = self.threads.min(most_threads);
        let memory_mib = (room - threads.get() * per_thread) / MIB;
        Ok(Self { threads, memory_mib, ..self })
    }

    /// The memory for the [`GuessLists`](super::GuessLists) of a game that can be analyzed.
    pub(crate) fn bytes_for_lists(self, rules: Rules) -> usize {
        let list = Guesses::bytes_for(rules, rules.code_count() as usize);
        FEWEST_LISTS * list + self.memory_mib.saturating_mul(MIB) / SHARE_OF_LISTS
    }

    /// The memory for the transposition table.
    pub(crate) const fn bytes_for_table(self) -> usize {
        self.memory_mib.saturating_mul(MIB) / SHARE_OF_LISTS * (SHARE_OF_LISTS - 1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn less_memory_means_fewer_threads_and_then_a_refusal() {
        let (budget, rules) =
            (Budget::default().with_threads(8.try_into().unwrap()), Rules::new(5, 8).unwrap());
        let within =
            |mib| budget.within_mib(mib, rules).map(|it| (it.threads.get(), it.memory_mib));
        assert_eq!([1024, 64, 16].map(within), [Ok((8, 975)), Ok((5, 29)), Ok((1, 0))]);
        assert_eq!(within(15), Err(SolveError::TooLittleMemory { needed_mib: 16 }));
    }
}
