//! How the work of a budget is divided between proofs and estimates. All amounts are in ticks.

use crate::Budget;
use crate::meter::TICKS_PER_NODE;

/// The division for one request.
#[derive(Clone, Copy, Debug)]
pub(super) struct Effort {
    ticks: u64,
    /// While a proof is sought, one part in so many of the work keeps an estimate ready.
    work_per_estimate: u64,
}

impl Effort {
    pub fn new(budget: Budget) -> Self {
        Self {
            ticks: budget.nodes().saturating_mul(TICKS_PER_NODE),
            work_per_estimate: if budget.favors_estimates() { 8 } else { 128 },
        }
    }

    pub fn in_all(self) -> u64 {
        self.ticks
    }

    /// Should the proofs fail, some work must be left for a good estimate.
    pub fn for_proofs(self) -> u64 {
        self.ticks - self.ticks / 8
    }

    /// Whether the estimate has had less than its part of the work that was `spent`.
    pub fn estimate_is_due(self, on_estimate: u64, spent: u64) -> bool {
        on_estimate < spent / self.work_per_estimate
    }
}
