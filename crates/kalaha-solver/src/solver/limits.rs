//! Turns a budget into plain limits for one game. No other part of the solver needs to know whether
//! the budget was a number of nodes or [`Budget::quick`].
//!
//! A search has three stages: it proves the value and its line, then it proves the other houses,
//! and last it estimates whatever is still open. Each stage has a limit of its own, in ticks.

use std::num::NonZeroUsize;

use kalaha_core::{Game, RuleSet};

use crate::Budget;
use crate::packed::{Ranking, seeds_in_play};
use crate::request::{TICKS_PER_NODE, Work};

/// A quick budget can hope to prove a game that has no more seeds and positions than this.
const SEEDS_WITHIN_REACH: usize = 48;
const POSITIONS_WITHIN_REACH: u64 = 1 << 41;

/// So many quick budgets prove every house of the usual game, with room to spare.
const PONDERING_STRETCH: u64 = 32;

/// What a search may spend on one game.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Limits {
    /// The ticks for proving the value and its line.
    pub value: u64,
    /// For proving the other houses.
    pub houses: Limit,
    /// For the estimates, if the value was proved.
    pub estimates_after_proof: Limit,
    /// For the estimates, if the value was not proved.
    pub estimates_without_proof: Limit,
    /// Whether somebody waits for each answer, so that no search should pause for long to enlarge
    /// the tables.
    pub is_interactive: bool,
    /// The budget for each move when the game is reviewed.
    pub review: Budget,
}

impl Limits {
    pub fn new(budget: Budget, game: &Game) -> Self {
        let ticks = budget.nodes().saturating_mul(TICKS_PER_NODE);
        // Should the proofs fail, some work must be left for a good estimate.
        let for_proofs = ticks - ticks / 8;
        let fixed = Self {
            value: for_proofs,
            houses: Limit::Total(for_proofs),
            estimates_after_proof: Limit::Total(ticks),
            estimates_without_proof: Limit::Total(ticks),
            is_interactive: budget.favors_estimates(),
            review: budget,
        };
        if budget.work() != Work::Quick {
            return fixed;
        }

        // Threads could change an estimate, so a review that is limited uses only one.
        let limited_review = |nodes| budget.with_nodes(nodes).with_threads(NonZeroUsize::MIN);
        // A value that was proved at once should not be held up by the other houses.
        let quick = Self {
            houses: Limit::InProportion { total: for_proofs, further: ticks / 8 },
            estimates_after_proof: Limit::Further(ticks / 32),
            is_interactive: true,
            review: limited_review(budget.nodes()),
            ..fixed
        };
        let Some(factor) = stretch(game) else { return quick };
        Self {
            value: ticks * factor,
            estimates_without_proof: Limit::Further(ticks / 8),
            // Under the named rule sets, every move of so small a game can be proved in good time.
            review: match RuleSet::of(game.rules()) {
                Some(_) => budget.with_nodes(u64::MAX),
                None => limited_review(budget.nodes() * factor),
            },
            ..quick
        }
    }
}

/// The work that is worth doing unasked, while a person thinks about `game`.
pub(crate) fn pondering_nodes(game: &Game) -> u64 {
    let positions = Ranking::positions_up_to(game.num_houses(), seeds_in_play(game));
    Budget::QUICK_NODES * if positions <= POSITIONS_WITHIN_REACH { PONDERING_STRETCH } else { 1 }
}

/// The factor by which a quick budget grows in order to prove the value, or `None` if a proof of
/// this game is out of its reach.
fn stretch(game: &Game) -> Option<u64> {
    // Seeds in the stores count too, or a large game would begin to take longer halfway through.
    let (seeds, rules) = (usize::from(game.num_seeds()), game.rules());
    let positions = Ranking::positions_up_to(game.num_houses(), seeds);
    if seeds > SEEDS_WITHIN_REACH || positions > POSITIONS_WITHIN_REACH {
        return None;
    }
    match (rules.sowing().relays(), rules.capture().is_due(1)) {
        // A relay game is either proved soon or is far too hard, so much more work would not help.
        (true, _) => Some(2),
        (false, true) => Some(8),
        // With neither relays nor captures, the seeds leave the board too slowly for a proof.
        (false, false) => None,
    }
}

/// When a later stage of a search ends.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Limit {
    /// When the whole search has taken so many ticks.
    Total(u64),
    /// When the stage itself has taken so many ticks.
    Further(u64),
    /// When the whole search has taken four times what it had taken before the stage, or `total`
    /// ticks if that is less. The stage gets `further` ticks in any case.
    InProportion { total: u64, further: u64 },
}

impl Limit {
    /// The reading of the meter at which a stage ends, if it begins when so many ticks are `spent`.
    pub fn after(self, spent: u64) -> u64 {
        match self {
            Self::Total(ticks) => ticks,
            Self::Further(ticks) => spent + ticks,
            Self::InProportion { total, further } => (spent * 4).min(total).max(spent + further),
        }
    }
}

#[cfg(test)]
mod tests {
    use kalaha_core::{Capture, End, Rules};

    use super::*;

    const QUICK: u64 = Budget::QUICK_NODES;

    fn limits(budget: Budget, seeds: u16, rules: Rules) -> Limits {
        Limits::new(budget, &Game::new(6, seeds, rules).unwrap())
    }

    #[test]
    fn a_quick_budget_stretches_only_where_a_proof_is_within_reach() {
        let stretches =
            |budget, seeds, rules| limits(budget, seeds, rules).value > QUICK * TICKS_PER_NODE;
        let (quick, usual) = (Budget::quick(), Rules::default());
        assert!(stretches(quick, 4, usual));
        assert!(!stretches(quick, 5, usual));
        assert!(!stretches(quick, 4, usual.with_capture(Capture::Never)));
        assert!(!stretches(quick.with_nodes(QUICK), 4, usual));
    }

    #[test]
    fn a_quick_review_uses_threads_only_where_it_proves_every_move() {
        let review = |budget: Budget, seeds, rules| {
            let review = limits(budget.with_threads(2.try_into().unwrap()), seeds, rules).review;
            (review.nodes(), review.threads())
        };
        let (quick, usual) = (Budget::quick(), Rules::default());
        assert_eq!(review(quick, 4, usual), (u64::MAX, 2));
        assert_eq!(review(quick, 4, usual.with_end(End::Mover)), (8 * QUICK, 1));
        assert_eq!(review(quick, 5, usual), (QUICK, 1));
        assert_eq!(review(quick.with_nodes(1000), 4, usual), (1000, 2));
    }
}
