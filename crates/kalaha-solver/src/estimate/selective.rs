//! Principal-variation search with late-move reductions.
//!
//! The network gives every move of a position a *rating*, which is its guess at the move's gain.
//! The ratings decide the order of the moves, serve as their gains where the depth runs out, and
//! say how much less deeply a poor move is searched.

use std::cmp::Reverse;

use super::Estimator;
use super::depth::MOVE;
use super::transposition::{EstimateEntry, EstimateKey, Kind};
use crate::networks::evaluation::SEED;
use crate::packed::{Move, Row, Sides, Sower};
use crate::request::{Bounds, Stopped, Tally};

/// More than any gain.
pub(super) const INFINITY: i32 = 1 << 24;

/// With less depth left than this, looking up what is proved of a position costs more than it
/// helps.
const PROOFS_FROM_DEPTH: i32 = 2 * MOVE;

/// The work of a node, apart from its sowings.
const NODE_TICKS: u64 = 4;

/// A move, and its gain as the network sees it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Rated<R> {
    pub played: Move<R>,
    pub rating: i32,
}

/// One search to one depth.
pub(super) struct Selective<'a, R, P> {
    pub estimator: &'a mut Estimator,
    pub sower: &'a Sower<R>,
    /// What is proved of a position.
    pub proved: P,
    pub tally: Tally<'a>,
    /// The moves of all positions on the current line of play.
    pub moves: Vec<Rated<R>>,
}

impl<R: Row, P: Fn(Sides<R>) -> Bounds> Selective<'_, R, P> {
    /// The gain of a move. Beyond `alpha` or `beta` it is only a bound.
    #[inline]
    pub fn gain_of(
        &mut self,
        Rated { played, rating }: Rated<R>,
        depth: i32,
        alpha: i32,
        beta: i32,
    ) -> Result<i32, Stopped> {
        let depth = depth - self.estimator.costs.of_move(played.again);
        if depth < 0 || self.sower.is_over(played.after) {
            return Ok(rating);
        }
        let banked = played.banked * SEED;
        Ok(if played.again {
            banked + self.gain(played.after, depth, alpha - banked, beta - banked)?
        } else {
            banked - self.gain(played.after, depth, banked - beta, banked - alpha)?
        })
    }

    /// As [`Self::gain_of`], for a move that comes after one with a rating of `first`. It has to
    /// beat `alpha` in cheaper searches before it gets the full one.
    #[inline]
    pub fn gain_of_late(
        &mut self,
        late: Rated<R>,
        first: i32,
        depth: i32,
        alpha: i32,
        beta: i32,
    ) -> Result<i32, Stopped> {
        let reduction = self.estimator.costs.reduction(late.rating, first, alpha);
        let mut gain = self.gain_of(late, depth - reduction, alpha, alpha + 1)?;
        if gain > alpha {
            gain = self.gain_of(late, depth, alpha, alpha + 1)?;
        }
        if alpha < gain && gain < beta {
            gain = self.gain_of(late, depth, alpha, beta)?;
        }
        Ok(gain)
    }

    /// The gain of the mover in a position that is not over.
    fn gain(&mut self, sides: Sides<R>, depth: i32, alpha: i32, beta: i32) -> Result<i32, Stopped> {
        let seeds = sides.seeds();
        let shares =
            if depth >= PROOFS_FROM_DEPTH { (self.proved)(sides) } else { Bounds::widest(seeds) };
        let [least, most] = [shares.lower, shares.upper].map(|share| gain_from(share, seeds));
        if least >= most || least >= beta {
            return Ok(least);
        }
        if most <= alpha {
            return Ok(most);
        }
        let key = EstimateKey::of(sides);
        let known = self.estimator.transpositions.get(key);
        if let Some(known) = known.filter(|known| known.suffices(depth, alpha, beta)) {
            return Ok(known.gain.clamp(least, most));
        }

        let start = self.list_moves(sides, known.map(|known| known.house))?;
        let first = self.moves[start];
        let (mut best, mut house) = (self.gain_of(first, depth, alpha, beta)?, first.played.house);
        for index in start + 1..self.moves.len() {
            if best >= beta {
                break;
            }
            let late = self.moves[index];
            let gain = self.gain_of_late(late, first.rating, depth, alpha.max(best), beta)?;
            if gain > alpha.max(best) {
                house = late.played.house;
            }
            best = best.max(gain);
        }
        self.moves.truncate(start);

        let gain = best.clamp(least, most);
        let kind = match gain {
            _ if gain <= alpha => Kind::AtMost,
            _ if gain >= beta => Kind::AtLeast,
            _ => Kind::Exactly,
        };
        self.estimator
            .transpositions
            .store(key, EstimateEntry { gain, kind, depth: depth as i16, house });
        Ok(gain)
    }

    /// Appends the moves, the `favorite` first and then by their ratings, and returns where they start.
    #[inline]
    fn list_moves(&mut self, sides: Sides<R>, favorite: Option<u8>) -> Result<usize, Stopped> {
        let (start, mut ticks) = (self.moves.len(), NODE_TICKS);
        for played in self.sower.moves(sides) {
            let rating = self.estimator.network.gain_of(self.sower, &played);
            self.moves.push(Rated { played, rating });
            ticks += u64::from(played.ticks);
        }
        self.moves[start..].sort_by_key(|rated| {
            Reverse(if Some(rated.played.house) == favorite { INFINITY } else { rated.rating })
        });
        self.tally.count_node(ticks).map(|()| start)
    }
}

/// The gain of a mover who gets this share of so many seeds.
#[inline]
pub(super) fn gain_from(share: i32, seeds: i32) -> i32 {
    (2 * share - seeds) * SEED
}
