//! Handing over what the search has proved, so that a later one can continue from there.

use std::sync::atomic::Ordering::Relaxed;

use super::node::{FULL_WIDTH, Node};
use super::search::Search;
use crate::request::{Checkpoint, Control, SolveError, Steps};

/// A checkpoint is due each time that so many guesses have been scored: every few minutes.
const GUESSES_PER_CHECKPOINT: u64 = 1 << 36;

impl Search {
    pub fn resume(&self, checkpoint: &Checkpoint) -> Result<(), SolveError> {
        if !checkpoint.suits(self.rules) {
            return Err(SolveError::OtherCheckpoint);
        }
        self.table.learn(&checkpoint.records)
    }

    /// What a checkpoint says of the whole `game` is the result itself. So that bound is not
    /// believed, but proved again from the bounds of the parts.
    pub(super) fn check_resumed(&self, game: &Node, steps: &Steps) -> Result<(), SolveError> {
        if let Some(stored) = self.table.get(self.key(game)).filter(|_| game.width == FULL_WIDTH) {
            game.tighter(stored, self.try_all(game, 0, stored.lower(), &steps.none())?)?;
        }
        Ok(())
    }

    pub fn keep(&self, control: Control) {
        control.keep(|| {
            let records = self.table.costliest(Checkpoint::MOST_RECORDS);
            Checkpoint::new(self.rules, records, control.earlier_revision())
        });
    }

    /// Of all the threads that ask, one hands over the checkpoint, and the others search on.
    pub(super) fn keep_if_due(&self, control: Control) {
        let due = self.nodes().saturating_mul(self.rules.code_count()) / GUESSES_PER_CHECKPOINT;
        if self.checkpoints.load(Relaxed) < due && self.checkpoints.fetch_max(due, Relaxed) < due {
            self.keep(control);
        }
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::AtomicU64;

    use mastermind_core::Rules;

    use super::*;
    use crate::request::{Budget, Request, Threads};

    #[test]
    fn a_checkpoint_is_handed_over_each_time_that_so_much_work_is_done() {
        let (rules, kept) = (Rules::new(5, 8).unwrap(), AtomicU64::new(0));
        let keeper = |_| _ = kept.fetch_add(1, Relaxed);
        let control = Control::default().with_checkpoints(&keeper);
        let request = Request { rules, budget: Budget::default(), control };
        let search = Search::new(request, None, Threads::Current);
        let counts = [0; 5].map(|_| {
            search.nodes.fetch_add(GUESSES_PER_CHECKPOINT / rules.code_count() / 2, Relaxed);
            search.keep_if_due(control);
            kept.load(Relaxed)
        });
        assert_eq!(counts, [0, 1, 1, 2, 2]);
    }
}
