//! How a proof shares its work with the estimate that must be ready if the proof is stopped.

use kalaha_core::Game;

use crate::Budget;
use crate::packed::{Ranking, seeds_in_play};
use crate::request::TICKS_PER_NODE;

/// A proof is *hopeless* if it may take less than one part in so many of the work that it is
/// expected to need. It then gets only that same part of the work, and the estimate gets the rest.
const HOPELESS: u64 = 16;

/// Where estimates are favored, they get half of the work until they have had this much.
const GOOD_ESTIMATE_TICKS: u64 = 1 << 21;

/// What a thread does in a second, roughly, on a modest core.
const TICKS_PER_SECOND: f64 = 16e6;

/// Even a hopeless proof gets this much at first, since it may find its answers in the tables.
const FIRST_TRY_TICKS: u64 = 1 << 15;

/// One lookahead for the move order takes at most this part of the work, and at most so many ticks.
const LOOKAHEAD_PART: u64 = 256;
const LONGEST_LOOKAHEAD_TICKS: u64 = 1 << 24;

/// The division of the work in one search.
#[derive(Clone, Copy, Debug)]
pub(super) struct Effort {
    /// The ticks that the proof of the value may take.
    limit: u64,
    is_unlimited: bool,
    favors_estimates: bool,
    /// A rough guess at the work that there is time for, if the budget tells the time.
    in_time: Option<u64>,
    /// A rough guess at what the proof will take.
    expected: u64,
}

impl Effort {
    pub fn new(budget: Budget, limit: u64, game: &Game) -> Self {
        let seeds = seeds_in_play(game);
        let positions = Ranking::positions_up_to(game.num_houses(), seeds);
        // The first term matches the proofs on six houses. The second lowers it for many houses
        // with few seeds, which are easier than their number of positions suggests.
        let nodes = (positions / 100_000).min(2u64.saturating_pow(seeds as u32 / 2));
        // A relay game is often settled within a few turns.
        let nodes = if game.rules().sowing().relays() { nodes / 8 } else { nodes };
        Self {
            limit,
            is_unlimited: budget.nodes().saturating_mul(TICKS_PER_NODE) == u64::MAX,
            favors_estimates: budget.favors_estimates(),
            in_time: budget.expected_stop().map(|time| {
                (time.as_secs_f64() * TICKS_PER_SECOND * budget.threads() as f64) as u64
            }),
            expected: nodes * TICKS_PER_NODE,
        }
    }

    /// The most ticks for one lookahead. It must be short, because the estimate makes no progress
    /// meanwhile.
    pub fn for_lookahead(self) -> u64 {
        let unknown = if self.favors_estimates { GOOD_ESTIMATE_TICKS } else { u64::MAX };
        (self.in_time.unwrap_or(unknown).min(self.limit) / LOOKAHEAD_PART)
            .min(LONGEST_LOOKAHEAD_TICKS)
    }

    /// Whether the estimate has had less than its part of the work that was `spent`.
    pub fn estimate_is_due(self, on_estimate: u64, spent: u64) -> bool {
        let due = if self.is_hopeless(spent) {
            (spent - on_estimate).saturating_sub(FIRST_TRY_TICKS) * (HOPELESS - 1)
        } else if self.favors_estimates {
            (spent / 8).max((spent / 2).min(GOOD_ESTIMATE_TICKS))
        } else {
            spent / 128
        };
        on_estimate < due
    }

    fn is_hopeless(self, spent: u64) -> bool {
        match self.in_time {
            Some(in_time) => in_time.min(self.limit) < self.expected,
            // The stop signal will come at an unknown time, so the work done so far is the best
            // guess at the work that there is still time for.
            None if self.favors_estimates && self.is_unlimited => spent < self.expected / HOPELESS,
            None => self.limit < self.expected / HOPELESS,
        }
    }
}
