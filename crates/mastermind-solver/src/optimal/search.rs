//! The search: the cost of a set, and the cost of one guess.

use std::sync::atomic::{AtomicU32, AtomicU64, Ordering};

use mastermind_core::Rules;

use super::bound::{Bound, Cost, IMPOSSIBLE};
use super::lower_bounds::LowerBounds;
use super::node::{FULL_WIDTH, Node, SMALL};
use super::table::{BYTES_FOR_CHECKPOINTS, Key, TranspositionTable};
use super::trials::{MoveOrder, Trial};
use crate::packed::{Code, Partition, ceiling_of_strangers, perfect_guess};
use crate::request::{Pruning, Request, SolveError, Steps, Threads};
use crate::scoring::{GuessLists, own_work};
use crate::sieve::Mixes;

/// A set with fewer secrets is searched by one thread.
const WORTH_SHARING: usize = 100;
/// The cost of a small set is nearly always less than its lower bound plus this.
const NEAR: Cost = 4;
/// Beside a huge set, one of up to this many secrets takes next to no time to solve. A checkpoint
/// may have no room for it.
const SLIGHT: usize = 300;

/// The secrets that give one response to a guess.
struct Part<'a> {
    secrets: &'a [Code],
    /// No guess splits them into more parts than this, a win counting as two.
    most_parts: usize,
}

/// A search of one game. It remembers what it has proved.
pub struct Search {
    pub(super) rules: Rules,
    pub(super) max_guesses: usize,
    threads: Threads,
    pub(super) lists: GuessLists,
    /// Unless only the secrets may be guessed.
    pub(super) mixes: Option<Mixes>,
    pub(super) lower_bounds: LowerBounds,
    pub(super) move_order: MoveOrder,
    pub(super) table: TranspositionTable,
    pub(super) nodes: AtomicU64,
    /// Beyond so many nodes, the search ends as if it had been stopped.
    pub most_nodes: u64,
    /// The checkpoints that have been due so far.
    pub(super) checkpoints: AtomicU64,
}

impl Search {
    pub fn new(request: Request, max_guesses: Option<usize>, threads: Threads) -> Self {
        let rules = request.rules;
        let least_bytes = if request.control.has_checkpoints() { BYTES_FOR_CHECKPOINTS } else { 0 };
        Self {
            rules,
            max_guesses: max_guesses.unwrap_or(usize::MAX),
            threads,
            lists: GuessLists::new(rules, request.budget.bytes_for_lists(rules)),
            mixes: (!rules.requires_consistency()).then(|| Mixes::new(rules)),
            lower_bounds: LowerBounds::new(rules),
            move_order: MoveOrder::new(rules),
            table: TranspositionTable::new(request.budget.bytes_for_table().max(least_bytes)),
            nodes: AtomicU64::new(0),
            most_nodes: u64::MAX,
            checkpoints: AtomicU64::new(0),
        }
    }

    pub fn nodes(&self) -> u64 {
        self.nodes.load(Ordering::Relaxed)
    }

    /// A quick bound for the cost of a set, found without searching any guess in depth. The set
    /// must have no [`perfect_guess`](Self::perfect_guess).
    pub(super) fn glance(&self, node: &Node, steps: Steps) -> Result<Bound, SolveError> {
        let (size, guesses_left, key) =
            (node.secrets.len(), self.guesses_left(node), self.key(node));
        let by_size = self.lower_bounds.of_set(size, node.most_parts, guesses_left);
        if let Some(stored) = self.table.get(key) {
            // The bound by size holds within any width.
            if stored.contradicts(Bound::AtLeast(by_size)) {
                return Err(SolveError::Unverified);
            }
            return Ok(stored.tighter(Bound::AtLeast(by_size)));
        }
        // With a width, it takes about as long to solve a large set as to find a better bound for
        // it.
        if by_size == IMPOSSIBLE || (!node.is_small() && node.width != FULL_WIDTH) {
            return Ok(Bound::AtLeast(by_size));
        }
        let bound = if self.goes_by_parts(size) {
            let parts = self.most_parts_of(node);
            let lower = self.lower_bounds.of_set(size, parts, guesses_left);
            // If a guess makes as many parts as there are secrets, at most one part holds two
            // secrets. Two more guesses find those, so the lower bound is reached.
            let is_exact = parts >= size && guesses_left >= 3;
            if is_exact { Bound::Exact(lower) } else { Bound::AtLeast(lower) }
        } else {
            Bound::AtLeast(self.least_bound(node, by_size, steps)?)
        };
        self.table.put(key, bound);
        Ok(bound)
    }

