//! Iterative deepening over the moves of the position at hand.

use std::cmp::Reverse;
use std::iter;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::Estimator;
use super::depth::MOVE;
use super::selective::{INFINITY, Rated, Selective, gain_from};
use super::transposition::{EstimateEntry, EstimateKey};
use crate::Budget;
use crate::networks::evaluation::SEED;
use crate::packed::{Move, Row, Sides, Sower, sort_moves};
use crate::request::{Bounds, Meter, Stopped, Tally};
use crate::system::busy::BusyTable;
use crate::system::threads::run_together;

const MAX_DEPTH: u32 = (EstimateEntry::MOST_DEPTH / MOVE) as u32;

/// The aspiration window: a search first assumes that the gain lies this near to the one found at
/// the depth before.
const ASPIRATION: i32 = SEED / 2;

/// What a move from the root seems to be worth.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Estimate<R> {
    rated: Rated<R>,
    /// The gain of the move. It is only an upper bound if the move is neither wanted nor the best.
    pub gain: i32,
    is_wanted: bool,
}

impl<R: Row> Estimate<R> {
    /// The mover's share of `seeds` that the gain amounts to.
    pub fn share(&self, seeds: i32) -> i32 {
        ((seeds + 1) * SEED + self.gain).div_euclid(2 * SEED)
    }
}

/// The estimates for all moves of one position.
#[derive(Debug)]
pub(crate) struct Estimates<'a, R> {
    estimator: &'a mut Estimator,
    moves: Vec<Estimate<R>>,
    depth: u32,
    /// The work so far.
    pub ticks: u64,
}

impl<'a, R: Row> Estimates<'a, R> {
    /// Starts from the network's view of the `houses`, counted from 1. Those that are `wanted` get
    /// a full search each; the others are only compared with the best.
    pub fn new(
        estimator: &'a mut Estimator,
        sower: &Sower<R>,
        sides: Sides<R>,
        houses: &[usize],
        wanted: &[usize],
    ) -> Self {
        let moves = houses.iter().map(|house| {
            let played = sower.play(sides, house - 1);
            let rating = estimator.network.gain_of(sower, &played);
            let is_wanted = wanted.contains(house);
            Estimate { rated: Rated { played, rating }, gain: rating, is_wanted }
        });
        Self { moves: moves.collect(), estimator, depth: 0, ticks: 0 }
    }

    /// How many moves beyond the first the search has looked along the best line.
    pub fn depth(&self) -> u32 {
        self.depth
    }

    /// In the order in which the houses were given.
    pub fn moves(&self) -> &[Estimate<R>] {
        &self.moves
    }

    /// Searches one move deeper, and says whether it finished. If it is stopped, what it has found
    /// so far is kept.
    ///
    /// All threads of the `budget` search the same tree, and the first to finish gives the result.
    pub fn deepen(
        &mut self,
        sower: &Sower<R>,
        proved: impl Fn(Sides<R>) -> Bounds + Copy + Sync,
        budget: Budget,
        meter: &Meter<'_>,
    ) -> bool {
        if self.depth == MAX_DEPTH || meter.is_spent() {
            return false;
        }
        self.estimator.transpositions.grow(self.estimator.nodes);
        // Each depth takes about as long as all before it.
        let (threads, depth) = (budget.threads_for(self.ticks), (self.depth as i32 + 1) * MOVE);
        let (busy, deadline) = ((threads > 1).then(BusyTable::new), AtomicU64::new(u64::MAX));
        let (ticks, nodes) = (meter.ticks(), meter.nodes());
        let (estimator, busy) = (&*self.estimator, busy.as_ref());
        let results = run_together(threads, || {
            let (mut moves, tally) = (self.moves.clone(), Tally::new(meter, &deadline));
            let search = Selective { estimator, sower, proved, tally, busy, moves: Vec::new() };
            let revised = search.revise(&mut moves, depth);
            deadline.store(0, Relaxed);
            (revised.is_ok(), moves)
        });
        let Some((is_through, moves)) = results.into_iter().max_by_key(|result| result.0) else {
            return false;
        };
        self.moves = moves;
        self.ticks += meter.ticks() - ticks;
        self.estimator.nodes += meter.nodes() - nodes;
        self.depth += u32::from(is_through);
        is_through
    }

    /// A move and all the extra turns that seem best after it.
    pub fn chain(
        &self,
        estimate: &Estimate<R>,
        sower: &Sower<R>,
        proved: impl Fn(Sides<R>) -> Bounds,
    ) -> Vec<Move<R>> {
        let next = |last: &Move<R>| {
            if !last.again || sower.is_over(last.after) {
                return None;
            }
            let seeds = last.after.seeds();
            let searched = self.estimator.transpositions.get(EstimateKey::of(last.after));
            let least = proved(last.after).lower;
            sower.moves(last.after).max_by_key(|played| {
                let shares = played.bounds_given(seeds, proved(played.after));
                let rating = self.estimator.network.gain_of(sower, played);
                (
                    shares.lower >= least,
                    searched.is_some_and(|entry| entry.house == played.house),
                    rating.min(gain_from(shares.upper, seeds)).max(gain_from(shares.lower, seeds)),
                )
            })
        };
        iter::successors(Some(estimate.rated.played), next).collect()
    }
}

impl<R: Row, P: Fn(Sides<R>) -> Bounds> Selective<'_, R, P> {
    /// Searches the moves of the root again at a new depth, the best so far first.
    fn revise(mut self, moves: &mut [Estimate<R>], depth: i32) -> Result<(), Stopped> {
        let mut order: Vec<_> = (0..moves.len()).collect();
        sort_moves(&mut order, |&index| Reverse(moves[index].gain));
        let Some((&first, later)) = order.split_first() else { return Ok(()) };

        // All gains shift with that of the best move. Should the search be stopped now, the moves
        // that it has not come to are then still as far behind the best as they were.
        let mut best = self.aspire(moves[first], depth)?;
        let change = best - moves[first].gain;
        moves.iter_mut().for_each(|estimate| estimate.gain += change);

        for &index in later {
            let gain = if moves[index].is_wanted {
                self.aspire(moves[index], depth)?
            } else {
                let (late, first) = (moves[index].rated, moves[first].rated.rating);
                let gain = self.gain_of_late(late, first, depth, best, INFINITY)?;
                if gain > best { gain } else { gain.min(best - 1) }
            };
            moves[index].gain = gain;
            best = best.max(gain);
        }
        Ok(())
    }

    /// The gain of a move, by a window around its last one that widens until the gain is inside.
    fn aspire(&mut self, estimate: Estimate<R>, depth: i32) -> Result<i32, Stopped> {
        let mut width = ASPIRATION;
        let (mut alpha, mut beta) = (estimate.gain - width, estimate.gain + width);
        loop {
            width *= 2;
            match self.gain_of(estimate.rated, depth, alpha, beta)? {
                gain if gain <= alpha => alpha = gain - width,
                gain if gain >= beta => beta = gain + width,
                gain => return Ok(gain),
            }
        }
    }
}
