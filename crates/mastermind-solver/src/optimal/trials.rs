//! The guesses that are tried for a set, and which of them is the best so far.

use std::sync::atomic::{AtomicU64, Ordering};

use super::lower_bounds::LowerBounds;
use super::{Bound, Cost};
use crate::packed::{Code, Sizes};
use crate::scoring::{Scorer, Symmetry};
use crate::sieve::{Collector, Demand};

pub struct Trial {
    pub guess: Code,
    pub floor: Cost,
    /// Lower is more promising; and of two that are alike, the one that can win.
    rank: u64,
}

/// Collects from the sieve the guesses whose floor is below a limit.
pub struct Trials<'a> {
    floors: &'a LowerBounds,
    promise: &'a Scorer,
    secrets: usize,
    limit: Cost,
    demand: Demand,
    list: Vec<Trial>,
}

impl<'a> Trials<'a> {
    pub fn new(
        floors: &'a LowerBounds,
        promise: &'a Scorer,
        secrets: usize,
        guesses: usize,
        limit: Cost,
    ) -> Self {
        let demand = floors.demand(secrets, guesses, limit);
        Self { floors, promise, secrets, limit, demand, list: Vec::new() }
    }

    /// One guess of each class, the most promising first. The order depends on nothing but the
    /// secrets, so the first of the best is the same whatever the limit and the earlier guesses.
    pub fn in_order(mut self, symmetry: &Symmetry) -> Vec<Trial> {
        self.list.retain(|trial| symmetry.is_lowest(trial.guess));
        self.list.sort_by_key(|trial| trial.rank);
        self.list
    }
}

impl Collector for Trials<'_> {
    fn next_demand(&mut self) -> Option<Demand> {
        Some(self.demand)
    }

    fn consider(&mut self, guess: Code, sizes: &Sizes) {
        let floor = self.floors.of_guess(self.secrets, sizes);
        if floor < self.limit && sizes.largest() as usize <= self.demand.largest {
            let rank = 2 * self.promise.score(sizes) + u64::from(!sizes.can_win());
            self.list.push(Trial { guess, floor, rank });
        }
    }
}

/// The cheapest trial so far. An earlier trial takes a tie, whichever thread finishes first.
pub struct Incumbent {
    limit: Cost,
    /// The cost in the high half and the trial's index in the low half, so that less is better.
    best: AtomicU64,
}

impl Incumbent {
    /// Only a trial that costs less than `limit` can lead.
    pub fn new(limit: Cost) -> Self {
        Self { limit, best: AtomicU64::new(u64::from(limit) << Cost::BITS) }
    }

    fn cost_and_index(&self) -> (Cost, usize) {
        let best = self.best.load(Ordering::Relaxed);
        ((best >> Cost::BITS) as Cost, best as u32 as usize)
    }

    /// The trial with this index takes the lead if it costs less than this.
    pub fn limit_for(&self, index: usize) -> Cost {
        let (cost, incumbent) = self.cost_and_index();
        cost + Cost::from(index < incumbent)
    }

    /// Takes note of a trial's cost. At or above the limit that it was given, that is only a floor,
    /// but then it does not take the lead either.
    pub fn offer(&self, index: usize, cost: Cost) {
        self.best.fetch_min(u64::from(cost) << Cost::BITS | index as u64, Ordering::Relaxed);
    }

    /// What is proved once all trials are done.
    pub fn bound(&self, trials: &[Trial]) -> Bound {
        match self.cost_and_index() {
            (cost, index) if cost < self.limit => Bound::Solved(cost, trials[index].guess),
            _ => Bound::AtLeast(self.limit),
        }
    }
}