    /// Searches until the cost of a set is exact, or proved to be `limit` or more. `known` is the
    /// bound that the caller has for it so far.
    pub(super) fn solve(
        &self,
        node: &Node,
        known: Bound,
        limit: Cost,
        steps: Steps,
    ) -> Result<Bound, SolveError> {
        if known.settles(limit) {
            return Ok(known);
        }
        let key = self.key(node);
        let mut bound =
            self.table.get(key).map_or(Ok(known), |stored| node.tighter(stored, known))?;
        // A low limit lets few guesses through the sieve. So a small set is first searched with a
        // limit just above its lower bound, which is nearly always enough.
        let likely = if node.is_small() { bound.lower() + NEAR } else { limit };
        for limit in [likely.min(limit), limit] {
            if !bound.settles(limit) {
                bound = node.tighter(self.try_all(node, bound.lower(), limit, &steps)?, bound)?;
            }
        }
        if let Some(stored) = self.table.put(key, bound) {
            node.tighter(stored, bound)?;
        }
        self.keep_if_due(steps.control());
        Ok(bound)
    }

    /// Tries every guess that might cost less than `limit`. The cost is known to be at least
    /// `lower`, so a guess that reaches `lower` ends the search.
    pub(super) fn try_all(
        &self,
        node: &Node,
        lower: Cost,
        limit: Cost,
        steps: &Steps,
    ) -> Result<Bound, SolveError> {
        let (own, whole) = own_work(node.played.len(), node.secrets.len());
        // A small set has had its most parts counted on the way here.
        let most_parts = if node.is_middling() && Pruning::Inherited.is_on() {
            self.most_parts_of(node)
        } else {
            node.most_parts
        };
        let trials =
            self.trials(node, most_parts, limit, steps.take(own, whole * node.breadth()))?;
        let steps = steps.take(1, 1);
        let best = AtomicU32::new(limit);
        // For reporting progress: each trial is expected to take less time than the one before.
        let weight = |index: usize| (1 << 20) / (index as u64 + 1);
        let all_weight = (0..trials.len()).map(weight).sum();
        let attempt = |(index, trial): (usize, &Trial)| {
            let (steps, limit) =
                (steps.take(weight(index), all_weight), best.load(Ordering::Relaxed));
            if trial.lower_bound.max(lower) < limit {
                let cost = self.try_guess(node, most_parts, trial.guess, limit, steps)?;
                best.fetch_min(cost, Ordering::Relaxed);
            }
            Ok::<_, SolveError>(())
        };
        // The cost of the first guess becomes the limit for the others, so the threads start after
        // it.
        let mut queue = trials.iter().enumerate();
        queue.next().map_or(Ok(()), attempt)?;
        self.threads_for(node).try_for_each(queue, attempt)?;
        let best = best.into_inner();
        Ok(if best < limit { Bound::Exact(best) } else { Bound::AtLeast(limit) })
    }

