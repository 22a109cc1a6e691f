//! The search: the best guess for a set, and the cost of one guess.

use std::cmp::Reverse;
use std::sync::atomic::{AtomicU32, AtomicU64, Ordering};

use mastermind_core::Rules;

use super::lower_bounds::LowerBounds;
use super::node::Node;
use super::table::TranspositionTable;
use super::trials::{Incumbent, Trial, Trials};
use super::{Bound, Cost, IMPOSSIBLE};
use crate::packed::{Code, Partition, perfect_guess};
use crate::request::{SolveError, Steps, Threads};
use crate::scoring::{ColorClasses, GuessLists, Scorer, Symmetry};
use crate::sieve::{Guesses, most_parts, sift};

/// For a set of up to so many secrets, the most parts that it can be split into give a floor.
const SMALL: usize = 48;
/// The floor of a small set nearly always lies less than this below its cost.
const NEAR: Cost = 4;

/// A search of one game. It remembers what it has proved.
pub struct Search {
    rules: Rules,
    max_guesses: usize,
    threads: Threads,
    lists: GuessLists,
    floors: LowerBounds,
    promise: Scorer,
    memo: TranspositionTable,
    nodes: AtomicU64,
}

impl Search {
    pub fn new(rules: Rules, max_guesses: Option<usize>, threads: Threads) -> Self {
        Self {
            rules,
            max_guesses: max_guesses.unwrap_or(usize::MAX),
            threads,
            lists: GuessLists::new(rules),
            floors: LowerBounds::new(rules),
            promise: Scorer::entropy(rules.code_count() as usize),
            memo: TranspositionTable::default(),
            nodes: AtomicU64::new(0),
        }
    }

    pub fn nodes(&self) -> u64 {
        self.nodes.load(Ordering::Relaxed)
    }

    /// The best guess for `secrets`, which are all that are left after `played`, and their cost.
    pub fn best(
        &self,
        played: &[Code],
        secrets: &[Code],
        steps: Steps,
    ) -> Result<(Code, u64), SolveError> {
        let node = Node { played, secrets };
        match self.solve(node, self.glance(node), IMPOSSIBLE, steps)? {
            Bound::Solved(cost, guess) => Ok((guess, cost.into())),
            Bound::AtLeast(_) => Err(SolveError::NothingFits(self.max_guesses)),
        }
    }

    /// The cost of the whole game, which has these `secrets`, if it opens with `guess`.
    pub fn cost_of_opening(
        &self,
        guess: Code,
        secrets: &[Code],
        steps: Steps,
    ) -> Result<u64, SolveError> {
        match self.try_guess(Node { played: &[], secrets }, guess, IMPOSSIBLE, steps)? {
            IMPOSSIBLE.. => Err(SolveError::NothingFits(self.max_guesses)),
            cost => Ok(cost.into()),
        }
    }

    /// The guesses that a set may take. It never needs more than it has secrets.
    fn guesses_left(&self, node: Node) -> usize {
        self.max_guesses.saturating_sub(node.played.len()).min(node.secrets.len())
    }

    fn floor_by_size(&self, node: Node) -> Cost {
        self.floors.of_size(node.secrets.len(), self.guesses_left(node))
    }

    /// What can be seen of a set without trying any guess in depth.
    fn glance(&self, node: Node) -> Bound {
        let (size, floor) = (node.secrets.len(), self.floor_by_size(node));
        if floor == IMPOSSIBLE || size > SMALL {
            return Bound::AtLeast(floor);
        }
        let mut possible = self.floors.most_parts().min(size + 1);
        // A guess that wins and tells the rest apart is likely only if it has responses to spare.
        if 2 * size <= self.floors.most_parts() {
            if let Some(guess) = perfect_guess(self.rules, node.secrets) {
                return Bound::Solved(floor, guess);
            }
            possible = size;
        }
        self.nodes.fetch_add(1, Ordering::Relaxed);
        let classes = ColorClasses::new(self.rules, node.played, node.secrets);
        let parts =
            self.with_guesses(node, classes, |guesses| most_parts(guesses, node.secrets, possible));
        Bound::AtLeast(floor.max(LowerBounds::of_parts(size, parts, self.guesses_left(node))))
    }

    /// Adds to what is `known` until the set is solved, or proved to cost `limit` or more.
    fn solve(
        &self,
        node: Node,
        known: Bound,
        limit: Cost,
        steps: Steps,
    ) -> Result<Bound, SolveError> {
        if known.settles(limit) {
            return Ok(known);
        }
        let key = (self.guesses_left(node), node.secrets.into());
        // Another thread may have left a weaker floor than the one that is known here.
        let remembered = self.memo.get(&key).filter(|bound| bound.floor() >= known.floor());
        let mut bound = remembered.unwrap_or(known);
        // A tight limit lets few guesses through the sieve, so one that is likely to do comes first.
        let likely = if node.secrets.len() <= SMALL { bound.floor() + NEAR } else { limit };
        for limit in [likely.min(limit), limit] {
            if !bound.settles(limit) {
                bound = self.try_all(node, bound.floor(), limit, &steps)?;
            }
        }
        self.memo.put(key, bound);
        Ok(bound)
    }

    /// Tries every guess that might cost less than `limit`. None costs less than `floor`.
    fn try_all(
        &self,
        node: Node,
        floor: Cost,
        limit: Cost,
        steps: &Steps,
    ) -> Result<Bound, SolveError> {
        steps.check_stop()?;
        let trials = self.trials(node, limit);
        let count = trials.len() as u64;
        let incumbent = Incumbent::new(limit);
        let attempt = |(index, trial): (usize, &Trial)| {
            let limit = incumbent.limit_for(index);
            if trial.floor.max(floor) < limit {
                // The first trial takes about as long as all others together.
                let steps = steps.take(if index == 0 { count + 1 } else { 1 }, 2 * count);
                incumbent.offer(index, self.try_guess(node, trial.guess, limit, steps)?);
            }
            Ok::<_, SolveError>(())
        };
        // It also sets the limit for the others, so they wait for it.
        let mut queue = trials.iter().enumerate();
        queue.next().map_or(Ok(()), attempt)?;
        node.threads(self.threads).try_for_each(queue, attempt)?;
        Ok(incumbent.bound(&trials))
    }

    fn with_guesses<T>(
        &self,
        node: Node,
        classes: ColorClasses,
        work: impl FnOnce(&Guesses) -> T,
    ) -> T {
        if !self.rules.requires_consistency() {
            return work(self.lists.get(classes));
        }
        let lowest = node.secrets.iter().filter(|&&secret| classes.is_lowest(self.rules, secret));
        work(&Guesses::new(self.rules, lowest.copied().collect()))
    }

    fn trials(&self, node: Node, limit: Cost) -> Vec<Trial> {
        self.nodes.fetch_add(1, Ordering::Relaxed);
        let classes = ColorClasses::new(self.rules, node.played, node.secrets);
        let size = node.secrets.len();
        let mut trials =
            Trials::new(&self.floors, &self.promise, size, self.guesses_left(node), limit);
        self.with_guesses(node, classes, |guesses| sift(guesses, node.secrets, &mut trials));
        trials.in_order(&Symmetry::new(self.rules, node.played, classes))
    }

    /// The cost of `guess` if that is below `limit`, and otherwise a floor at or above the limit.
    fn try_guess(
        &self,
        node: Node,
        guess: Code,
        limit: Cost,
        steps: Steps,
    ) -> Result<Cost, SolveError> {
        let partition = Partition::new(self.rules, guess, node.secrets);
        let played = &[node.played, &[guess]].concat();
        let mut parts: Vec<_> = partition.parts().map(|secrets| Node { played, secrets }).collect();
        let mut total = node.secrets.len() as Cost;
        total += parts.iter().map(|&part| self.floor_by_size(part)).sum::<Cost>();

        // Most guesses fall at a glance at their largest part.
        parts.sort_unstable_by_key(|part| Reverse(part.secrets.len()));
        let mut open = Vec::new();
        for part in parts {
            let bound = self.glance(part);
            total += bound.floor() - self.floor_by_size(part);
            if total >= limit {
                return Ok(total);
            }
            if !bound.is_solved() {
                open.push((part, bound));
            }
        }
        if limit == IMPOSSIBLE {
            self.solve_parts(node, &open, total, steps)
        } else {
            self.close_gap(open, total, limit, steps)
        }
    }

    /// Solves the `open` parts and raises `total` to their cost. With no limit to beat, none of
    /// them waits for another.
    fn solve_parts(
        &self,
        node: Node,
        open: &[(Node, Bound)],
        total: Cost,
        steps: Steps,
    ) -> Result<Cost, SolveError> {
        let all_weight = open.iter().map(|(part, _)| part.weight()).sum();
        let total = AtomicU32::new(total);
        node.threads(self.threads).try_for_each(open.iter(), |&(part, known)| {
            if total.load(Ordering::Relaxed) < IMPOSSIBLE {
                let bound =
                    self.solve(part, known, IMPOSSIBLE, steps.take(part.weight(), all_weight))?;
                total.fetch_add(bound.floor() - known.floor(), Ordering::Relaxed);
            }
            Ok(())
        })?;
        Ok(total.into_inner())
    }

    /// Raises the floors of the `open` parts, and `total` with them, until it reaches `limit` or
    /// every part is solved.
    ///
    /// The last bit of a set's cost is by far the hardest to prove. So no part is solved outright:
    /// each is asked for its share of the gap, and what one cannot give is asked of the others.
    fn close_gap(
        &self,
        mut open: Vec<(Node, Bound)>,
        mut total: Cost,
        limit: Cost,
        steps: Steps,
    ) -> Result<Cost, SolveError> {
        // Small parts go first, as they are the quickest to show that they cannot give their share.
        open.reverse();
        while !open.is_empty() {
            let all_weight: u64 = open.iter().map(|(part, _)| part.weight()).sum();
            let mut weight_left = all_weight;
            for (part, bound) in &mut open {
                let asked = (u64::from(limit - total) * part.weight()).div_ceil(weight_left);
                weight_left -= part.weight();
                let before = bound.floor();
                let aim = before + asked as Cost;
                *bound = self.solve(*part, *bound, aim, steps.take(part.weight(), all_weight))?;
                total += bound.floor() - before;
                if total >= limit {
                    return Ok(total);
                }
            }
            open.retain(|(_, bound)| !bound.is_solved());
        }
        Ok(total)
    }
}