    /// The cost of `guess` if that is below `limit`, and otherwise a lower bound at or above it.
    /// No guess makes more than `most_parts` parts of the set.
    pub(super) fn try_guess(
        &self,
        node: &Node,
        most_parts: usize,
        guess: Code,
        limit: Cost,
        steps: Steps,
    ) -> Result<Cost, SolveError> {
        let partition = Partition::new(self.rules, guess, &node.secrets);
        let guesses_left = self.max_guesses.saturating_sub(node.played.len() + 1);
        let by_size = |part: &Part| {
            self.lower_bounds.of_set(part.secrets.len(), part.most_parts, guesses_left)
        };
        let mut parts = Vec::with_capacity(most_parts);
        parts.extend(partition.parts().map(|secrets| Part { secrets, most_parts }));
        let mut total = node.secrets.len() as Cost + parts.iter().map(by_size).sum::<Cost>();
        if total >= limit {
            return Ok(total);
        }

        // For a part of one or two secrets, the bound by its size is its exact cost.
        parts.retain(|part| part.secrets.len() > 2);
        // Most guesses reach the limit once one or two of their parts have a better bound. That is
        // quickest to get for a part with a few more secrets than a guess can make parts, since
        // its bound assumes a perfect split, which is rare. So those parts come first.
        let ideal = most_parts + 4;
        parts.sort_unstable_by_key(|part| {
            part.secrets.len().saturating_sub(ideal) + 2 * ideal.saturating_sub(part.secrets.len())
        });
        let played = [&node.played[..], &[guess]].concat();
        // The mixes give such a bound in less time than it takes to look a part up in the table.
        if limit < IMPOSSIBLE && self.mixes().is_some() {
            total = self.tighten_by_mixes(&played, &mut parts, by_size, total, limit);
            if total >= limit {
                return Ok(total);
            }
        }

        let mut open = Vec::new();
        for seen in parts.iter().filter(|part| self.perfect_guess(part.secrets).is_none()) {
            let part = Node::new(self.rules, &played, seen.secrets, node.width, seen.most_parts);
            let bound = self.glance(&part, steps.none())?;
            total += bound.lower() - by_size(seen);
            if total >= limit {
                return Ok(total);
            }
            if !bound.is_exact() {
                open.push((part, bound));
            }
        }
        open.sort_by_key(|(part, _)| part.secrets.len());
        if limit == IMPOSSIBLE || !Pruning::Portions.is_on() {
            self.solve_parts(node, &open, total, steps)
        } else {
            self.close_gap(open, total, limit, steps)
        }
    }

    /// Counts the most parts of one part after another, and returns `total` with the bounds that
    /// follow from them. It stops once that reaches `limit`.
    fn tighten_by_mixes(
        &self,
        played: &[Code],
        parts: &mut [Part],
        by_size: impl Fn(&Part) -> Cost,
        mut total: Cost,
        limit: Cost,
    ) -> Cost {
        // Counting is far quicker above the ceiling of strangers, so that is done first for all.
        let strangers = ceiling_of_strangers(self.rules.pegs());
        for (floor, top) in [(strangers, usize::MAX), (0, strangers)] {
            for part in &mut *parts {
                let size = part.secrets.len();
                let possible = part.most_parts.min(size + 1);
                let is_due = floor < possible && possible <= top;
                if !is_due || self.is_tiny(size) || !self.goes_by_parts(size) {
                    continue;
                }
                total -= by_size(part);
                let too_few =
                    LowerBounds::parts_to_cost(size, limit - total).clamp(floor, possible);
                part.most_parts = self.most_parts(played, part.secrets, too_few..=possible);
                total += by_size(part);
                if total >= limit {
                    return total;
                }
            }
        }
        total
    }

    /// Solves the `open` parts, whose costs are not yet exact, and returns `total` with their costs
    /// in place of their bounds. There is no limit to stop at, so they can be solved side by side.
    fn solve_parts(
        &self,
        node: &Node,
        open: &[(Node, Bound)],
        total: Cost,
        steps: Steps,
    ) -> Result<Cost, SolveError> {
        let all_weight = open.iter().map(|(part, _)| part.weight()).sum();
        let total = AtomicU32::new(total);
        self.threads_for(node).try_for_each(open.iter().rev(), |(part, known)| {
            if total.load(Ordering::Relaxed) < IMPOSSIBLE {
                let bound =
                    self.solve(part, *known, IMPOSSIBLE, steps.take(part.weight(), all_weight))?;
                total.fetch_add(bound.lower() - known.lower(), Ordering::Relaxed);
            }
            Ok(())
        })?;
        Ok(total.into_inner())
    }

    /// Raises the lower bounds of the `open` parts, and `total` with them, until it reaches `limit`
    /// or every part is exact.
    ///
    /// It is far easier to prove that a set costs nearly its true cost than to prove the cost
    /// itself. So no part is solved outright. The gap between `total` and `limit` is shared out,
    /// and each part has to prove only that its bound rises by its portion. If a part turns out to
    /// cost less than that, the rest of its portion goes to the others.
    ///
    /// Beside a huge part, the slight ones are asked for the whole gap. So a search that resumes
    /// without their bounds finds those again, and does not search the huge part anew for their sake.
    fn close_gap(
        &self,
        mut open: Vec<(Node, Bound)>,
        mut total: Cost,
        limit: Cost,
        steps: Steps,
    ) -> Result<Cost, SolveError> {
        let slack = |part: &Node| self.lower_bounds.slack(part.secrets.len());
        let has_huge = open.iter().any(|(part, _)| part.is_huge());
        while !open.is_empty() {
            let all_weight = open.iter().map(|(part, _)| part.weight()).sum();
            let mut slack_left: u64 = open.iter().map(|(part, _)| slack(part)).sum();
            // Small parts go first: if one costs less than it is asked to prove, that shows
            // soonest.
            for (part, bound) in &mut open {
                let portion = u128::from(limit - total) * u128::from(slack(part));
                let asked = if has_huge && part.secrets.len() <= SLIGHT {
                    limit - total
                } else {
                    portion.div_ceil(slack_left.into()) as Cost
                };
                slack_left -= slack(part);
                let (before, steps) = (bound.lower(), steps.take(part.weight(), all_weight));
                *bound = self.solve(part, *bound, before + asked, steps)?;
                total += bound.lower() - before;
                if total >= limit {
                    return Ok(total);
                }
            }
            open.retain(|(_, bound)| !bound.is_exact());
        }
        Ok(total)
    }

    /// The most parts that any guess makes of a set that has no perfect guess.
    fn most_parts_of(&self, node: &Node) -> usize {
        self.nodes.fetch_add(1, Ordering::Relaxed);
        let size = node.secrets.len();
        let possible = node.most_parts.min(if self.is_tiny(size) { size } else { size + 1 });
        self.most_parts(&node.played, &node.secrets, 0..=possible)
    }

    /// Whether the most parts that a guess makes of a set give nearly as good a bound as their sizes.
    fn goes_by_parts(&self, size: usize) -> bool {
        let is_roomy = self.mixes().is_some() && size <= self.lower_bounds.crowded();
        (size <= SMALL || is_roomy) && Pruning::MostParts.is_on()
    }

    /// A set is *tiny* if it has at most half as many secrets as a guess can make parts. Only then
    /// is it likely to have a perfect guess.
    fn is_tiny(&self, size: usize) -> bool {
        2 * size <= self.lower_bounds.most_parts() && Pruning::PerfectGuess.is_on()
    }

    /// A secret of a tiny set that, played as a guess, tells all the others apart. If there is one,
    /// the cost of the set is the lower bound for its size.
    pub(super) fn perfect_guess(&self, secrets: &[Code]) -> Option<Code> {
        self.is_tiny(secrets.len()).then(|| perfect_guess(self.rules, secrets)).flatten()
    }

    /// How many guesses are left for a set under the cap. A set never needs more guesses than it
    /// has secrets, so all larger numbers count as that one and share an entry in the table.
    pub(super) fn guesses_left(&self, node: &Node) -> usize {
        self.max_guesses.saturating_sub(node.played.len()).min(node.secrets.len())
    }

    pub(super) fn key(&self, node: &Node) -> Key {
        Key::new(&node.secrets, self.guesses_left(node), node.width)
    }

    pub(super) const fn threads_for(&self, node: &Node) -> Threads {
        self.threads.only_if(node.secrets.len() >= WORTH_SHARING)
    }
}
